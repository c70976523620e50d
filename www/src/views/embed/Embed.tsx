import './embed.css';
import { ownAddress } from '../../address';
import { useCatalogue, usePage, useWords } from '../../ui/context';
import { StagePanel } from '../../ui/stage/StagePanel';
import { SHARE } from '../share/words';

function OpenFull() {
  // Later parameters replace earlier ones, so the embedding link needs no repacking.
  const fullPage = `${ownAddress}${location.hash}&view=watch&step=${usePage().tracks.step.value}`;
  return (
    <a class="open-full" href={fullPage} target="_blank" rel="noopener">
      {useCatalogue(SHARE).openFull} ↗
    </a>
  );
}

export const Embed = () => (
  <div class="columns">
    <h1 class="unseen">{useWords().common.name}</h1>
    <StagePanel />
    <OpenFull />
  </div>
);
