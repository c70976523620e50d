import { computed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { linesPrinted } from '../../problems/copying';
import { trueTrack } from '../../state/frame';
import { busy, run, summary } from '../../state/input';
import { goTo } from '../../state/playback';
import { words } from '../../state/settings';
import { CopyButton } from '../common/Button';
import { LINE_HEIGHT, scrollToLine } from '../common/TextEditor';

const MOST_LINES = 1000;

const answer = computed(() => run.value?.answer(MOST_LINES));

/** The last line printed so far, where the output grows with the steps. */
const currentLine = computed(() => {
  const moment = trueTrack.moment.value;
  if (moment?.step.kind !== 'copying') return undefined;
  return linesPrinted(moment, moment.step);
});
const hasLines = computed(() => currentLine.value !== undefined);

const lineNumbers = computed(() =>
  answer.value
    ? answer.value
        .split('\n')
        .map((_, index) => index + 1)
        .join('\n')
    : '',
);

function LineMark() {
  const mark = useRef<HTMLDivElement>(null);
  const line = currentLine.value ?? 0;
  useLayoutEffect(() => {
    const box = mark.current?.parentElement;
    if (box) scrollToLine(box, line);
  }, [line]);
  return (
    <div
      ref={mark}
      class="line-mark"
      hidden={!line || line > MOST_LINES}
      style={{ translate: `0 ${(line - 1) * LINE_HEIGHT}px` }}
    />
  );
}

/** By keyboard, the command strip leads to the same steps. */
function goToLine({ offsetY }: MouseEvent): void {
  if (run.value && getSelection()?.isCollapsed) goTo(run.value.stepOfLine(Math.floor(offsetY / LINE_HEIGHT) + 1));
}

export function AnswerText() {
  if (answer.value === undefined) return null;
  const lines = hasLines.value;
  const scrolls = lines && { tabIndex: 0, role: 'group', 'aria-label': words.value.page.answer };
  return (
    <div
      class={`answer ${lines ? 'lines' : answer.value.length > 12 ? 'long' : ''}`}
      data-numbers={lineNumbers.value}
      {...(scrolls as object)}
    >
      {lines && <LineMark />}
      <pre data-testid="answer" aria-busy={busy.value} {...(lines && { onClick: goToLine })}>
        {answer.value}
      </pre>
    </div>
  );
}

export function Answer() {
  const { page } = words.value;
  if (!summary.value) return null;
  const { lines } = summary.value;
  return (
    <section class="answer-panel" aria-labelledby="answer-heading">
      <div class="heading">
        <h2 id="answer-heading">
          {page.answer}
          {lines > 1 && ` · ${page.lines(lines)}`}
        </h2>
        <CopyButton look="quiet" text={() => run.value?.answer() ?? ''} />
      </div>
      <AnswerText />
      {lines === 0 && <p class="aside">{page.noOutput}</p>}
      {lines > MOST_LINES && <p class="aside">{page.firstLines(MOST_LINES, lines)}</p>}
    </section>
  );
}
