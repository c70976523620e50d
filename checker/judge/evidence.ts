// Gathers what a program's runs show, and makes the finding: the most that they may claim.
import { type Problem, problemFacts } from '../../common/engine';
import { type Located, type Rule, rulesOf } from '../../common/judge';
import {
  type Finding,
  HOST_LIMITS,
  type HostLimit,
  type JudgedCase,
  type NoLine,
  type OtherProblem,
  type Tally,
  type Verdict,
} from '../../common/judge/finding';
import { heldInputLine } from '../../common/source-language';
import { type Attempt, failsAlike, failsInFormOnly, hasFailed, isLarge } from './attempt';
import { MOST_SEARCHED_CHARACTERS } from './output';
import type { BadIndex, Examination, Untraced } from './program';
import { refusedLines } from './refused-lines';

/** Twice the limit that all three problems have, since this device may be slower than a judge. */
const SLOW_SECONDS = 4;

const allRules = (problem: Problem, stateOf: (rule: Rule) => Located['rules'][number]['state']) =>
  rulesOf(problem).map((rule) => ({ rule, state: stateOf(rule) }));

export class Evidence {
  /** One for each case, in order. Undefined where it was not run. */
  private readonly tests: (Attempt | undefined)[];
  private readonly buried = new Set<Attempt>();
  /** The known mistakes that no output has ruled out. */
  private suspects: string[];
  private failureNumber: number | undefined;
  private isShrunk = false;

  failure: Attempt | undefined;
  located: Located | undefined;
  untraced: Untraced | 'untraceable' | undefined;
  otherProblem: OtherProblem | undefined;
  examination: Examination = {};
  strayRead: BadIndex | undefined;
  tinyPassed = 0;
  /** Indexes or tiny cases are still being checked. */
  isConfirming = false;

  constructor(
    private readonly problem: Problem,
    readonly basis: 'testSet' | 'oneInput',
    cases: number,
  ) {
    this.tests = Array.from({ length: cases }, () => undefined);
    // One input is too little to name a mistake by.
    this.suspects = basis === 'testSet' ? problemFacts(problem).mistakes : [];
  }

  get ran(): Attempt[] {
    return this.tests.filter((tried) => tried !== undefined);
  }

  /** More cases could only add to the count. */
  get isSettled(): boolean {
    return !!this.failure && !failsInFormOnly(this.failure) && this.suspects.length === 0;
  }

  /** The known mistakes that print what the program does, on every case. */
  get printingAlike(): string[] {
    const ranAll = this.tests.every((tried) => tried && tried.verdict !== 'skipped');
    return ranAll ? this.suspects.filter((id) => this.failure?.mistakes.includes(id)) : [];
  }

  /** A print for each die is a few lines on a small case, and a flood or a long wait on 10,000 dice. */
  private isBuriedInPrints({ input, execution: { ending, output } }: Attempt): boolean {
    if (!this.ran.some(({ hasPrints }) => hasPrints)) return false;
    if (ending === 'interrupted') return isLarge(input);
    return ending === 'flooded' || (ending === 'finished' && output.length > MOST_SEARCHED_CHARACTERS);
  }

  /** A real fault comes before stray prints, and a shorter case before a longer one. */
  private isBetterFailure(tried: Attempt): boolean {
    const { failure } = this;
    if (!failure || (failsInFormOnly(failure) && !failsInFormOnly(tried))) return true;
    return tried.input.length < failure.input.length && failsAlike(failure, tried, this.suspects);
  }

  addTest(index: number, tried: Attempt): void {
    this.tests[index] = tried;
    this.addRun(tried);
    if (this.buried.has(tried) || !hasFailed(tried) || !this.isBetterFailure(tried)) return;
    this.failure = tried;
    this.failureNumber = index + 1;
  }

  /** Any run may rule mistakes out, in the test set or not. */
  addRun(tried: Attempt): void {
    if (this.isBuriedInPrints(tried)) this.buried.add(tried);
    else this.suspects = this.suspects.filter((id) => !tried.ruledOut.includes(id));
  }

  shrinkTo(tried: Attempt): void {
    this.failure = tried;
    this.isShrunk = true;
  }

  /** A failing case that was found apart from the others. */
  failOn(tried: Attempt): void {
    this.addRun(tried);
    this.failure = tried;
    this.failureNumber = this.tests.findIndex((test) => test?.input === tried.input) + 1 || undefined;
  }

  private tally(): Tally {
    const count = (verdict: Attempt['verdict']) => this.ran.filter((tried) => tried.verdict === verdict).length;
    return {
      all: this.tests.length,
      passed: count('passed'),
      notRun: this.tests.length - this.ran.length,
      beyondHost: count('skipped'),
      buried: this.ran.filter((tried) => this.buried.has(tried)).length,
    };
  }

  private verdict({ passed, notRun }: Tally): Verdict | undefined {
    if (this.failure) return this.failure.verdict as Verdict;
    return passed > 0 && notRun === 0 && !this.isConfirming ? 'passed' : undefined;
  }

