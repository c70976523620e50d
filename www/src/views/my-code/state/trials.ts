// Runs of the learner's programs. A run and its verdict belong to the text that was run.
import { computed, effect, signal } from '@preact/signals';
import type { Problem } from '../../../../../checker/engine';
import { type Judgement, judge, judgeOn } from '../../../../../checker/judge/judge';
import type { Program } from '../../../../../checker/judge/program';
import type { Descriptor } from '../../../problems/descriptor';
import type { Page } from '../../../state/page';

/** Makes a text into a program. `onDownload` hears how much of Python has arrived. */
export type Python = (source: string, onDownload: (fraction: number) => void) => Promise<Program>;

/** One input to run on: the text on screen, and its case as a program reads it. */
export interface SingleCase {
  text: string;
  input: string;
}

export interface Trial {
  source: string;
  edition: Problem;
  /** Without it, the trial is of the whole test set. */
  single: SingleCase | undefined;
  /** `unavailable`: Python or the locator could not be loaded. */
  status: 'running' | 'ended' | 'unavailable';
  downloaded: number;
  judgement: Judgement | undefined;
}

export function createTrials({ screen, inputs }: Page, python: Python) {
  const trials = signal<ReadonlyMap<Descriptor, Trial>>(new Map());
  /** Python runs one program at a time. */
  let latest: { stopper: AbortController; ended: Promise<unknown> } | undefined;

  function judged(program: Program, { edition, single }: Trial, oversight: Parameters<typeof judge>[2]) {
    return single ? judgeOn(program, single.input, oversight) : judge(program, edition, oversight);
  }

  /** Settles with the ended trial, or with undefined if the code changed meanwhile. */
  function start(single?: SingleCase): Promise<Trial | undefined> {
    const problem = screen.problem.value;
    const code = inputs.codeOf(problem).text;
    const stopper = new AbortController();
    const earlier = latest;
    const source = code.value;
    const edition = screen.edition.value;
    let trial: Trial = { source, edition, single, status: 'running', downloaded: 0, judgement: undefined };
    const isCurrent = () => trials.value.get(problem) === trial;

    function update(change: Partial<Trial>): void {
      if (!isCurrent()) return;
      trial = { ...trial, ...change };
      trials.value = new Map(trials.value).set(problem, trial);
    }

    async function run(): Promise<Trial | undefined> {
      const unwatch = effect(() => {
        if (code.value !== source) stopper.abort();
      });
      try {
        await earlier?.ended;
        const program = await python(source, (downloaded) => update({ downloaded }));
        const onProgress = (judgement: Judgement) => update({ judgement });
        await judged(program, trial, { stop: stopper.signal, onProgress });
        update({ status: 'ended' });
      } catch (error) {
        console.error(error);
        update({ status: 'unavailable' });
      }
      unwatch();
      return isCurrent() && code.value === source ? trial : undefined;
    }

    trials.value = new Map(trials.value).set(problem, trial);
    earlier?.stopper.abort();
    const ended = run();
    latest = { stopper, ended };
    return ended;
  }

  return {
    /** That of the code on screen. */
    current: computed(() => {
      const trial = trials.value.get(screen.problem.value);
      const isOfThisCode = trial?.source === inputs.codeOf(screen.problem.value).text.value;
      const isOfThisInput = !trial?.single || trial.single.text === screen.text.value;
      return isOfThisCode && isOfThisInput && trial.edition === screen.edition.value ? trial : undefined;
    }),
    start,
    stop: () => latest?.stopper.abort(),
  };
}
