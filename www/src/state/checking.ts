// What the check view holds: the learner's output, their code, and the latest run of it.
import { computed, signal } from '@preact/signals';
import { type Problem, testSet } from '../engine';
import { type Failure, judge, type Verdict } from '../python/judge';
import { loadPython } from '../python/runner';
import { problem, replaceInput, run, tab } from './input';
import { load, save } from './storage';
import { mistake } from './view';

export const myOutput = signal('');
export const diagnosis = computed(() => run.value?.diagnose(myOutput.value));

const typedCode = signal<Record<string, string>>({});
export const code = computed(() => typedCode.value[tab.value] ?? String(load(`code:${tab.value}`) ?? ''));

export function typeCode(text: string): void {
  typedCode.value = { ...typedCode.value, [tab.value]: text };
  save(`code:${tab.value}`, text);
}

export interface Session {
  problem: Problem;
  code: string;
  phase: 'loading' | 'running' | 'shrinking' | 'done' | 'stopped' | 'loadFailed';
  loaded: number;
  names: string[];
  verdicts: Verdict[];
  failure?: Failure | undefined;
}

export const session = signal<Session | undefined>(undefined);
export const isJudging = computed(() => ['loading', 'running', 'shrinking'].includes(session.value?.phase ?? ''));

let stopper = new AbortController();

export const stopJudging = () => stopper.abort();

export async function runCode(): Promise<void> {
  stopper = new AbortController();
  const cases = testSet(problem.value);
  let own: Session = {
    problem: problem.value,
    code: code.value,
    phase: 'loading',
    loaded: 0,
    names: cases.map(({ name }) => name),
    verdicts: [],
  };
  const update = (change: Partial<Session>) => {
    own = { ...own, ...change };
    session.value = own;
  };
  update({});
  try {
    await loadPython(stopper.signal, (loaded) => update({ loaded }));
    update({ phase: 'running' });
    const failure = await judge(own.code, own.problem, cases, stopper.signal, {
      verdict: (verdict) => update({ verdicts: [...own.verdicts, verdict] }),
      shrinking: () => update({ phase: 'shrinking' }),
    });
    if (failure) {
      replaceInput({ text: failure.input });
      [myOutput.value, mistake.value] = [failure.result.kind === 'finished' ? failure.result.output : '', undefined];
    }
    update({ phase: 'done', failure });
  } catch {
    update({ phase: stopper.signal.aborted ? 'stopped' : 'loadFailed' });
  }
}
