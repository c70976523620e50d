// The steps as a learner would print them to debug. Only the rows in view exist, so any run is as quick as any other.
import { useComputed } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { momentAt } from '../../problems';
import type { Column } from '../../problems/descriptor';
import { endOf } from '../../problems/timeline';
import { clamp } from '../../scene/motion';
import { usePage, useWords } from '../context';
import { showStage } from './show-stage';

/** So many rows around the current one can be scrolled to. No browser could scroll through 10^15. */
const REACH = 20_000;
/** In pixels. Rows grow until so many fill the table. */
const ROW = { least: 26, most: 40, filling: 14 };
/** The numbers of a longer run need smaller type. */
const MOST_SHORT = 9999;
const STRIDES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const TEST_IDS = ['position', 'cell', 'total'];

const Headings = ({ columns }: { columns: Column[] }) => (
  <thead>
    <tr>
      {columns.map(({ label }) => (
        <th key={label} scope="col">
          {label}
        </th>
      ))}
    </tr>
  </thead>
);

function useCurrentRow(): Column[] {
  const { screen, tracks } = usePage();
  const words = useWords();
  const whole = tracks.right.whole.value;
  return whole ? screen.problem.value.tableRow(whole, words) : [];
}

/**
 * A value that the step has yet to reach is pale, or where that would give it away, the earlier one stands in its
 * place. Scripts and screen readers get it as the step leaves it.
 */
function CurrentCells(props: { keepsSecret: boolean; hasTestIds: boolean; hasStep: boolean }) {
  const { screen, tracks, settings } = usePage();
  const valuesNow = useComputed(() => {
    const moment = tracks.right.moment.value;
    const row = moment ? screen.problem.value.tableRow(moment, settings.words.value) : [];
    return row.map(({ value }) => value).join('\n');
  }).value.split('\n');
  return useCurrentRow().map(({ id, label, value }, index) => {
    const isPending = valuesNow[index] !== value;
    const isHidden = isPending && props.keepsSecret;
    const testId = props.hasTestIds && TEST_IDS.includes(id ?? '') ? id : undefined;
    if (id === 'step' && !props.hasStep) return null;
    return (
      <td key={label} class={isPending && !isHidden ? 'ahead' : undefined}>
        {isHidden && <span aria-hidden="true">{valuesNow[index]}</span>}
        <span class={isHidden ? 'unseen' : undefined} data-testid={testId}>
          {value}
        </span>
      </td>
    );
  });
}

/** The table's current row alone, under the stage of a view that has no room for more. */
export function CurrentRow() {
  const columns = useCurrentRow().filter(({ id }) => id !== 'step');
  if (!columns.length) return null;
  return (
    <table class="steps current-row">
      <Headings columns={columns} />
      <tbody>
        <tr>
          <CurrentCells keepsSecret hasTestIds hasStep={false} />
        </tr>
      </tbody>
    </table>
  );
}

function Cells({ step, tower, isBlank }: { step: number; tower: number | undefined; isBlank: boolean }) {
  const { screen } = usePage();
  const words = useWords();
  const run = screen.run.value;
  const row = run ? screen.problem.value.tableRow(momentAt(run, endOf(step), tower), words) : [];
  return row.map(({ label, value }, index) => <td key={label}>{isBlank && index ? '' : value}</td>);
}

/** `hasTestIds` is false where the current row also stands under the stage. */
export function StepTable({ hasTestIds }: { hasTestIds: boolean }) {
  const { screen, tracks, player } = usePage();
  const { common } = useWords();
  const scroller = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(0);
  const [scrolled, setScrolled] = useState<{ top: number; at: unknown }>();
  const [current, last] = [tracks.step.value, screen.lastStep.value];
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

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(Math.floor(entry?.contentRect.height ?? 0)));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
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

  const row = (step: number) => (
    <tr
      key={step - first}
      class={step > followed ? 'ahead' : undefined}
      aria-current={step === current && 'step'}
      data-testid="step-row"
      data-step={step}
      onClick={() => choose(step)}
    >
      {step === current ? (
        <CurrentCells keepsSecret={keepsSecret} hasTestIds={hasTestIds} hasStep />
      ) : (
        <Cells step={step} tower={tracks.right.whole.value?.tower} isBlank={keepsSecret && step > current} />
      )}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and Up and Down move through its rows.
    <section ref={scroller} class="step-table" aria-label={common.steps} tabIndex={0} {...{ onScroll, onKeyDown }}>
      {/* The table stands still and its rows change, over a spacer as long as all of them. */}
      <div style={{ height: `${height + Math.max(0, rowCount - inView) * rowHeight}px` }}>
        <table
          class={last > MOST_SHORT ? 'steps long' : 'steps'}
          style={{ height: `${last < inView ? (steps.length + 1) * rowHeight : height}px` }}
        >
          <Headings columns={useCurrentRow()} />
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
