// The input on screen and the look at it. This is the one owner of their runs.
import { batch, computed, signal } from '@preact/signals';
import { problemFacts, type Run } from '../engine';
import type { LinkFault } from '../links/link';
import type { Input } from '../links/page-state';
import type { Camera } from '../scene/camera';
import { FIRST_LOOK, type Look } from './look';
import type { Opened } from './opened';

/** Why a link or a file was not opened. */
export type Refusal = LinkFault | 'fileTooLarge' | 'unreadableFile' | 'notText';

export type Screen = ReturnType<typeof createScreen>;

export function createScreen(first: Opened) {
  const opened = signal(first);
  const look = signal(FIRST_LOOK);
  const rival = signal<Run | undefined>(undefined);
  const refusal = signal<Refusal | undefined>(undefined);
  const awaited = signal<Promise<unknown> | undefined>(undefined);
  /** So that coming back to an input comes back to the place in it. */
  const leftAt = new WeakMap<Input, Look>();

  const run = computed(() => (refusal.value ? undefined : opened.value.run));
  const summary = computed(() => run.value && opened.value.summary);
  const edition = computed(() => opened.value.summary?.problem ?? opened.value.problem.id);
  const knownMistakes = computed(() => problemFacts(edition.value).mistakes);
  const mistake = computed(() => knownMistakes.value.find((id) => id === look.value.mistake));

  function replace(nextOpened: Opened, nextLook: Look): void {
    const leftRun = nextOpened === opened.value ? undefined : opened.value.run;
    const leftRival = rival.value;
    batch(() => {
      opened.value = nextOpened;
      look.value = nextLook;
      rival.value = mistake.value === undefined ? undefined : nextOpened.run?.mistaken(mistake.value);
    });
    leftRun?.free();
    leftRival?.free();
  }

  function changeLook(change: Partial<Omit<Look, 'mistake'>>): void {
    look.value = { ...look.value, ...change };
  }

  return {
    opened: computed(() => opened.value),
    look: computed(() => look.value),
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
    camera: computed(() => look.value.camera),
    tower: computed(() => look.value.tower),
    output: computed(() => look.value.output),
    answer: computed(() => look.value.answer),
    searched: computed(() => look.value.searched),

    lookLeftAt: (input: Input) => leftAt.get(input),
    show(next: Opened, nextLook: Look): void {
      leftAt.set(opened.value.draft.input, { ...look.value, motion: undefined, tool: undefined, searched: undefined });
      batch(() => {
        refusal.value = undefined;
        awaited.value = undefined;
        replace(next, nextLook);
      });
    },
    changeLook,
    setCamera: (camera: Camera) => changeLook({ camera }),
    setOutput: (output: string | undefined) => changeLook({ output }),
    setAnswer: (answer: Look['answer']) => changeLook({ answer }),
    /** Picking the watched tower again returns to the best one. */
    pickTower: (tower: number) => changeLook({ tower: tower === look.value.tower ? undefined : tower }),
    setMistake: (id: string | undefined) => replace(opened.value, { ...look.value, mistake: id, tool: undefined }),
    /** The text stays as it was. */
    refuse(reason: Refusal | undefined): void {
      batch(() => {
        refusal.value = reason;
        changeLook({ motion: undefined });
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
