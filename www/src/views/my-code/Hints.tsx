// Three hints for one rule, each giving more away: the rule on the stage, its idea, and its lines.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FirstWrong, Rule } from '../../../../common/judge';
import { momentAt } from '../../problems';
import type { BeatKind } from '../../problems/beat';
import type { Programs } from '../../problems/solving/solution';
import { endOf } from '../../problems/timeline';
import type { Page } from '../../state/page';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { usePage, useWords } from '../../ui/context';
import { showStage } from '../../ui/stage/show-stage';
import { useMyCode, useMyCodeWords } from './part';
import { linesFor, RULE_HINTS } from './rule-hints';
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

function SolutionLines({ rule }: { rule: Rule }) {
  const { screen } = usePage();
  const { common } = useWords();
  const language = useMyCode().language.value;
  const problem = screen.problem.value;
  const hint = RULE_HINTS[problem.kind][rule];
  const [programs, setPrograms] = useState<Programs | 'failed'>();
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => {
    problem.solution().then(
      (solution) => setPrograms(solution.programs(screen.edition.value)),
      () => setPrograms('failed'),
    );
  }, []);
  useLayoutEffect(() => void bringIntoView(box.current), [programs]);
  if (programs === 'failed') return <p>{common.notLoaded}</p>;
  if (!programs || !hint) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <pre class="code solution-lines" tabIndex={0} ref={box}>
      {linesFor(hint, programs[language])}
    </pre>
  );
}

interface Props {
  rule: Rule;
  wrong: FirstWrong | undefined;
  showCase: (() => void) | undefined;
}

export function Hints({ rule, wrong, showCase }: Props) {
  const page = usePage();
  const words = useMyCodeWords();
  const { kind } = page.screen.problem.value;
  const ideas: Partial<Record<Rule, string>> = words.ideas[kind];
  const [opened, setOpened] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened > 1) bringIntoView(box.current);
  }, [opened]);

  function play(): void {
    const { beats = [], isAtEnd } = RULE_HINTS[kind][rule] ?? {};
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
              <Said text={ideas[rule] ?? ''} />
            </li>
          )}
          {opened > 2 && (
            <li>
              {words.inSolution}
              <SolutionLines rule={rule} />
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
