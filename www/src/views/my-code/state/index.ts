// My code's state: the findings on the code, on a pasted output and from a link, and which of them is on stage.
import { batch, computed, signal } from '@preact/signals';
import { type Fix, isWorthSearching } from '../../../../../checker/fix/fix';
import type { Stepping } from '../../../../../checker/judge/record';
import { type Problem, tellingInput, testSet } from '../../../../../common/engine';
import { findingOfOutput, loadJudge } from '../../../../../common/judge';
import type { Finding } from '../../../../../common/judge/finding';
import { readFinding } from '../../../../../common/links/finding';
import { languageOfSource } from '../../../../../common/source-language';
import { problemOf } from '../../../problems';
import { buggyProgramOf } from '../../../problems/programs';
import type { RuntimeName } from '../../../runtimes/manifest';
import type { Page } from '../../../state/page';
import { createChecks, hasCaseToShow, type ProgramOf, type Result, type SingleCase, steppingOn } from './checks';
import { createJavaFile } from './java-file';
import { createStepper } from './stepper';
import { trapsOf } from './traps';

/** In characters. The largest case of a test set has 120,000. */
const LONGEST_STEPPED = 200_000;

/** Starter code fails on the dullest input there is, and the one on screen shows the rules better. */
const hasBegun = ({ isUnfinished, rules }: Finding) => !isUnfinished || rules.some(({ state }) => state !== 'unseen');

