import { useComputed } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button, CopyButton } from '../common/Button';
import { showStage } from '../common/scroll';
import { LINE_HEIGHT, scrollToLine } from '../common/TextEditor';
import { common, player, screen, tracks } from '../page';

const MOST_LINES = 1000;
const LONGEST_IN_LARGE_TYPE = 12;

export function AnswerText() {
  const box = useRef<HTMLDivElement>(null);
  /** The last line printed so far. */
  const line = useComputed(() => {
    const moment = tracks.right.moment.value;
    return (moment && screen.problem.value.linesPrinted?.(moment)) ?? 0;
  }).value;
  useLayoutEffect(() => void (box.current && scrollToLine(box.current, line)), [line]);
  const run = screen.run.value;
  const answer = useMemo(() => run?.answer(MOST_LINES), [run]);
  if (!run || answer === undefined) return null;
  const text = { 'data-testid': 'answer', 'aria-busy': screen.isBusy.value, children: answer };
  if (!screen.problem.value.linesPrinted) {
    return (
      <div class={answer.length > LONGEST_IN_LARGE_TYPE ? 'answer well long' : 'answer well'}>
        <pre {...text} />
      </div>
    );
  }

  // By keyboard, the step table leads to the same steps.
  const onClick = ({ offsetY }: MouseEvent) => {
    if (!getSelection()?.isCollapsed) return;
    player.goTo(run.stepOfLine(Math.floor(offsetY / LINE_HEIGHT) + 1));
    showStage();
  };
  const numbers = answer ? answer.split('\n').map((_, index) => index + 1) : [];
  const scrolls = { tabIndex: 0, role: 'group', 'aria-label': common().answer } as const;
  return (
    <div ref={box} class="answer well lines" {...scrolls}>
      <div class="numbers" aria-hidden="true" data-numbers={numbers.join('\n')} />
      <div class="now" hidden={!line || line > MOST_LINES} style={{ top: `${(line - 1) * LINE_HEIGHT}px` }} />
      <pre {...{ ...text, onClick }} />
    </div>
  );
}

export function Answer() {
  if (!screen.summary.value) return null;
  if (screen.answer.value === 'hidden')
    return <Button onClick={() => screen.setAnswer('shown')}>{common().reveal}</Button>;
  const { lines } = screen.summary.value;
  return (
    <section class="stack titled" aria-labelledby="answer-heading">
      <div class="heading">
        <h2 id="answer-heading">{common().answer}</h2>
        <CopyButton variant="quiet" text={() => screen.run.value?.answer() ?? ''} />
      </div>
      <AnswerText />
      {lines > 1 && lines <= MOST_LINES && <p class="aside">{common().lines(lines)}</p>}
      {lines === 0 && <p class="aside">{common().noOutput}</p>}
      {lines > MOST_LINES && <p class="aside">{common().firstLines(MOST_LINES, lines)}</p>}
    </section>
  );
}
