// Every way in which the input changes: typing, edits, links, Undo and a change of problem.
import { batch, computed, signal } from '@preact/signals';
import { isValid } from '../engine';
import { isText } from '../links/json';
import { type Input, textOf } from '../links/page-state';
import { PROBLEMS } from '../problems';
import type { Descriptor } from '../problems/descriptor';
import { beforeUnfinished, type Draft, type Drafts, given, isBlank, passing, pushed, redone, undone } from './drafts';
import { FIRST_LOOK, type Look } from './look';
import { type Opened, open, openUnder } from './opened';
import { createScreen } from './screen';
import { kept, type Store } from './store';
import { type Typing, typingBetween } from './typing';
import { createWorkspace, type Workspace } from './workspace';

export type Inputs = ReturnType<typeof createInputs>['inputs'];

/** Whose drafts the input is among. An input from a link joins them only once it is changed. */
interface Place {
  problem: Descriptor;
  isLinked: boolean;
  /** The keystroke that made the text, if one did. */
  keystroke?: Typing['keystroke'];
}

const isValidDraft = (draft: Draft) => isValid(textOf(draft.input) ?? '');

export function createInputs(store: Store) {
  const workspaces = new Map(PROBLEMS.map((problem) => [problem, createWorkspace(store, problem)]));
  const workspaceOf = (problem: Descriptor) => workspaces.get(problem) as Workspace;
  const lastProblem = kept<string>(store.own, 'tab', '', isText);
  const firstProblem = PROBLEMS.find(({ id }) => id === lastProblem.current.value) ?? PROBLEMS[0];

  const place = signal<Place>({ problem: firstProblem, isLinked: false });
  const screen = createScreen(open(given({ text: '' }), firstProblem));
  const workspace = computed(() => workspaceOf(place.value.problem));
  const drafts = computed(() => {
    const own = workspace.value.drafts.value;
    return place.value.isLinked ? pushed(own, screen.opened.value.draft) : own;
  });
  const listeners: (() => void)[] = [];

  function show(opened: Opened, look: Look, at: Place): void {
    batch(() => {
      place.value = at;
      screen.show(opened, look);
    });
  }

  function showOwn(opened: Opened, look: Look, at: Omit<Place, 'isLinked'>): void {
    show(opened, look, { ...at, isLinked: false });
    if (at.problem.id !== lastProblem.current.value) lastProblem.set(at.problem.id);
    for (const listener of listeners) listener();
  }

  /** The look goes on through a small change, but an output was printed for the old text. */
  const continuedLook = (): Look => ({ ...screen.look.value, motion: undefined, output: undefined });

  /** A text for another problem goes to that one, and leaves this one's drafts as they were before it. */
  function change(next: Draft, look: Look, before: Drafts, after = pushed(before, next), typing?: Typing): void {
    const opened = open(next, place.value.problem);
    const stays = opened.problem === place.value.problem;
    batch(() => {
      if (stays) {
        workspace.value.setDrafts(after);
      } else {
        const target = workspaceOf(opened.problem);
        const mended = beforeUnfinished(before, isValidDraft);
        if (!place.value.isLinked && mended !== before) workspace.value.setDrafts(mended);
        target.setDrafts(pushed(target.drafts.value, next));
      }
      const startsAnew = !stays && !!typing;
      showOwn(opened, startsAnew ? FIRST_LOOK : look, { problem: opened.problem, keystroke: typing?.keystroke });
    });
  }

  function type(text: string): void {
    const { draft, text: old, error } = screen.opened.value;
    const typing = typingBetween(old, text);
    const next: Draft = { input: { text }, case: typing.keepsMost ? draft.case : 0, origin: 'typed' };
    const before = typing.keepsMost ? passing(drafts.value) : drafts.value;
    const isRun = typing.keystroke === place.value.keystroke && typing.keystroke !== 'replaces';
    // A run of keystrokes through texts that cannot be read yet is one step for Undo.
    const after = typing.keystroke && isRun && error ? { ...before, present: next } : pushed(before, next);
    const look = typing.keystroke ? { ...continuedLook(), tool: undefined } : FIRST_LOOK;
    change(next, look, before, after, typing);
  }

  /** Undo and Redo stay within the problem, and across a small change keep the place and the open tool. */
  function travel(to: Drafts, later: Draft): void {
    if (to === drafts.value) return;
    const { problem } = place.value;
    const opened = openUnder(to.present, problem);
    const isSmall = later.origin === 'edited' || !!typingBetween(screen.text.value, opened.text).keystroke;
    const left = screen.lookLeftAt(to.present.input) ?? FIRST_LOOK;
    batch(() => {
      workspace.value.setDrafts(to);
      showOwn(opened, isSmall ? { ...continuedLook(), output: left.output } : left, { problem });
    });
  }

  function ownDraftOf(problem: Descriptor): [Opened, Look] {
    const own = workspaceOf(problem);
    if (isBlank(own.drafts.value.present)) own.setDrafts(pushed(own.drafts.value, own.example));
    const { present } = own.drafts.value;
    const isOnScreen = present.input === screen.opened.value.draft.input;
    return [
      openUnder(present, problem),
      isOnScreen ? screen.look.value : (screen.lookLeftAt(present.input) ?? FIRST_LOOK),
    ];
  }

  const inputs = {
    isLinked: computed(() => place.value.isLinked),
    isKept: computed(() => place.value.isLinked || workspace.value.isKept.value),
    isUntouched: computed(() => !place.value.isLinked && workspace.value.isUntouched.value),
    canUndo: computed(
      () => drafts.value.past.length > 0 && !(place.value.isLinked && workspace.value.isUntouched.value),
    ),
    canRedo: computed(() => drafts.value.future.length > 0),
    /** The learner's program for a problem, in this tab. */
    codeOf: (problem: Descriptor) => workspaceOf(problem).code,

    type,
    /** Puts another input in place, in a way that Undo takes back. */
    replace: (input: Input, look: Partial<Look> = {}) => change(given(input), { ...FIRST_LOOK, ...look }, drafts.value),
    openFile(text: string, fileName: string): void {
      change({ input: { text }, case: 0, origin: 'typed', fileName }, FIRST_LOOK, drafts.value);
    },
    /** A change made on the stage. */
    edit(text: string): void {
      const { draft, case: chosen } = screen.opened.value;
      const before = draft.origin === 'edited' ? passing(drafts.value) : drafts.value;
      change({ input: { text }, case: chosen, origin: 'edited' }, continuedLook(), before);
    },
    pickCase: (chosen: number) => change({ ...screen.opened.value.draft, case: chosen }, FIRST_LOOK, drafts.value),
    undo: () => travel(undone(drafts.value), drafts.value.present),
    redo: () => travel(redone(drafts.value), redone(drafts.value).present),
    openProblem: (problem: Descriptor) => showOwn(...ownDraftOf(problem), { problem }),

    /** The address bar's ways in, which `onOwnInput` does not report. */
    showDraft: (problem = place.value.problem) => show(...ownDraftOf(problem), { problem, isLinked: false }),
    showLinked: (opened: Opened, look: Look) => show(opened, look, { problem: opened.problem, isLinked: true }),
    onOwnInput: (listener: () => void) => listeners.push(listener),
  };
  return { screen, inputs };
}
