// A step's figures in a row, under a stage.
import type { Column } from '../../problems/descriptor';
import type { Moment } from '../../problems/moment';
import { settledMoment, type Track } from '../../state/tracks';
import type { Words } from '../../words';
import { pageWords, screen, tracks } from '../page';

type ColumnsOf = (moment: Moment, words: Words) => Column[];

/** Each column as the step leaves it, with the value that it has `now`. */
export function liveColumns({ whole, moment }: Track, columnsOf: ColumnsOf) {
  if (!whole.value || !moment.value) return [];
  const live = columnsOf(moment.value, pageWords());
  return columnsOf(whole.value, pageWords()).map((column, index) => ({ ...column, now: live[index]?.value }));
}

const TEST_IDS = ['position', 'cell', 'total'];

/** The eye follows a value as it changes. Scripts and screen readers get it as the step leaves it. */
export const LiveValue = ({ id, value, now, hasTestId }: Column & { now: string | undefined; hasTestId: boolean }) => (
  <>
    {now !== value && <span aria-hidden="true">{now}</span>}
    <span
      class={now === value ? '' : 'unseen'}
      data-testid={hasTestId ? TEST_IDS.find((own) => own === id) : undefined}
    >
      {value}
    </span>
  </>
);

/** Those that differ from the `truth` are marked. */
export function Facts({ track, truth, columnsOf }: { track: Track; truth?: Track | undefined; columnsOf: ColumnsOf }) {
  const trueMoment = settledMoment(truth);
  const trueColumns = trueMoment ? columnsOf(trueMoment, pageWords()) : [];
  return (
    <dl class="facts">
      {liveColumns(track, columnsOf).map((column, index) => (
        <div key={index} class={trueColumns[index] && trueColumns[index].value !== column.now ? 'differs' : undefined}>
          <dt>{column.label}</dt>
          <dd>
            <LiveValue {...column} hasTestId={track === tracks.right} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The step table's current row alone, less the step, which the controls show. */
export function CurrentRow() {
  const { tableRow } = screen.problem.value;
  const columnsOf: ColumnsOf = (moment, words) => tableRow(moment, words).filter(({ id }) => id !== 'step');
  return screen.run.value ? <Facts track={tracks.right} columnsOf={columnsOf} /> : null;
}
