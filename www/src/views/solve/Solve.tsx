// Solve: the stage, and beside it the idea or a solution that runs in step with it.
import './solve.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SOLUTION_LANGUAGES, type SolutionLanguage } from '../../../../common/links/page-state';
import { LANGUAGE_NAMES } from '../../problems/programs';
import type { Solution } from '../../problems/solving/solution';
import { useLoaded } from '../../ui/common/hooks';
import { ReloadNote } from '../../ui/common/lazy';
import { navigation, page, screen } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { Article } from './Article';
import { Program } from './Program';
import { createSolving } from './state';
import { words } from './words';

const Tabs = ({ show }: { show: (language: SolutionLanguage | undefined) => void }) => (
  <nav class="solve-tabs tabs row" aria-label={words().parts}>
    {[undefined, ...SOLUTION_LANGUAGES].map((language) => (
      <button
        key={language ?? 'idea'}
        type="button"
        aria-current={language === navigation.solution.value && 'page'}
        onClick={() => show(language)}
      >
        {language ? LANGUAGE_NAMES[language] : words().idea}
      </button>
    ))}
  </nav>
);

function Solved({ solution }: { solution: Solution }) {
  const solving = useMemo(() => createSolving(page, solution), [solution]);
  const language = navigation.solution.value;
  useLayoutEffect(solving.enter, [solving]);
  const names = solving.searched.value === undefined ? words().byRule : words().byCell;
  const view = useRef<HTMLDivElement>(null);

  function show(next: SolutionLanguage | undefined): void {
    navigation.showSolution(next);
    // On a phone, the header makes way for the code.
    requestAnimationFrame(() => view.current?.scrollIntoView({ block: 'start' }));
  }

  return (
    <div ref={view} class={language ? 'columns solve with-code' : 'columns solve'}>
      <StagePanel hidesMistake stride={{ back: solving.back, forward: solving.forward, names }} />
      <div class="solve-panel">
        <Tabs show={show} />
        {language ? <Program solving={solving} language={language} /> : <Article solving={solving} show={show} />}
      </div>
    </div>
  );
}

export function Solve() {
  const problem = screen.problem.value;
  const solution = useLoaded(problem.solution, [problem]);
  if (solution === 'failed') return <ReloadNote about="notLoaded" />;
  return solution ? <Solved solution={solution} /> : null;
}