export function createMyCode(page: Page, programOf: ProgramOf) {
  const { screen, inputs, player, navigation } = page;
  const checks = createChecks(page, programOf);
  const javaFile = createJavaFile(page);
  const code = computed(() => inputs.codeOf(screen.problem.value));
  const language = computed(() => languageOfSource(code.value.text.value));
  const hasJudge = signal(false);
  /** The pasted output as it was when the latest check ended. */
  const outputAtVerdict = signal<string | undefined>(undefined);

  const link = computed(() => {
    const { linked } = screen.viewState.value;
    return linked?.text === screen.text.value ? linked : undefined;
  });
  const linked = computed((): Result | undefined => {
    const finding = link.value && readFinding(link.value.finding, link.value.text);
    return finding && { finding, source: undefined, text: finding.case?.input, isLinked: true };
  });
  const result = computed(() => linked.value ?? checks.result.value);
  const isOld = computed(() => !!result.value && !linked.value && result.value.source !== code.value.text.value);
  /** The output in the command's link has been judged already. */
  const pastedOutput = computed(() => (linked.value ? undefined : screen.output.value));

  /** The result whose case is the input on screen. A pasted output takes its place. */
  const staged = computed(() => {
    const isOnStage = result.value?.text === screen.text.value && pastedOutput.value === undefined;
    return isOnStage && hasCaseToShow(result.value.finding) ? result.value : undefined;
  });

  /** The input on screen as a program reads it, where it is short enough to step through. */
  const smallInput = computed(() =>
    screen.text.value.length < LONGEST_STEPPED ? screen.run.value?.plainInput() : undefined,
  );
  /** Editing leaves it. */
  const stepping = computed(() => {
    const isShown = !isOld.value && pastedOutput.value === undefined && checks.check.value?.status !== 'running';
    return isShown ? steppingOn(result.value, smallInput.value) : undefined;
  });
  const stepper = createStepper(page, stepping);

  const isJavaResultMisplaced = computed(() => /dice-result:\d|:dice-end/.test(pastedOutput.value ?? ''));
  const examined = computed(() => {
    const run = screen.run.value;
    const output = pastedOutput.value;
    if (!run || output === undefined || isJavaResultMisplaced.value || !hasJudge.value) return undefined;
    return findingOfOutput(run.plainInput(), output);
  });
  /** A later run of the test set overrules the guesses from one output. */
  const pasted = computed(() => {
    const own = examined.value;
    const later = result.value?.finding;
    const isOverruled = later?.basis === 'testSet' && !isOld.value && outputAtVerdict.value === pastedOutput.value;
    if (!own || !isOverruled) return own;
    const stands = (id: string) => later.mistakes.includes(id);
    return { ...own, mistakes: own.mistakes.filter(stands), guesses: own.guesses.filter(stands) };
  });

  function goTo({ step, tower }: { step: number; tower?: number | undefined }): void {
    batch(() => {
      screen.setMistake(undefined);
      screen.update({ tower });
      player.goTo(step);
    });
  }

  /** Puts a result's case on stage, at its first wrong step. Other views keep their input. */
  function showCase({ finding, text }: Result): void {
    if (text === undefined || !hasCaseToShow(finding)) return;
    const wrong = finding.firstWrong ?? (finding.isUnfinished ? { step: 0 } : finding.case?.difference);
    batch(() => {
      if (text !== screen.text.value) inputs.cover({ text });
      screen.setOutput(undefined);
      if (wrong) goTo(wrong);
      stepper.open(!!finding.firstWrong);
    });
  }

  function dropLinkedFinding(): void {
    if (link.value) screen.update({ linked: undefined, output: undefined });
  }

  async function run(runLanguage: RuntimeName, single?: SingleCase): Promise<void> {
    dropLinkedFinding();
    javaFile.settle();
    const { draft } = screen.opened.value;
    const output = screen.output.value;
    const ended = await checks.start(runLanguage, single);
    outputAtVerdict.value = screen.output.value;
    // Whoever has gone on to something else is left there, and the verdict waits with a button.
    const hasStayed = screen.opened.value.draft.input === draft.input && screen.output.value === output;
    const isWatched = ended === result.value && !isOld.value && hasStayed && navigation.view.value === 'check';
    if (ended && isWatched && hasBegun(ended.finding)) showCase(ended);
    if (isWatched) recordThisInput();
    // The first wrong step may now be another, but one who has begun to step is left where they are.
    const step = page.tracks.step.value;
    const hasStayedPut = () => page.tracks.step.value === step && stepper.isAtOpening.value;
    if (ended) checks.lookForFix(ended, () => hasStayedPut() && staged.value === ended, showCase);
  }

  function recordThisInput(): void {
    if (result.value && smallInput.value) checks.record(result.value, smallInput.value);
  }

  async function checkCode(): Promise<void> {
    if (language.value !== 'java') return run(language.value);
    checks.cancel();
    javaFile.make();
  }

  /** The input tells the edition, so one of that edition takes its place. */
  function chooseEdition(edition: Problem): void {
    if (edition !== screen.edition.value) inputs.replace({ text: testSet(edition)[0]?.input ?? '' });
  }

  function checkAs(edition: Problem, source: string): Promise<void> {
    batch(() => {
      // Opening the problem that is on screen would end its lesson.
      if (problemOf(edition) !== screen.problem.value) inputs.openProblem(problemOf(edition));
      chooseEdition(edition);
      code.value.replace(source);
    });
    return checkCode();
  }

  /** Offline, it is tried again at the next paste. */
  async function fetchJudge(): Promise<void> {
    hasJudge.value = await loadJudge().then(
      () => true,
      () => false,
    );
  }

  function goToDifference(): void {
    const judged = screen.problem.value.linesPrinted ? pasted.value?.case : undefined;
    if (judged?.difference && judged.output.trim()) goTo(judged.difference);
  }

  function paste(output: string): void {
    // On a slow device the paste may come before the judge.
    if (!hasJudge.value) fetchJudge().then(goToDifference);
    batch(() => {
      screen.update({ output, linked: undefined });
      goToDifference();
    });
  }

  const revealed = signal<Result['fix']>(undefined);
  const shownFix = computed(() => {
    const fix = result.value?.fix;
    return typeof fix === 'object' && fix === revealed.value && !isOld.value ? fix : undefined;
  });

  const traps = computed(() => trapsOf(screen.edition.value));

  return {
    ready: fetchJudge(),
    code,
    language,
    check: checks.check,
    javaFile,
    result,
    isOld,
    isLinkUnreadable: computed(() => !!link.value && !linked.value),
    isJavaResultMisplaced,
    staged,
    stepper,
    pasted,
    output: computed(() => pastedOutput.value ?? (isOld.value ? '' : (staged.value?.finding.case?.output ?? ''))),
    nextTrap: computed(() => {
      const index = traps.value.indexOf(screen.text.value) + 1;
      const text = traps.value[index];
      return text === undefined ? undefined : { text, number: index + 1, count: traps.value.length };
    }),

    checkCode,
    checkAs,
    shownFix,
    showFix(): void {
      revealed.value = result.value?.fix;
    },
    async applyFix(): Promise<void> {
      if (!shownFix.value) return;
      code.value.replace(shownFix.value.source);
      await checkCode();
    },
    async runOnThisInput(): Promise<void> {
      const input = screen.run.value?.plainInput();
      if (input && language.value !== 'java') await run(language.value, { text: screen.text.value, input });
    },
    seeABug: () => checkAs(screen.problem.value.id, buggyProgramOf(screen.problem.value.id)),
    /** Takes what Java's self-checking file found. */
    receive(finding: Finding, source: string, stepping: Stepping | undefined, fix?: Fix): void {
      batch(() => {
        dropLinkedFinding();
        javaFile.settle();
        const searched = fix ?? (isWorthSearching(finding) ? 'none' : undefined);
        showCase(checks.keep({ finding, source, text: finding.case?.input, fix: searched }, stepping));
        if (stepping && !finding.case) inputs.cover({ text: stepping.input });
      });
    },
    /** Back to the ways in. */
    clear(): void {
      code.value.clear();
      checks.forget();
    },
    /** Another case of the test set. The finding stays. */
    openCase(text: string): void {
      inputs.cover({ text });
      if (result.value?.text === text) showCase(result.value);
      else recordThisInput();
    },
    stop: checks.stop,
    showCase,
    paste,
    chooseEdition,
    tellApart: (mistakes: string[]) => inputs.replace({ text: tellingInput(screen.edition.value, mistakes) }),
  };
}
