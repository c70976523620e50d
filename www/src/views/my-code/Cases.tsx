// The cases of the test set, each with how it went. Pressing one puts it on stage.
import { useMemo } from 'preact/hooks';
import { testSet } from '../../../../common/engine';
import type { CaseState, Finding } from '../../../../common/judge';
import { myCode } from './part';
import { words } from './words';

const SIGNS: Record<CaseState, string> = { passed: '✓', failed: '✕', buried: '?', beyondHost: '!', notRun: '–' };

export function Cases({ finding: { problem, cases } }: { finding: Finding }) {
  const { openCase } = myCode;
  const tests = useMemo(() => testSet(problem), [problem]);
  return (
    <div class="cases">
      <ol class="row wraps">
        {tests.map(({ name, input }, index) => {
          const state = cases[index] ?? 'notRun';
          return (
            <li key={name}>
              <button
                type="button"
                data-testid="case"
                data-state={state}
                title={words().caseStates[state]}
                onClick={() => openCase(input)}
              >
                {SIGNS[state]} {index + 1} <code>{input.split('\n', 1)}</code>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="aside">
        {[...new Set(cases)].map((state) => `${SIGNS[state]} ${words().caseStates[state]}`).join(' · ')}
      </p>
    </div>
  );
}
