import './embed.css';
import { ownAddress } from '../../address';
import { tracks, useCatalogue, useWords } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { SHARE } from '../share/words';

function OpenFull() {
  // Later parameters replace earlier ones, so the embedding link needs no repacking.
  const fullPage = `${ownAddress}${location.hash}&view=watch&step=${tracks.step.value}`;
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
