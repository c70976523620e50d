// Checks of the learner's programs: the one under way, and each problem's latest result.
import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Fix, isWorthSearching } from '../../../../../checker/fix/fix';
import type { Fixable } from '../../../../../checker/fix/workshop';
import { judge } from '../../../../../checker/judge/judge';
import type { Program } from '../../../../../checker/judge/program';
import { isOfFailure, type Stepping, stepThrough, withConditions } from '../../../../../checker/judge/record';
import type { Problem } from '../../../../../common/engine';
import type { Progress } from '../../../../../common/judge';
import type { Finding } from '../../../../../common/judge/finding';
import type { RuntimeName } from '../../../runtimes/manifest';
import type { Page } from '../../../state/page';

/** Makes a text into a program. `onDownload` hears how much of its language has arrived. */
export type ProgramOf = (
  language: RuntimeName,
  source: string,
  onDownload: (fraction: number) => void,
) => Promise<Fixable>;

/** One input to run on: the text on screen, and its case as a program reads it. */
export interface SingleCase {
  text: string;
  input: string;
}

export interface Check {
  language: RuntimeName;
  source: string;
  edition: Problem;
  /** Without it, the check is of the whole test set. */
  single: SingleCase | undefined;
  /** `unavailable`: the language or the locator could not be loaded. */
  status: 'running' | 'stopped' | 'unavailable';
  downloaded: number;
  progress: Progress | undefined;
}

export interface Result {
  finding: Finding;
  /** The text that was judged. A link holds none, and Java's result may be of another. */
  source: string | undefined;
  /** The input's text when the finding's case is on stage. */
  text: string | undefined;
  isLinked?: boolean;
  /** It can still be run, to record another input. */
  program?: Fixable;
  /** One for each input that has been recorded. */
  steppings?: Signal<Stepping[]>;
  /** `states` are those of the fixed program on the finding's case. */
  fix?: 'searching' | 'none' | (Fix & { states?: Finding['states'] | undefined }) | undefined;
}

/** A program that cannot start, or that is for another problem, has nothing to show on this one's stage. */
export const hasCaseToShow = ({ case: judged, otherProblem }: Finding) =>
  !!judged && judged.ending !== 'unrunnable' && judged.ending !== 'beyondHost' && !otherProblem;

export const steppingOn = (result: Result | undefined, input: string | undefined) =>
  result?.steppings?.value.find((stepping) => stepping.input === input);

function addStepping({ steppings }: Result, stepping: Stepping | undefined): void {
  if (steppings && stepping) steppings.value = [stepping, ...steppings.value];
}

/** A record ends by itself, and to stop one would cost Python's start. */
const NEVER = new AbortController().signal;

