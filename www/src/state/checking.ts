// What the check view holds: the learner's output, their code, and the latest run of it.
import { computed, signal } from '@preact/signals';
import { type Problem, testSet } from '../engine';
import { type Failure, judge, type Verdict } from '../python/judge';
import { loadPython } from '../python/runner';
import { problem, replaceInput, run, source, tab, traits } from './input';
import { goTo } from './playback';
import { load, save } from './storage';
import { mistake } from './view';

const pastedOutputs = signal<Record<string, string>>({});
/** While an input that the check itself loaded is in place, its output stands in for the pasted one. */
const loadedCase = signal<{ input: string; output: string | undefined } | undefined>(undefined);

/** Undefined where none has been given, which is not the same as an empty one. */
export const myOutput = computed(() =>
  loadedCase.value?.input === source.value.text ? loadedCase.value.output : pastedOutputs.value[tab.value],
);
export const diagnosis = computed(() => run.value?.diagnose(myOutput.value ?? ''));

/** Where the output has a line for each command, the stage goes to the first wrong one. */
function showDifference(): void {
  const difference = myOutput.value ? diagnosis.value?.difference : undefined;
  if (difference && traits.value.obeysCommands) goTo(difference.step);
}

export function pasteOutput(text: string): void {
  [loadedCase.value, pastedOutputs.value] = [undefined, { ...pastedOutputs.value, [tab.value]: text }];
  showDifference();
}

export function loadCase(input: string, output?: string): void {
  [loadedCase.value, mistake.value] = [{ input, output }, undefined];
  replaceInput({ text: input });
  showDifference();
}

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
  // The last run's output says nothing about this code.
  [loadedCase.value, mistake.value] = [loadedCase.value && { ...loadedCase.value, output: undefined }, undefined];
  try {
    await loadPython(stopper.signal, (loaded) => update({ loaded }));
    update({ phase: 'running' });
    const failure = await judge(own.code, own.problem, cases, stopper.signal, {
      verdict: (verdict) => update({ verdicts: [...own.verdicts, verdict] }),
      shrinking: () => update({ phase: 'shrinking' }),
    });
    if (failure) loadCase(failure.input, failure.result.kind === 'finished' ? failure.result.output : undefined);
    update({ phase: 'done', failure });
  } catch {
    update({ phase: stopper.signal.aborted ? 'stopped' : 'loadFailed' });
  }
}
