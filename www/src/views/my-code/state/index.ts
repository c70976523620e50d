// The Debug view's state: the trial of the code, the finding on an output, and which of them is on stage.
import { batch, computed, signal } from '@preact/signals';
import { type Problem, tellingInput, testSet } from '../../../../../checker/engine';
import { examineOutput } from '../../../../../checker/judge/pasted';
import { languageOfSource } from '../../../../../checker/judge/source-language';
import { loadLocator, locateInOutput } from '../../../../../checker/locator';
import type { Page } from '../../../state/page';
import { createTrials, type Python, type SingleCase, type Trial } from './trials';

export type Debug = ReturnType<typeof createDebug>;

/** The run that a trial has to show: its failure or, on one input, that run however it went. */
export const attemptOf = ({ judgement, single }: Trial) => judgement?.failure ?? (single && judgement?.latest);

export function createDebug(page: Page, python: Python) {
  const { screen, inputs, player, navigation } = page;
  const trials = createTrials(page, python);
  const code = computed(() => inputs.codeOf(screen.problem.value));
  const hasLocator = signal(false);
  /** The pasted output as it was when the latest trial ended. */
  const outputAtVerdict = signal<string | undefined>(undefined);

  const ended = computed(() => (trials.current.value?.status === 'ended' ? trials.current.value : undefined));
  /** The code's own run on the input on screen. A pasted output takes its place. */
  const ownRun = computed(() => {
    const trial = ended.value;
    const attempt = trial && attemptOf(trial);
    if (!attempt || attempt.execution.ending === 'unrunnable' || screen.output.value !== undefined) return undefined;
    return trial.single || attempt.input === screen.text.value ? attempt : undefined;
  });

  const pasted = computed(() => {
    const run = screen.run.value;
    const output = screen.output.value;
    if (!run || output === undefined) return undefined;
    const locate = (printed: string) => locateInOutput(run.plainInput(), printed);
    return examineOutput(run, output, hasLocator.value ? locate : undefined);
  });

  const located = computed(() => (ownRun.value ? ended.value?.judgement?.located : pasted.value?.located));

  function goTo({ step, tower }: { step: number; tower?: number | undefined }): void {
    batch(() => {
      screen.setMistake(undefined);
      screen.update({ tower });
      player.goTo(step);
    });
  }

  /** Puts the trial's case on stage, at its first wrong step. Undo brings the earlier input back. */
  function showCase(trial: Trial): void {
    const attempt = attemptOf(trial);
    if (!attempt || attempt.execution.ending === 'unrunnable') return;
    const wrong = trial.judgement?.located?.firstWrong ?? attempt.difference;
    batch(() => {
      if (!trial.single && attempt.input !== screen.text.value) inputs.replace({ text: attempt.input });
      screen.setOutput(undefined);
      if (wrong) goTo(wrong);
    });
  }

  async function run(single?: SingleCase): Promise<void> {
    const { draft } = screen.opened.value;
    const output = screen.output.value;
    const trial = await trials.start(single);
    outputAtVerdict.value = screen.output.value;
    // Whoever has gone on to something else is left there, and the verdict waits with a button.
    const hasStayed = screen.opened.value.draft.input === draft.input && screen.output.value === output;
    if (trial && trial === ended.value && hasStayed && navigation.view.value === 'check') showCase(trial);
  }

  async function fetchLocator(): Promise<void> {
    // Without it, an output is still compared with the answer.
    hasLocator.value = await loadLocator().then(
      () => true,
      () => false,
    );
  }

  function paste(output: string): void {
    if (!hasLocator.value) fetchLocator();
    batch(() => {
      screen.setOutput(output);
      const wrong = pasted.value?.located?.firstWrong;
      const difference =
        screen.problem.value.linesPrinted && output.trim() ? pasted.value?.diagnosis.difference : undefined;
      const place = wrong ?? difference;
      if (place) goTo(place);
    });
  }

  return {
    ready: fetchLocator(),
    code,
    language: computed(() => languageOfSource(code.value.text.value)),
    trial: trials.current,
    ownRun,
    pasted,
    located,
    output: computed(() => screen.output.value ?? ownRun.value?.execution.output ?? ''),
    /** The known mistakes that print the pasted output, less those that a later run of the test set ruled out. */
    guesses: computed(() => {
      const guesses = pasted.value?.diagnosis.mistakes ?? [];
      const judgement = ended.value?.single ? undefined : ended.value?.judgement;
      const isOverruled = judgement?.verdict && outputAtVerdict.value === screen.output.value;
      return isOverruled ? guesses.filter((id) => judgement.mistakes.includes(id)) : guesses;
    }),

    findFailingCase: () => run(),
    async runOnThisInput(): Promise<void> {
      const input = screen.run.value?.plainInput();
      if (input) await run({ text: screen.text.value, input });
    },
    stop: trials.stop,
    showCase,
    goTo,
    paste,
    tellApart: (mistakes: string[]) => inputs.replace({ text: tellingInput(screen.edition.value, mistakes) }),
    /** The input tells the edition, so one of that edition takes its place. */
    chooseEdition: (edition: Problem) => inputs.replace({ text: testSet(edition)[0]?.input ?? '' }),
  };
}