export function createChecks({ screen, inputs }: Page, programOf: ProgramOf) {
  const check = signal<Check | undefined>(undefined);
  const results = signal<Partial<Record<Problem, Result | undefined>>>({});
  /** One program runs at a time. */
  let latest: { stopper: AbortController; ended: Promise<unknown> } | undefined;
  let search: { stopper: AbortController; ended: Promise<unknown> } | undefined;

  function keep(bare: Result, stepping?: Stepping): Result {
    const steppings = signal(stepping ? [stepping] : []);
    const result = { ...bare, finding: withConditions(bare.finding, stepping), steppings };
    results.value = { ...results.value, [result.finding.problem]: result };
    return result;
  }

  /** A finding stands without it. */
  const recorded = (program: Program, finding: Finding, input: string) =>
    stepThrough(program, finding, input, NEVER).catch((error) => void console.error(error));

  /** Records a result's program on one more input. */
  function record(result: Result, input: string): void {
    const { program, finding } = result;
    if (!program || !latest) return;
    latest.ended = latest.ended.then(async () => {
      if (!steppingOn(result, input)) addStepping(result, await recorded(program, finding, input));
    });
  }

  /** The result is kept again with what comes of it, and a proved one is shown if `isWatched`. An edit stops the search. */
  function lookForFix(result: Result, isWatched: () => boolean, show: (proved: Result) => void): void {
    const { program, source = '', finding } = result;
    if (!program || result.fix !== 'searching') return;
    const stopper = new AbortController();
    const unsubscribe = inputs
      .codeOf(screen.problem.value)
      .text.subscribe((text) => text !== source && stopper.abort());
    const ended = import('./fixing')
      .then(({ provedResult }) => provedResult(program, source, finding, stopper.signal))
      .catch((error) => void (stopper.signal.aborted || console.error(error)))
      .then((proved) => {
        unsubscribe();
        if (results.value[finding.problem] !== result) return;
        const kept: Result = { ...result, finding: proved?.finding ?? finding, fix: proved?.fix ?? 'none' };
        const mayShow = proved && isWatched();
        batch(() => {
          results.value = { ...results.value, [finding.problem]: kept };
          addStepping(kept, proved?.stepping);
          if (mayShow) show(kept);
        });
      });
    search = { stopper, ended };
  }

  function stop(): void {
    latest?.stopper.abort();
    search?.stopper.abort();
  }

  /** Settles with the result, if there is one. Typing does not stop it: the result is then that of earlier code. */
  function start(language: RuntimeName, single?: SingleCase): Promise<Result | undefined> {
    const source = inputs.codeOf(screen.problem.value).text.value;
    const edition = screen.edition.value;
    const stopper = new AbortController();
    const earlier = latest;
    let own: Check = { language, source, edition, single, status: 'running', downloaded: 0, progress: undefined };

    function update(change: Partial<Check>): void {
      if (check.value !== own) return;
      own = { ...own, ...change };
      check.value = own;
    }

    async function judged(): Promise<Result | undefined> {
      await Promise.all([earlier?.ended, search?.ended]);
      const program = await programOf(language, source, (downloaded) => update({ downloaded }));
      const oversight = { stop: stopper.signal, source, onProgress: (progress: Progress) => update({ progress }) };
      const finding = await judge(program, edition, oversight, single?.input);
      const { input = '', ending } = finding.case ?? {};
      const canRun = !stopper.signal.aborted && (!ending || hasCaseToShow(finding));
      const stepping = canRun && isOfFailure(finding, input) ? await recorded(program, finding, input) : undefined;
      if (check.value !== own) return undefined;
      const isStopped = !finding.verdict && stopper.signal.aborted;
      check.value = isStopped ? { ...own, status: 'stopped' } : undefined;
      if (isStopped) return undefined;
      const fix = canRun && isWorthSearching(finding) ? 'searching' : undefined;
      const text = single?.text ?? finding.case?.input;
      return keep({ finding, source, text, fix, ...(canRun && { program }) }, stepping);
    }

    function fail(error: unknown): undefined {
      console.error(error);
      update({ status: 'unavailable' });
      return undefined;
    }

    check.value = own;
    stop();
    const ended = judged().catch(fail);
    latest = { stopper, ended };
    return ended;
  }

  /** Ends the run, and takes no result from it. */
  function cancel(): void {
    check.value = undefined;
    stop();
  }

  return {
    /** That of the problem on screen while it runs. One that ended with no result goes when the code changes. */
    check: computed(() => {
      const { edition, source, status } = check.value ?? {};
      const isOfThisCode = source === inputs.codeOf(screen.problem.value).text.value;
      return edition === screen.edition.value && (status === 'running' || isOfThisCode) ? check.value : undefined;
    }),
    /** It outlives a change to the code. That of one input goes with the input. */
    result: computed(() => {
      const result = results.value[screen.edition.value];
      return result?.finding.basis === 'oneInput' && result.text !== screen.text.value ? undefined : result;
    }),
    start,
    keep,
    record,
    cancel,
    forget(): void {
      cancel();
      results.value = { ...results.value, [screen.edition.value]: undefined };
    },
    lookForFix,
    stop,
  };
}
