// The one judge of the page and the command: runs the test set, shrinks a failure and finds its first wrong step.
import { type Problem, testSet, tinyCases, withRun } from '../../common/engine';
import { loadLocator } from '../../common/judge';
import type { Finding } from '../../common/judge/finding';
import { type Attempt, attempt, failsAlike, failsInFormOnly, hasFailed, isLarge, secondsOn } from './attempt';
import { Evidence } from './evidence';
import { locate } from './first-wrong';
import { findOtherProblem } from './other-problem';
import type { Program } from './program';

/** Once a failure is known and no mistake fits, the other cases only add to the count. Small ones get so long. */
const AFTER_FAILURE_MS = 1000;
const SHRINK_MS = 3000;
const TINY_CASES_MS = 1000;

/** While `running`, `ran` of `all` cases have ended. */
export type Progress = { phase: 'running'; ran: number; all: number } | { phase: 'shrinking' | 'locating' };

export interface Oversight {
  /** Ends the judging with what is known by then. */
  stop: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The program's text, where there is one. */
  source?: string;
  /** To prove a fix: the tiny cases are made from this, and all are run however long they take. */
  freshSeed?: number;
}

class Judging {
  constructor(
    private readonly program: Program,
    private readonly problem: Problem,
    private readonly evidence: Evidence,
    private readonly oversight: Oversight,
  ) {}

  async runCases(inputs: string[]): Promise<void> {
    const { evidence, program, oversight } = this;
    let deadline = Number.POSITIVE_INFINITY;
    for (const [index, input] of inputs.entries()) {
      if (evidence.isSettled && (isLarge(input) || performance.now() > deadline)) continue;
      const tried = await attempt(program, input, oversight.stop);
      evidence.addTest(index, tried);
      oversight.onProgress?.({ phase: 'running', ran: index + 1, all: inputs.length });
      if (tried.execution.ending === 'unrunnable' || (evidence.isSettled && tried.verdict === 'timeout')) return;
      if (evidence.isSettled) deadline = Math.min(deadline, performance.now() + AFTER_FAILURE_MS);
    }
  }

  /** A right output fails after a stray write, or a stray read of a container: elsewhere, either may crash. */
  private async withIndexesChecked(tried: Attempt): Promise<Attempt> {
    const { evidence, program, oversight } = this;
    if (tried.verdict !== 'passed') return tried;
    const strays = (await program.strayIndexes?.(tried.input, oversight.stop)) ?? [];
    const badIndex = strays.find(({ isWrite, isContainer }) => isWrite || isContainer);
    evidence.strayRead ??= strays[0];
    return badIndex ? { ...tried, verdict: 'error', badIndex } : tried;
  }

  /** Right outputs on the cases are not yet a pass. */
  async confirmPass(tinyInputs: string[]): Promise<void> {
    const { evidence, program, oversight } = this;
    if (evidence.failure || evidence.ran.every(({ verdict }) => verdict !== 'passed')) return;
    evidence.isConfirming = true;
    for (const [index, tried] of evidence.ran.entries()) evidence.addTest(index, await this.withIndexesChecked(tried));
    const deadline = oversight.freshSeed === undefined ? performance.now() + TINY_CASES_MS : Number.POSITIVE_INFINITY;
    for (const input of tinyInputs) {
      if (evidence.failure || performance.now() > deadline) break;
      const tried = await this.withIndexesChecked(await attempt(program, input, oversight.stop));
      if (hasFailed(tried)) evidence.addTest(evidence.ran.length, tried);
      if (tried.verdict === 'passed') evidence.tinyPassed += 1;
    }
    evidence.isConfirming = false;
  }

  /** Undefined where the run outlasted `deadline`, which says nothing about the program. */
  private async attemptBefore(deadline: number, input: string): Promise<Attempt | undefined> {
    const seconds = Math.min(secondsOn(input), (deadline - performance.now()) / 1000);
    const tried = await attempt(this.program, input, this.oversight.stop, seconds);
    return tried.execution.ending === 'interrupted' ? undefined : tried;
  }

  async tryOtherProblems(): Promise<void> {
    const { evidence, program, problem, oversight } = this;
    if (evidence.failure)
      evidence.otherProblem = await findOtherProblem(program, problem, evidence.ran, oversight.stop);
  }

  /** Keeps a simpler input only if it fails in the same way. */
  async shrink(): Promise<void> {
    const { evidence } = this;
    let smallest = evidence.failure;
    // Each try of a program that has to be stopped would cost the whole time limit.
    if (!smallest || smallest.verdict === 'timeout' || smallest.execution.ending === 'unrunnable') return;
    if (smallest.badIndex) return;
    this.oversight.onProgress?.({ phase: 'shrinking' });
    const deadline = performance.now() + SHRINK_MS;
    const seen = new Set([smallest.input]);
    let index = 0;
    while (performance.now() < deadline) {
      const candidate: string | undefined = withRun(smallest.input, (run) => run.simpler(index));
      if (candidate === undefined) return;
      index += 1;
      if (seen.has(candidate)) continue;
      seen.add(candidate);
      const tried = await this.attemptBefore(deadline, candidate);
      if (!tried) continue;
      const isAlike = failsAlike(smallest, tried, evidence.printingAlike);
      evidence.addRun(tried);
      if (!isAlike) continue;
      evidence.shrinkTo(tried);
      smallest = tried;
      index = 0;
    }
  }

  async locate(): Promise<void> {
    const { evidence, program, oversight } = this;
    const { failure } = evidence;
    if (!failure || failsInFormOnly(failure) || failure.badIndex) return;
    oversight.onProgress?.({ phase: 'locating' });
    try {
      if (program.examine && failure.execution.ending !== 'unrunnable') {
        evidence.examination = await program.examine(failure.input, failure.execution, oversight.stop);
      }
      const { badIndex, missingReturnLine } = evidence.examination;
      const mayChangeCase = evidence.basis === 'testSet' && !badIndex && !missingReturnLine;
      const location = await locate(program, failure, oversight.stop, mayChangeCase);
      if (location && location.failure !== failure) evidence.failOn(location.failure);
      evidence.located = location?.located;
      evidence.untraced =
        evidence.examination.untraced ?? program.untraced ?? (program.isTraceable ? undefined : 'untraceable');
    } catch (error) {
      // The verdict stands without a step.
      if (!oversight.stop.aborted) console.error(error);
    }
  }

  async conclude(steps: () => Promise<void>): Promise<Finding> {
    try {
      await loadLocator();
      await steps();
    } catch (error) {
      if (!this.oversight.stop.aborted) throw error;
    }
    return this.evidence.finding(this.oversight.source);
  }
}

export function judge(program: Program, problem: Problem, oversight: Oversight): Promise<Finding> {
  const inputs = testSet(problem).map(({ input }) => input);
  const evidence = new Evidence(problem, 'testSet', inputs.length);
  const judging = new Judging(program, problem, evidence, oversight);
  return judging.conclude(async () => {
    await judging.runCases(inputs);
    await judging.confirmPass(tinyCases(problem, oversight.freshSeed ?? 0));
    await judging.tryOtherProblems();
    if (evidence.otherProblem) return;
    await judging.shrink();
    await judging.locate();
  });
}

/** One valid input of `problem`, as it is. */
export function judgeOn(program: Program, problem: Problem, input: string, oversight: Oversight): Promise<Finding> {
  const judging = new Judging(program, problem, new Evidence(problem, 'oneInput', 1), oversight);
  return judging.conclude(async () => {
    await judging.runCases([input]);
    await judging.confirmPass([]);
    await judging.locate();
  });
}
