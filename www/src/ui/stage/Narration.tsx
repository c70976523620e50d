import { Fragment } from 'preact';
import { FACES } from '../../engine';
import { presenterOf } from '../../problems';
import { stepIndex, type Track, trueTrack } from '../../state/frame';
import { playing, playStep, speed } from '../../state/playback';
import { words } from '../../state/settings';

/** A sentence for each beat of the step. Where space is short, only the current one shows. */
export function Narration() {
  const [beats, current] = [trueTrack.whole.value?.beats ?? [], trueTrack.beatIndex.value];
  return (
    <div class="beats">
      {beats.map((beat, index) => {
        const time = index < current ? 'past' : index === current ? 'now' : 'future';
        return (
          <Fragment key={index}>
            <button
              type="button"
              class={time}
              aria-current={time === 'now' && 'step'}
              onClick={() => playStep(stepIndex.value, index, index + 1)}
            >
              {words.value.page.beats[beat.kind]}
            </button>
            <p class={time}>{beat.sentence(words.value)}</p>
          </Fragment>
        );
      })}
    </div>
  );
}

export const Sentence = ({ track }: { track: Track }) => (
  <>{track.whole.value?.beats[track.beatIndex.value]?.sentence(words.value)}</>
);

/** For screen readers and scripts: the current sentence, and the state that the step ends in. */
export function StateText() {
  const { page } = words.value;
  const whole = trueTrack.whole.value;
  if (!whole) return null;
  return (
    <section class="unseen" aria-label={page.state}>
      <p aria-live={playing.value && speed.value > 1 ? 'off' : 'polite'} aria-atomic="true">
        <Sentence track={trueTrack} />
      </p>
      <dl>
        {FACES.map((face) => (
          <Fragment key={face}>
            <dt>{page.faces[face]}</dt>
            <dd data-testid={`face-${face}`}>{whole.beat.to[face]}</dd>
          </Fragment>
        ))}
        {presenterOf(whole.step)
          .facts(whole, words.value)
          .map(({ label, value }) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
    </section>
  );
}
