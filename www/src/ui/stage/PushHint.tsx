// On a first visit a hand lies on the die for a few seconds. It goes along with a roll, or else shows one.

import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { centreOf } from '../../scene/boxes';
import type { Shape } from '../../scene/shapes';
import { useListener } from '../common/hooks';
import { navigation, page, player, screen } from '../page';

const HAND =
  'M9 4a1.6 1.6 0 013.2 0v5.5l5.6 1.1a2.4 2.4 0 011.9 2.7l-.8 5.3a3 3 0 01-3 2.6h-4.3a3 3 0 01-2.4-1.2l-4.5-5.9a1.5 1.5 0 012.2-2L9 13.8z';

/** Where nothing can be stored, it still shows only once a visit. */
let hasShown = false;

function Hand({ frame, end }: { frame: ReadonlySignal<Shape[]>; end: () => void }) {
  useEffect(() => {
    hasShown = true;
    page.store.browser.save('hinted', true);
    return end;
  }, []);
  useListener('pointerdown', end);
  const grip = frame.value.find((shape) => shape.kind === 'grip');
  if (!grip) return null;
  const [[x, y], [east, down]] = [centreOf(grip.box), grip.ways.east];
  const style = { translate: `${x}px ${y}px`, '--way': player.isPlaying.value ? '0' : `${east}px ${down}px` };
  return (
    <div class="push-hint" style={style} onAnimationEnd={end}>
      <svg viewBox="0 -3 24 26" aria-hidden="true">
        <circle cx="10.6" cy="3.5" r="5" />
        <path d={HAND} />
      </svg>
    </div>
  );
}

export function PushHint({ frame }: { frame: ReadonlySignal<Shape[]> }) {
  const [isDue, setDue] = useState(() => !hasShown && page.store.browser.load('hinted') !== true);
  const isShown = isDue && navigation.view.value === 'watch' && !navigation.lesson.value && screen.run.value;
  return isShown ? <Hand frame={frame} end={() => setDue(false)} /> : null;
}
