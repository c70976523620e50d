// Every way in which the input changes: typing, edits, links, Undo and a change of problem.

import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Input } from '../../../common/links/page-state';
import { FIRST_PROBLEM, PROBLEMS } from '../problems';
import type { Descriptor } from '../problems/descriptor';
import { beforeUnfinished, type Draft, type Drafts, given, isBlank, passing, pushed, redone, undone } from './drafts';
import { caseLineOf, type Opened, open, openUnder } from './opened';
import { createScreen } from './screen';
import { kept, type Store } from './store';
import { type Typing, typingBetween } from './typing';
import { INITIAL_VIEW_STATE, type ViewState } from './view-state';
import { createWorkspace, type Workspace } from './workspace';

export type Inputs = ReturnType<typeof createInputs>['inputs'];

/** Whose drafts the input is among. An input from a link joins them only once it is changed. */
interface Owner {
  problem: Descriptor;
  isLinked: boolean;
  /** The keystroke that made the text, if one did. */
  keystroke?: Typing['keystroke'];
  /** A problem's tab brought it, and it has not been changed since. */
  isFromTab?: boolean;
  /** What a failing case covers. It is back once My code is left. */
  covered?: { draft: Draft; owner: Owner };
}

function isValidUnder(draft: Draft, problem: Descriptor): boolean {
  const { run } = openUnder(draft, problem);
  run?.free();
  return !!run;
}

