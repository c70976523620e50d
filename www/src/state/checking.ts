// The latest run of the learner's code.
import { computed, signal } from '@preact/signals';
import { type Problem, testSet } from '../engine';
import { endOf } from '../problems/timeline';
import { type Failure, judge, type Verdict } from '../python/judge';
import { loadPython } from '../python/runner';
import type { Page } from './page';

export interface Session {
  problem: Problem;
  code: string;
  phase: 'loading' | 'running' | 'shrinking' | 'done' | 'stopped' | 'loadFailed';
  loaded: number;
  names: string[];
  verdicts: Verdict[];
  failure?: Failure | undefined;
}

export function createChecking({ screen, inputs, player }: Page) {
  const latest = signal<Session | undefined>(undefined);
  const code = computed(() => inputs.codeOf(screen.problem.value).text.value);
  const session = computed(() => (latest.value?.code === code.value ? latest.value : undefined));
  const diagnosis = computed(() => screen.run.value?.diagnose(screen.output.value ?? ''));
  let stopper = new AbortController();

  function pasteOutput(output: string | undefined): void {
    screen.setOutput(output);
    const difference = output ? diagnosis.value?.difference : undefined;
    if (difference && screen.problem.value.linesPrinted) player.goTo(difference.step);
  }

  async function run(): Promise<void> {
    stopper.abort();
    stopper = new AbortController();
    const { signal: stop } = stopper;
    const problem = screen.edition.value;
    const cases = testSet(problem);
    const names = cases.map(({ name }) => name);
    let own: Session = { problem, code: code.value, phase: 'loading', loaded: 0, names, verdicts: [] };
    const update = (change: Partial<Session>) => {
      own = { ...own, ...change };
      latest.value = own;
    };
    update({});
    try {
      await loadPython(stop, (loaded) => update({ loaded }));
      update({ phase: 'running' });
      const failure = await judge(own.code, problem, cases, stop, {
        verdict: (verdict) => update({ verdicts: [...own.verdicts, verdict] }),
        shrinking: () => update({ phase: 'shrinking' }),
      });
      if (failure && screen.edition.value === problem) {
        inputs.replace({ text: failure.input }, { time: endOf(0) });
        pasteOutput(failure.result.kind === 'finished' ? failure.result.output : undefined);
      }
      update({ phase: 'done', failure });
    } catch {
      update({ phase: stop.aborted ? 'stopped' : 'loadFailed' });
    }
  }

  return {
    session,
    diagnosis,
    isJudging: computed(() => ['loading', 'running', 'shrinking'].includes(session.value?.phase ?? '')),
    pasteOutput,
    run,
    stop: () => stopper.abort(),
  };
}
