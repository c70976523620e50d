import { useComputed } from '@preact/signals';
import { Fragment } from 'preact';
import { FACES } from '../../../../common/engine';
import { nameOfBeat } from '../../problems';
import type { Track } from '../../state/tracks';
import { choice, Toolbar } from '../common/Toolbar';
import { common, pageWords, player, screen, tracks } from '../page';

/** The beats of the step, and the current one's sentence. */
export function Narration() {
  const whole = tracks.right.whole.value;
  return (
    <Toolbar class="beats" label={pageWords().common.beats}>
      {whole?.beats.map((beat, index) => (
        <button
          key={index}
          {...choice(index === tracks.right.beatIndex.value, 'step')}
          onClick={() => player.playStep(whole.step.index, index, index)}
        >
          {nameOfBeat(beat, whole.step, pageWords())}
        </button>
      ))}
      <p>
        <Sentence track={tracks.right} />
      </p>
    </Toolbar>
  );
}

export function Sentence({ track }: { track: Track }) {
  const refusal = useComputed(() => tracks.right.moment.value?.hand.push?.refusal).value;
  if (refusal && track === tracks.right) return <mark>{refusal(pageWords())}</mark>;
  // The beat's own sentence would give the count away.
  if (screen.searched.value !== undefined) return <>{pageWords().common.searching}</>;
  return <>{track.whole.value?.beats[track.beatIndex.value]?.sentence(pageWords())}</>;
}

/** For screen readers and scripts: the current sentence, and the faces that the step ends with. */
export function StateText() {
  const whole = tracks.right.whole.value;
  if (!whole) return null;
  const isTooFastToHear = player.isPlaying.value && player.speed.value > 1;
  return (
    <section class="unseen" aria-label={common().state}>
      <p aria-live={isTooFastToHear ? 'off' : 'polite'} aria-atomic="true">
        <Sentence track={tracks.right} />
      </p>
      <dl>
        {FACES.map((face) => (
          <Fragment key={face}>
            <dt>{common().faces[face]}</dt>
            <dd data-testid={`face-${face}`}>{whole.beat.to[face]}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
