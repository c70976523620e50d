import './embed.css';
import { ownAddress } from '../../address';
import { common, tracks } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { share } from '../share/words';

function OpenFull() {
  // Later parameters replace earlier ones, so the embedding link needs no repacking.
  const fullPage = `${ownAddress}${location.hash}&view=watch&step=${tracks.step.value}`;
  return (
    <a class="open-full" href={fullPage} target="_blank" rel="noopener">
      {share().openFull} ↗
    </a>
  );
}

export const Embed = () => (
  <div class="columns">
    <h1 class="unseen">{common().name}</h1>
    <StagePanel />
    <OpenFull />
  </div>
);
