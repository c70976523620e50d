import { presenterOf } from '../../problems';
import { type Track, trueTrack } from '../../state/frame';
import { run } from '../../state/input';
import { words } from '../../state/settings';
import { Assignments, FaceArray, FaceOrder } from './FaceArray';
import { LiveNet } from './Net';

export function LiveFacts({ track }: { track: Track }) {
  const moment = track.moment.value;
  if (!moment) return null;
  return (
    <dl class="facts" aria-hidden={track === trueTrack}>
      {presenterOf(moment.step)
        .facts(moment, words.value)
        .map(({ label, value }) => (
          <div key={label} class={value.length > 9 ? 'wide' : undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The die's hidden faces, beside the stage. */
export function Inspector({ brief }: { brief?: boolean }) {
  const { page } = words.value;
  return (
    <section class="inspector" aria-label={page.net}>
      {run.value && (
        <>
          <h2>{page.net}</h2>
          <LiveNet track={trueTrack} />
          <LiveFacts track={trueTrack} />
          {!brief && (
            <div class="array-panel">
              <h2>{page.array}</h2>
              <FaceArray />
              <Assignments />
              <FaceOrder />
            </div>
          )}
        </>
      )}
    </section>
  );
}
