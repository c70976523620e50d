// Three hints for one rule, each giving more away: the rule on the stage, its idea, and its lines.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FirstWrong, Rule } from '../../../../common/judge';
import { momentAt } from '../../problems';
import type { BeatKind } from '../../problems/beat';
import { hintLines } from '../../problems/solving/passages';
import type { Solution } from '../../problems/solving/solution';
import { endOf } from '../../problems/timeline';
import type { Page } from '../../state/page';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { usePage, useWords } from '../../ui/context';
import { showStage } from '../../ui/stage/show-stage';
import { useMyCode, useMyCodeWords } from './part';
import { Said } from './Said';

const MOST_SEARCHED_STEPS = 50;

/** Plays the beats in the first step that has one of them, from `from` on. */
function actOut({ screen, player }: Page, beats: BeatKind[], from: number): void {
  const run = screen.run.value;
  const last = Math.min(screen.lastStep.value, from + MOST_SEARCHED_STEPS);
  screen.setMistake(undefined);
  for (let step = from; run && step <= last; step++) {
    const shows = momentAt(run, endOf(step), screen.tower.value).beats.map(({ kind }) => beats.includes(kind));
    if (!shows.includes(true)) continue;
    player.playStep(step, shows.indexOf(true), shows.lastIndexOf(true));
    return;
  }
  player.playStep(from);
}

interface Props {
  rule: Rule;
  wrong: FirstWrong | undefined;
  showCase: (() => void) | undefined;
}

export function Hints(props: Props) {
  const problem = usePage().screen.problem.value;
  const { common } = useWords();
  const [solution, setSolution] = useState<Solution | 'failed'>();
  useEffect(() => void problem.solution().then(setSolution, () => setSolution('failed')), [problem]);
  if (solution === 'failed') return <p>{common.notLoaded}</p>;
  return solution ? <HintList {...props} solution={solution} /> : null;
}

function HintList({ rule, wrong, showCase, solution }: Props & { solution: Solution }) {
  const page = usePage();
  const words = useMyCodeWords();
  const program = solution.programs(page.screen.edition.value)[useMyCode().language.value];
  const [opened, setOpened] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened > 1) bringIntoView(box.current);
  }, [opened]);

  function play(): void {
    const { beats = [], isAtEnd } = solution.hints[rule] ?? {};
    if (wrong) showCase?.();
    actOut(page, beats, Math.max(1, isAtEnd ? page.screen.lastStep.value : (wrong?.step ?? 1)));
    showStage();
  }

  function openNext(): void {
    if (opened === 0) play();
    setOpened(opened + 1);
  }

  const next = words.hints[opened];
  return (
    <div class="hints" ref={box}>
      {opened > 0 && (
        <ol>
          <li>
            {words.onStage(words.verdict.rules[rule])}{' '}
            <button type="button" class="link" onClick={play}>
              {words.playAgain}
            </button>
          </li>
          {opened > 1 && (
            <li>
              <Said text={solution.words[page.settings.language.value].hints[rule] ?? ''} />
            </li>
          )}
          {opened > 2 && (
            <li>
              {words.inSolution}
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
              <pre class="code solution-lines" tabIndex={0}>
                {hintLines(program, rule)}
              </pre>
            </li>
          )}
        </ol>
      )}
      {next && (
        <Button icon="learn" testId="hint" onClick={openNext}>
          {words.hint(opened + 1, words.hints.length, next)}
        </Button>
      )}
    </div>
  );
}
