import type { Fact } from '../../problems/descriptor';
import type { Track } from '../../state/tracks';
import { usePage, useWords } from '../context';

interface Props {
  track: Track;
  marked?: readonly Fact['id'][];
}

/** The eye follows each value as it changes. Scripts and screen readers get it as the step leaves it. */
export function Facts({ track, marked = [] }: Props) {
  const { screen, tracks } = usePage();
  const words = useWords();
  const moment = track.moment.value;
  const whole = track.whole.value;
  if (!moment || !whole) return null;
  const live = screen.problem.value.facts(moment, words);
  return (
    <dl class="facts">
      {screen.problem.value.facts(whole, words).map(({ id, label, value }, index) => {
        const now = live[index]?.value;
        return (
          <div key={id} class={marked.includes(id) ? 'differs' : undefined}>
            <dt>{label}</dt>
            <dd>
              {now !== value && <span aria-hidden="true">{now}</span>}
              <span class={now === value ? undefined : 'unseen'} data-testid={track === tracks.right ? id : undefined}>
                {value}
              </span>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
