// The input on screen and how it is being viewed. This is the one owner of their runs.
import { batch, computed, signal } from '@preact/signals';
import { problemFacts, type Run } from '../../../common/engine';
import type { LinkFault } from '../../../common/links/link';
import type { Input } from '../../../common/links/page-state';
import { endOf } from '../problems/timeline';
import type { Camera } from '../scene/camera';
import type { Opened } from './opened';
import { INITIAL_VIEW_STATE, type ViewState } from './view-state';

/** Why a link or a file was not opened. */
export type Refusal = LinkFault | 'fileTooLarge' | 'unreadableFile' | 'notText';

export type Screen = ReturnType<typeof createScreen>;

export function createScreen(first: Opened) {
  const opened = signal(first);
  const viewState = signal(INITIAL_VIEW_STATE);
  const rival = signal<Run | undefined>(undefined);
  const refusal = signal<Refusal | undefined>(undefined);
  const awaited = signal<Promise<unknown> | undefined>(undefined);
  /** So that coming back to an input comes back to the place in it. */
  const leftAt = new WeakMap<Input, ViewState>();

  const run = computed(() => (refusal.value ? undefined : opened.value.run));
  const summary = computed(() => run.value && opened.value.summary);
  const edition = computed(() => opened.value.summary?.problem ?? opened.value.problem.id);
  const knownMistakes = computed(() => problemFacts(edition.value).mistakes);
  const mistake = computed(() => knownMistakes.value.find((id) => id === viewState.value.mistake));

  function replace(nextOpened: Opened, nextViewState: ViewState): void {
    const leftRun = nextOpened === opened.value ? undefined : opened.value.run;
    const leftRival = rival.value;
    batch(() => {
      opened.value = nextOpened;
      viewState.value = nextViewState;
      rival.value = mistake.value === undefined ? undefined : nextOpened.run?.mistaken(mistake.value);
    });
    leftRun?.free();
    leftRival?.free();
  }

  function update(change: Partial<Omit<ViewState, 'mistake'>>): void {
    viewState.value = { ...viewState.value, ...change };
  }

  return {
    opened: computed(() => opened.value),
    viewState: computed(() => viewState.value),
    text: computed(() => opened.value.text),
    problem: computed(() => opened.value.problem),
    /** As the engine names it, which tells the Codetree edition from 23288. */
    edition,
    run,
    summary,
    lastStep: computed(() => summary.value?.steps ?? 0),
    refusal: computed(() => refusal.value),
    isBusy: computed(() => !!awaited.value),
    knownMistakes,
    mistake,
    /** The input as played with the mistake. */
    rival: computed(() => run.value && rival.value),
    camera: computed(() => viewState.value.camera),
    tower: computed(() => {
      const { pass, tower } = viewState.value;
      return pass === 'best' ? undefined : (pass ?? tower);
    }),
    isUnfolded: computed(() => viewState.value.isUnfolded),
    output: computed(() => viewState.value.output),
    answer: computed(() => viewState.value.answer),
    searched: computed(() => viewState.value.searched),

    viewStateLeftAt: (input: Input) => leftAt.get(input),
    show(next: Opened, nextViewState: ViewState): void {
      const { step, beat } = viewState.value.time;
      leftAt.set(opened.value.draft.input, {
        ...viewState.value,
        // A die that was left in the air would hang there on the way back.
        time: endOf(step, beat),
        motion: undefined,
        tool: undefined,
        searched: undefined,
        pass: undefined,
      });
      batch(() => {
        refusal.value = undefined;
        awaited.value = undefined;
        replace(next, nextViewState);
      });
    },
    update,
    setCamera: (camera: Camera) => update({ camera }),
    setOutput: (output: string | undefined) => update({ output }),
    setAnswer: (answer: ViewState['answer']) => update({ answer }),
    pickTower: (tower: number) => update(viewState.value.pass ? { pass: tower } : { tower }),
    setMistake: (id: string | undefined) => replace(opened.value, { ...viewState.value, mistake: id, tool: undefined }),
    /** The text stays as it was. */
    refuse(reason: Refusal | undefined): void {
      batch(() => {
        refusal.value = reason;
        update({ motion: undefined });
      });
    },

    /** Waits for a file or a link, and drops it if another input has come meanwhile. */
    async unlessOvertaken<T>(arriving: Promise<T>, arrive: (result: T) => void): Promise<void> {
      awaited.value = arriving;
      const result = await arriving;
      if (awaited.value !== arriving) return;
      batch(() => {
        awaited.value = undefined;
        arrive(result);
      });
    },
  };
}
