import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { momentAt } from '../../problems';
import { endOf } from '../../problems/timeline';
import { clamp } from '../../scene/motion';
import { useSize } from '../common/hooks';
import { showStage } from '../common/scroll';
import { common, pageWords, player, screen, tracks } from '../page';
import { CurrentRow, LiveValue, liveColumns } from './Facts';

/** So many rows around the current one can be scrolled to. No browser could scroll through 10^15. */
const REACH = 20_000;
/** In pixels. Rows grow until so many fill the table. */
const ROW = { least: 26, most: 40, filling: 14 };
/** The numbers of a longer run need smaller type. */
const MOST_SHORT = 9999;
const STRIDES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The first column names the row, so it does not follow the beat. */
function CurrentCells({ hasTestIds }: { hasTestIds: boolean }) {
  return liveColumns(tracks.right, screen.problem.value.tableRow).map((column, index) => (
    <td key={column.label}>
      <LiveValue {...column} now={index ? column.now : column.value} hasTestId={hasTestIds} />
    </td>
  ));
}

function Cells({ step, tower, isBlank }: { step: number; tower: number | undefined; isBlank: boolean }) {
  const run = screen.run.value;
  const row = run ? screen.problem.value.tableRow(momentAt(run, endOf(step), tower), pageWords()) : [];
  return row.map(({ label, value }, index) => <td key={label}>{isBlank && index ? '' : value}</td>);
}

/** `hasTestIds` is false where the current row also stands under the stage. */
export function StepTable({ hasTestIds }: { hasTestIds: boolean }) {
  const scroller = useRef<HTMLElement>(null);
  const height = Math.floor(useSize(scroller).value.height);
  const [scrolled, setScrolled] = useState<{ top: number; at: unknown }>();
  const [current, last] = [tracks.step.value, screen.lastStep.value];
  const whole = tracks.right.whole.value;
  const columns = whole ? screen.problem.value.tableRow(whole, pageWords()) : [];
  const keepsSecret = screen.answer.value === 'hidden';

  const rowHeight = Math.floor(clamp(height / ROW.filling, ROW.least, ROW.most));
  const inView = Math.max(1, Math.floor(height / rowHeight) - 1);
  const lastTop = Math.max(0, last + 1 - inView);
  // After a jump the stage is painted first, and the other rows come in the next frame.
  const [followed, follow] = useState(current);
  useEffect(() => follow(current), [current]);
  // The rows stay put until the current one leaves them, so a second press finds what the first did.
  const top = useRef(0);
  const place = useMemo(() => {
    const isInView = followed >= top.current && followed < top.current + inView;
    const first = clamp(isInView ? top.current : followed - Math.floor(inView / 4), 0, lastTop);
    return { first, base: Math.max(0, first - REACH / 2) };
  }, [followed, last, height]);
  const first = scrolled?.at === place ? scrolled.top : place.first;
  if (height) top.current = first;
  const steps = Array.from({ length: Math.min(inView, last + 1 - first) }, (_, offset) => first + offset);
  const rowCount = Math.min(last + 1 - place.base, REACH);

  useLayoutEffect(() => scroller.current?.scrollTo({ top: (place.first - place.base) * rowHeight }), [place]);

  function onScroll(): void {
    const row = Math.min(place.base + Math.round((scroller.current?.scrollTop ?? 0) / rowHeight), lastTop);
    if (row !== first) setScrolled({ top: row, at: place });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const stride = STRIDES[event.key];
    if (!stride) return;
    event.preventDefault();
    player.goTo(current + stride);
  }

  function choose(step: number): void {
    player.goTo(step);
    showStage();
  }

  const events = { onScroll, onKeyDown };
  const row = (step: number) => (
    <tr
      key={step - first}
      class={step === current ? 'now' : step > followed ? 'ahead' : undefined}
      aria-current={step === current && 'step'}
      data-testid="step-row"
      data-step={step}
      onClick={() => choose(step)}
    >
      {step === current ? (
        <CurrentCells hasTestIds={hasTestIds} />
      ) : (
        <Cells step={step} tower={whole?.tower} isBlank={keepsSecret && step > current} />
      )}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and Up and Down move through its rows.
    <section ref={scroller} class="step-table card" aria-label={common().steps} tabIndex={0} {...events}>
      {/* The table stands still and its rows change, over a spacer as long as all of them. */}
      <div style={{ height: `${height + Math.max(0, rowCount - inView) * rowHeight}px` }}>
        <table
          style={{ height: `${last < inView ? (steps.length + 1) * rowHeight : height}px` }}
          data-long={last > MOST_SHORT}
        >
          <thead>
            <tr>
              {columns.map(({ label }) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{steps.map(row)}</tbody>
        </table>
      </div>
      {!steps.includes(current) && hasTestIds && (
        <div class="unseen">
          <CurrentRow />
        </div>
      )}
    </section>
  );
}
