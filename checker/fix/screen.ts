// The few small cases that every change is tried on. Only one that passes them all is worth the judge's time.
import { type Problem, testSet, tinyCases, withRun } from '../../common/engine';
import { assess } from '../../common/judge';
import type { Trial } from './workshop';

const LONGEST_CASE = 200;
const MOST_STEPS = 40;
const MOST_SCALE = 200;
/** The program as it is fits one of these. A changed one gets the next. */
const STATEMENTS = [2000, 10_000, 50_000, 250_000, 1_000_000];

export class Screen {
  /** The failing case comes first. */
  readonly cases: string[];
  /** The failing case, and one that a proof adds, may be of any size. */
  private readonly scales: number[];
  private statements = 50_000;
  /** Most changes print what another did. */
  private readonly judged = new Map<string, number>();

  constructor(
    problem: Problem,
    failing: string,
    private readonly stop: AbortSignal,
    private readonly timeUp: AbortSignal,
  ) {
    const tiny = tinyCases(problem, 1).filter((_, index) => index % 12 === 0 && index < 240);
    const traps = testSet(problem).map(({ input }) => input);
    const isSmall = (input: string) =>
      input.length < LONGEST_CASE && withRun(input, (run) => run.summary().steps <= MOST_STEPS);
    this.cases = [failing, ...[...tiny, ...traps].filter(isSmall)];
    this.scales = this.cases.map((input) => (isSmall(input) ? 1 : MOST_SCALE));
  }

  /** Many changes make an endless loop, so the sooner one is ended the better. */
  async fitTo(asItIs: Trial): Promise<void> {
    const [longest = ''] = this.cases.slice(1).sort((a, b) => b.length - a.length);
    for (const [index, statements] of STATEMENTS.slice(0, -1).entries()) {
      if ((await asItIs(longest, statements, this.stop)).ending !== 'finished') continue;
      this.statements = STATEMENTS[index + 1] ?? statements;
      return;
    }
  }

  /** From 0 for a crash, through an output of the right length and its right first lines, to 1 for a pass. */
  async score(trial: Trial, index: number): Promise<number> {
    const input = this.cases[index] ?? '';
    this.stop.throwIfAborted();
    this.timeUp.throwIfAborted();
    const execution = await trial(input, this.statements * (this.scales[index] ?? MOST_SCALE), this.stop);
    if (execution.ending !== 'finished') return 0;
    const key = `${index} ${execution.output}`;
    if (!this.judged.has(key)) {
      const { verdict, expected, difference } = assess(input, execution);
      const [lines = 1, printed] = [expected, execution.output].map((text) => text.trimEnd().split('\n').length);
      const rightShare = Math.min(1, ((difference?.line ?? 1) - 1) / lines);
      this.judged.set(key, verdict === 'passed' ? 1 : (printed === lines ? 0.3 : 0.1) + 0.5 * rightShare);
    }
    return this.judged.get(key) ?? 0;
  }

  /** Those of every `stride`th case. The others are as in `known`. */
  async scores(trial: Trial, stride = 1, known: number[] = []): Promise<number[]> {
    const scores = [...known];
    for (let index = 0; index < this.cases.length; index += stride) scores[index] = await this.score(trial, index);
    return scores;
  }
}