export function createInputs(store: Store, pageProblem: string | undefined) {
  const workspaces = new Map(PROBLEMS.map((problem) => [problem, createWorkspace(store, problem)]));
  const workspaceOf = (problem: Descriptor) => workspaces.get(problem) as Workspace;
  const lastProblem = kept<string>(store.own, 'tab', '', v.string());
  const firstProblem =
    PROBLEMS.find(({ id }) => id === (pageProblem ?? lastProblem.current.value)) ??
    PROBLEMS.find((problem) => !workspaceOf(problem).isUntouched.value) ??
    FIRST_PROBLEM;

  const owner = signal<Owner>({ problem: firstProblem, isLinked: false });
  const screen = createScreen(open(given({ text: '' }), firstProblem));
  const workspace = computed(() => workspaceOf(owner.value.problem));
  const drafts = computed(() => {
    const own = workspace.value.drafts.value;
    return owner.value.isLinked ? pushed(own, screen.opened.value.draft) : own;
  });
  const onOwnInput: (() => void)[] = [];
  const onNewInput: (() => void)[] = [];
  /** The failing case that My code was left on, and the input that it covered. */
  let leftCase: { input: Input; over: Input } | undefined;

  function show(opened: Opened, viewState: ViewState, at: Owner): void {
    batch(() => {
      owner.value = at;
      screen.show(opened, viewState);
    });
  }

  function showOwn(opened: Opened, viewState: ViewState, at: Omit<Owner, 'isLinked'>): void {
    leftCase = undefined;
    batch(() => {
      show(opened, viewState, { ...at, isLinked: false });
      if (at.problem.id !== lastProblem.current.value) lastProblem.set(at.problem.id);
      for (const listener of onOwnInput) listener();
    });
  }

  /** The view state goes on through a small change, but an output was printed for the old text. */
  const continuedViewState = (): ViewState => ({ ...screen.viewState.value, motion: undefined, output: undefined });

  /** A text for another problem goes to that one, and leaves this one's drafts as they were before it. */
  function change(next: Draft, viewState: ViewState, before: Drafts): void {
    const opened = open(next, owner.value.problem);
    batch(() => {
      if (opened.problem === owner.value.problem) {
        workspace.value.setDrafts(pushed(before, next));
      } else {
        const target = workspaceOf(opened.problem);
        const mended = beforeUnfinished(before, (draft) => isValidUnder(draft, owner.value.problem));
        if (!owner.value.isLinked && mended !== before) workspace.value.setDrafts(mended);
        target.setDrafts(pushed(target.drafts.value, next));
      }
      showOwn(opened, viewState, { problem: opened.problem });
    });
  }

  /** A paste, a file or an example. */
  function takeNew(next: Draft, viewState = INITIAL_VIEW_STATE, before = drafts.value): void {
    batch(() => {
      change(next, viewState, before);
      for (const listener of onNewInput) listener();
    });
  }

  /** A correction never changes the problem or the case: `4 5 2` is on the way to `4 5 2 1 14`. */
  function correct(text: string, { keystroke, movedLine }: Typing): void {
    const { problem } = owner.value;
    const old = screen.opened.value;
    const line = caseLineOf(old);
    const opened = openUnder(
      { input: { text }, case: old.case, caseLine: line && movedLine(line), origin: 'typed' },
      problem,
    );
    const before = passing(drafts.value);
    // A run of keystrokes through texts that cannot be read yet is one step for Undo.
    const isRun = !!keystroke && keystroke === owner.value.keystroke && keystroke !== 'replaces' && !old.run;
    const viewState = keystroke ? { ...continuedViewState(), tool: undefined } : INITIAL_VIEW_STATE;
    batch(() => {
      workspace.value.setDrafts(isRun ? { ...before, present: opened.draft } : pushed(before, opened.draft));
      showOwn(opened, viewState, { problem, keystroke });
    });
  }

  /** `isWhole`: it took the place of all that was there, however alike the two are. */
  function type(text: string, isWhole = false): void {
    const typing = typingBetween(screen.text.value, text);
    const before = typing.keepsMost ? passing(drafts.value) : drafts.value;
    if (typing.isCorrection && !isWhole) correct(text, typing);
    else takeNew({ input: { text }, case: 0, origin: 'typed' }, INITIAL_VIEW_STATE, before);
  }

  /** Undo and Redo stay within the problem, and across a small change keep the place and the open tool. */
  function travel(to: Drafts, later: Draft): void {
    if (to === drafts.value) return;
    const { problem } = owner.value;
    const opened = openUnder(to.present, problem);
    const isSmall = later.origin === 'edited' || !!typingBetween(screen.text.value, opened.text).keystroke;
    const left = placeIn(to.present.input);
    const continued = { ...continuedViewState(), output: left.output };
    // A roll by hand is taken back with its step.
    if (later.origin === 'edited' && !continued.tool && left !== INITIAL_VIEW_STATE) continued.time = left.time;
    batch(() => {
      workspace.value.setDrafts(to);
      showOwn(opened, isSmall ? continued : left, { problem });
    });
  }

  const placeIn = (input: Input) => screen.viewStateLeftAt(input) ?? INITIAL_VIEW_STATE;

  function cover(input: Input): void {
    const covered = owner.value.covered ?? { draft: screen.opened.value.draft, owner: owner.value };
    const opened = open(given(input), owner.value.problem);
    show(opened, placeIn(input), { problem: opened.problem, isLinked: true, covered });
  }

  function uncover(): void {
    const { draft, owner: earlier } = owner.value.covered ?? {};
    if (draft && earlier) show(openUnder(draft, earlier.problem), placeIn(draft.input), earlier);
  }

  /** `firstPlace` is for a draft that has not been on screen since the page loaded. */
  function ownDraftOf(problem: Descriptor, firstPlace = INITIAL_VIEW_STATE): [Opened, ViewState] {
    const own = workspaceOf(problem);
    if (isBlank(own.drafts.value.present)) own.setDrafts(pushed(own.drafts.value, own.example));
    const { present } = own.drafts.value;
    const isOnScreen = present.input === screen.opened.value.draft.input;
    return [
      openUnder(present, problem),
      isOnScreen ? screen.viewState.value : (screen.viewStateLeftAt(present.input) ?? firstPlace),
    ];
  }

  const inputs = {
    isLinked: computed(() => owner.value.isLinked),
    isCovered: computed(() => !!owner.value.covered),
    isFromTab: computed(() => !!owner.value.isFromTab),
    isKept: computed(() => owner.value.isLinked || workspace.value.isKept.value),
    isUntouched: computed(() => !owner.value.isLinked && workspace.value.isUntouched.value),
    canUndo: computed(
      () =>
        !!owner.value.covered ||
        (drafts.value.past.length > 0 && !(owner.value.isLinked && workspace.value.isUntouched.value)),
    ),
    canRedo: computed(() => drafts.value.future.length > 0),
    /** The learner's program for a problem, in this tab. */
    codeOf: (problem: Descriptor) => workspaceOf(problem).code,

    type,
    /** Puts another input in place, in a way that Undo takes back. */
    replace: (input: Input, viewState: Partial<ViewState> = {}) =>
      takeNew(given(input), { ...INITIAL_VIEW_STATE, ...viewState }),
    openFile: (text: string, fileName: string) => takeNew({ input: { text }, case: 0, origin: 'typed', fileName }),
    /** Takes a text that was corrected into another problem's input to that problem. */
    moveToItsProblem: () => takeNew(screen.opened.value.draft, INITIAL_VIEW_STATE, passing(drafts.value)),
    /** A change made on the stage. */
    edit(text: string): void {
      const { draft, case: chosen } = screen.opened.value;
      const before = draft.origin === 'edited' ? passing(drafts.value) : drafts.value;
      change({ input: { text }, case: chosen, origin: 'edited' }, continuedViewState(), before);
    },
    pickCase: (chosen: number) =>
      change({ ...screen.opened.value.draft, case: chosen, caseLine: undefined }, INITIAL_VIEW_STATE, drafts.value),
    undo: () => (owner.value.covered ? uncover() : travel(undone(drafts.value), drafts.value.present)),
    redo: () => travel(redone(drafts.value), redone(drafts.value).present),
    openProblem: (problem: Descriptor) => showOwn(...ownDraftOf(problem), { problem, isFromTab: true }),

    /** Lays a failing case over the input. Like a link's, it joins the drafts only once it is changed. */
    cover,
    leaveCase(): void {
      const { covered } = owner.value;
      if (covered) leftCase = { input: screen.opened.value.draft.input, over: covered.draft.input };
      uncover();
    },
    returnToCase(): void {
      if (leftCase?.over === screen.opened.value.draft.input) cover(leftCase.input);
      leftCase = undefined;
    },

    /** The address bar's ways in, which `onOwnInput` does not report. */
    showDraft: (problem = owner.value.problem, firstPlace?: ViewState) =>
      show(...ownDraftOf(problem, firstPlace), { problem, isLinked: false }),
    showLinked: (opened: Opened, viewState: ViewState) =>
      show(opened, viewState, { problem: opened.problem, isLinked: true }),
    onOwnInput: (listener: () => void) => onOwnInput.push(listener),
    onNewInput: (listener: () => void) => onNewInput.push(listener),
  };
  return { screen, inputs };
}
