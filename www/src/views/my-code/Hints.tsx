// Two hints for one rule, the second giving more away: its idea, and its lines.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DIRECTIONS, FACES, sourcesOf, withRun } from '../../../../common/engine';
import type { Rule } from '../../../../common/judge';
import type { Finding } from '../../../../common/judge/finding';
import { momentAt } from '../../problems';
import { hintLines } from '../../problems/solving/passages';
import { endOf } from '../../problems/timeline';
import { Button } from '../../ui/common/Button';
import { useLoaded } from '../../ui/common/hooks';
import { Said } from '../../ui/common/Said';
import { bringIntoView } from '../../ui/common/scroll';
import { common, screen, settings } from '../../ui/page';
import { myCode } from './part';
import { words } from './words';

interface Props {
  rule: Rule;
  finding: Finding;
  /** The change is then the last hint, in place of our own lines. */
  hasFix: boolean;
}

/** The roll of the first wrong step: the faces that it moves, from the top round to the top, and those that stay. */
function failedRoll({ firstWrong, case: judged }: Finding) {
  const motion = withRun(judged?.input ?? '', (run) => momentAt(run, endOf(firstWrong?.step ?? 0), undefined).motion);
  const way = DIRECTIONS.find((direction) => direction === motion) ?? 'east';
  const source = sourcesOf(way);
  const ring = ['top', way, 'bottom', source('top'), 'top'] as const;
  return { way, ring, axis: FACES.filter((face) => source(face) === face) };
}

export function Hints({ rule, finding, hasFix }: Props) {
  const language = myCode.language.value;
  const solution = useLoaded(screen.problem.value.solution, [screen.problem.value]);
  const [opened, setOpened] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened > 0) bringIntoView(box.current);
  }, [opened]);

  if (!solution) return null;
  if (solution === 'failed') return <p>{common().notLoaded}</p>;
  const next = hasFix && opened > 0 ? undefined : words().hints[opened];
  return (
    <div class="hints stack" ref={box}>
      {opened > 0 && (
        <ol>
          <li>
            <Said text={solution.words[settings.language.value].hints[rule] ?? words().rollHint(failedRoll(finding))} />
          </li>
          {opened > 1 && (
            <li>
              {words().inSolution}
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
              <pre class="code solution-lines" tabIndex={0}>
                {hintLines(solution.programs(screen.edition.value)[language], rule)}
              </pre>
            </li>
          )}
        </ol>
      )}
      {next && (
        <Button icon="learn" testId="hint" onClick={() => setOpened(opened + 1)}>
          {words().hint(opened + 1, words().hints.length, next)}
        </Button>
      )}
    </div>
  );
}