  private judgedCase(): JudgedCase | undefined {
    const shown = this.failure ?? (this.basis === 'oneInput' ? this.tests[0] : undefined);
    if (!shown) return undefined;
    const { input, expected, isAnswerRight, hasPrints, hasNoLineEnds, difference } = shown;
    const { output, stderr, ending, readInput, error: thrown } = shown.execution;
    const error = thrown && { ...thrown, line: thrown.line ?? this.examination.crashLine };
    const comparison = { isAnswerRight, hasPrints, hasNoLineEnds, difference };
    const origin = { number: this.basis === 'testSet' ? this.failureNumber : undefined, isShrunk: this.isShrunk };
    return { input, expected, output, stderr, ending, error, readInput, ...comparison, ...origin };
  }

  /** Right answers on the whole test set need every rule. Otherwise only the program's own values can tell. */
  private rules({ passed, notRun }: Tally): Located['rules'] {
    const { failure, problem } = this;
    const areAnswersRight =
      this.basis === 'testSet' &&
      notRun === 0 &&
      (failure ? failsInFormOnly(failure) : passed > 0 && !this.isConfirming);
    if (!areAnswersRight) return this.located?.rules ?? allRules(problem, () => 'unseen');
    return allRules(problem, (rule) => (rule === 'print' && failure && !failure.hasPrints ? 'wrong' : 'right'));
  }

  /** So is a program that reads its input and prints no answer yet, as the starter code does. */
  private isUnfinished(): boolean {
    const { failure, located } = this;
    if (failure?.verdict !== 'wrong' || located?.rules.some(({ state }) => state === 'wrong')) return false;
    const isSilent = ({ execution }: Attempt) => execution.ending === 'finished' && !execution.output.trim();
    return !!located?.isUnfinished || (failure.execution.readInput !== false && this.ran.every(isSilent));
  }

  private mistakes(): Pick<Finding, 'mistakes' | 'mistakesFrom'> {
    const { located } = this;
    const alike = this.printingAlike.filter((id) => !located?.ruledOut.includes(id));
    const traced = alike.filter((id) => located?.mistakes.includes(id));
    if (traced.length > 0) return { mistakes: traced, mistakesFrom: 'states' };
    const doOutputsTell = this.ran.some((tried) => hasFailed(tried) && !tried.saysNothing && !this.buried.has(tried));
    return { mistakes: doOutputsTell ? alike : [], mistakesFrom: 'outputs' };
  }

  private noLine(): NoLine | undefined {
    const { failure, located } = this;
    const hasWrongValues = failure?.verdict === 'wrong' && !failure.isAnswerRight;
    if (!hasWrongValues || failure.execution.readInput === false || this.otherProblem) return undefined;
    if (this.examination.badIndex || this.examination.missingReturnLine) return undefined;
    if (located?.firstWrong?.kind === 'value' || this.isUnfinished()) return undefined;
    if (this.untraced) return this.untraced;
    if (located?.unreadableTrace) return 'unreadable';
    return located?.matches.length === 0 ? 'unmatched' : undefined;
  }

  private hostLimit(): HostLimit | undefined {
    const skipped = this.ran.find(({ verdict }) => verdict === 'skipped');
    return skipped && (HOST_LIMITS.find((limit) => limit === skipped.execution.error?.name) ?? 'unknown');
  }

  private notesOnPass(source: string): Partial<Finding> {
    const slowest = Math.max(...this.ran.map(({ verdict, seconds = 0 }) => (verdict === 'passed' ? seconds : 0)));
    const slowSeconds = slowest > SLOW_SECONDS && this.basis === 'testSet' ? Math.round(slowest) : undefined;
    return { tinyPassed: this.tinyPassed, strayRead: this.strayRead, refusedLines: refusedLines(source), slowSeconds };
  }

  finding(source = ''): Finding {
    const tally = this.tally();
    const judged = this.judgedCase();
    const isUnfinished = this.isUnfinished();
    const printsWithoutReading = judged?.readInput === false && judged.output.trim() !== '';
    return {
      problem: this.problem,
      basis: this.basis,
      verdict: this.verdict(tally),
      tally,
      case: judged,
      rules: this.rules(tally),
      isUnfinished,
      firstWrong: isUnfinished ? undefined : this.located?.firstWrong,
      matches: this.located?.matches ?? [],
      states: this.located?.states ?? [],
      ...this.mistakes(),
      noLine: this.noLine(),
      otherProblem: this.otherProblem,
      heldInputLine: printsWithoutReading ? heldInputLine(source) : undefined,
      badIndex: this.failure?.badIndex ?? this.examination.badIndex,
      missingReturnLine: this.examination.missingReturnLine,
      hostLimit: this.hostLimit(),
      fileLines: [...new Set(this.ran.flatMap(({ execution }) => execution.fileLines ?? []))],
      ...(this.verdict(tally) === 'passed' && this.notesOnPass(source)),
    };
  }
}
