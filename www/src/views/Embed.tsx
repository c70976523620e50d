import { computed } from '@preact/signals';
import { ownAddress } from '../links/address';
import { stepIndex } from '../state/frame';
import { words } from '../state/settings';
import { Theatre } from '../ui/stage/Theatre';

/** Later parameters replace earlier ones, so the embedding link needs no repacking. */
const fullPage = computed(() => `${ownAddress}${location.hash}&view=watch&step=${stepIndex.value}`);

export const Embed = () => (
  <div class="columns">
    <h1 class="unseen">{words.value.page.name}</h1>
    <Theatre showsErrors />
    <a class="open-full" href={fullPage} target="_blank" rel="noopener">
      {words.value.share.openFull} ↗
    </a>
  </div>
);
