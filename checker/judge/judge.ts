// The one judge of the page and the command: runs the test set, shrinks a failure and finds its first wrong step.
import { type Problem, problemFacts, testSet, withRun } from '../engine';
import { type Located, loadLocator } from '../locator';
import { type Attempt, attempt, failsAlike, hasFailed, secondsOn, type Verdict } from './attempt';
import { locate } from './first-wrong';
import type { Program } from './program';

/** Once a failure is known and no mistake fits, the other cases only add to the count. */
const AFTER_FAILURE_MS = 2000;
const SHRINK_MS = 3000;

export interface Judgement {
  phase: 'running' | 'shrinking' | 'locating' | 'done';
  /** One for each case, in order. Undefined where it was not run. */
  cases: (Attempt['verdict'] | undefined)[];
  /** Undefined until a case fails or the last one ends. */
  verdict?: Verdict | undefined;
  failure?: Attempt | undefined;
  /** The run of the last case so far. */
  latest?: Attempt | undefined;
  /** Of the case that `failure` is, or was shrunk from, counted from 1. */
  caseNumber?: number | undefined;
  isShrunk: boolean;
  /** The known mistakes that the program matched on every case. */
  mistakes: string[];
  /** Every known mistake was ruled out. */
  isUnlisted: boolean;
  located?: Located | undefined;
  fileLines: number[];
  wasStopped: boolean;
}

export interface Oversight {
  /** Ends the judging with what is known by then. */
  stop: AbortSignal;
  onProgress?: (judgement: Judgement) => void;
}

class Judging {
  judgement: Judgement;
  /** The mistakes that no run has ruled out. */
  private suspects: string[] = [];

  constructor(
    private readonly program: Program,
    private readonly inputs: string[],
    private readonly oversight: Oversight,
  ) {
    const cases = inputs.map(() => undefined);
    const nothingKnown = { mistakes: [], fileLines: [], isShrunk: false, isUnlisted: false, wasStopped: false };
    this.judgement = { phase: 'running', cases, ...nothingKnown };
  }

  private update(change: Partial<Judgement>): void {
    this.judgement = { ...this.judgement, ...change };
    this.oversight.onProgress?.(this.judgement);
  }

  /** Undefined where the run outlasted `deadline`, which says nothing about the program. */
  private async attempt(input: string, deadline = Number.POSITIVE_INFINITY): Promise<Attempt | undefined> {
    const allowed = secondsOn(input);
    const seconds = Math.min(allowed, (deadline - performance.now()) / 1000);
    if (seconds <= 0) return undefined;
    const tried = await attempt(this.program, input, this.oversight.stop, seconds);
    if (seconds < allowed && tried.execution.ending === 'interrupted') return undefined;
    this.suspects = this.suspects.filter((id) => !tried.ruledOut.includes(id));
    return tried;
  }

  /** A real fault comes before stray prints, and a shorter case before a longer one. */
  private isBetterFailure(tried: Attempt): boolean {
    const { failure } = this.judgement;
    if (!failure || (failure.onlyPrints && !tried.onlyPrints)) return true;
    return tried.input.length < failure.input.length && failsAlike(failure, tried, this.suspects);
  }

  async runCases(suspects: string[]): Promise<void> {
    this.suspects = suspects;
    let deadline: number | undefined;
    for (const [index, input] of this.inputs.entries()) {
      const tried = await this.attempt(input, deadline);
      if (!tried) break;
      const { ending, fileLines = [] } = tried.execution;
      const isBetter = hasFailed(tried) && this.isBetterFailure(tried);
      const found = isBetter && { failure: tried, verdict: tried.verdict as Verdict, caseNumber: index + 1 };
      const allFileLines = [...new Set([...this.judgement.fileLines, ...fileLines])];
      const cases = this.judgement.cases.with(index, tried.verdict);
      this.update({ cases, latest: tried, fileLines: allFileLines, ...found });

      const isSettled = this.judgement.failure?.onlyPrints === false && this.suspects.length === 0;
      if (ending === 'unrunnable' || (isSettled && tried.verdict === 'timeout')) break;
      if (isSettled) deadline ??= performance.now() + AFTER_FAILURE_MS;
    }
    const { failure, cases } = this.judgement;
    if (!failure && cases.includes('passed')) this.update({ verdict: 'passed' });
  }

  nameMistakes(): void {
    const { failure, cases } = this.judgement;
    const ranAll = cases.every((verdict) => verdict !== undefined && verdict !== 'skipped');
    this.update({
      mistakes: ranAll ? this.suspects.filter((id) => failure?.mistakes.includes(id)) : [],
      isUnlisted: !!failure?.difference && this.suspects.length === 0,
    });
  }

  /** Keeps a simpler input only if it fails in the same way. */
  async shrink(): Promise<void> {
    let smallest = this.judgement.failure;
    // Each try of a program that has to be stopped would cost the whole time limit.
    if (!smallest || smallest.verdict === 'timeout' || smallest.execution.ending === 'unrunnable') return;
    this.update({ phase: 'shrinking' });
    const deadline = performance.now() + SHRINK_MS;
    const seen = new Set([smallest.input]);
    let index = 0;
    while (performance.now() < deadline) {
      const candidate: string | undefined = withRun(smallest.input, (run) => run.simpler(index));
      if (candidate === undefined) return;
      index += 1;
      if (seen.has(candidate)) continue;
      seen.add(candidate);
      const tried = await this.attempt(candidate, deadline);
      if (tried && failsAlike(smallest, tried, this.judgement.mistakes)) {
        smallest = tried;
        index = 0;
        this.update({ failure: tried, isShrunk: true });
      }
      this.nameMistakes();
    }
  }

  async locate(): Promise<void> {
    const { failure } = this.judgement;
    if (!failure) return;
    this.update({ phase: 'locating' });
    // The verdict stands without a step.
    const located = await locate(this.program, failure, this.oversight.stop).catch((error) => {
      if (!this.oversight.stop.aborted) console.error(error);
      return undefined;
    });
    this.update({ located });
  }

  async conclude(steps: () => Promise<void>): Promise<Judgement> {
    try {
      await loadLocator();
      await steps();
    } catch (error) {
      if (!this.oversight.stop.aborted) throw error;
    }
    this.update({ phase: 'done', wasStopped: this.oversight.stop.aborted });
    return this.judgement;
  }
}

export function judge(program: Program, problem: Problem, oversight: Oversight): Promise<Judgement> {
  const inputs = testSet(problem).map(({ input }) => input);
  const judging = new Judging(program, inputs, oversight);
  return judging.conclude(async () => {
    await judging.runCases(problemFacts(problem).mistakes);
    judging.nameMistakes();
    await judging.shrink();
    await judging.locate();
  });
}

/** One valid input, as it is. That is too little to name a mistake by. */
export function judgeOn(program: Program, input: string, oversight: Oversight): Promise<Judgement> {
  const judging = new Judging(program, [input], oversight);
  return judging.conclude(async () => {
    await judging.runCases([]);
    await judging.locate();
  });
}

export const countOf = ({ cases }: Judgement, verdict: Judgement['cases'][number]) =>
  cases.filter((own) => own === verdict).length;
