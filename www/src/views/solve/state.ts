// A solution running in step with the stage: its current lines, and the ways to move through it.
import { batch, computed, effect, signal } from '@preact/signals';
import { cueOfBeat, nextPosition, type RunPosition, visitsOfBeat } from '../../problems/solving/positions';
import type { Passage, Solution } from '../../problems/solving/solution';
import type { Page } from '../../state/page';

export type Solving = ReturnType<typeof createSolving>;

export function createSolving({ screen, tracks, player, navigation }: Page, solution: Solution) {
  // For a moment after a change of problem, the stage has a step that this solution knows nothing of.
  const problem = screen.problem.peek();
  const whole = computed(() => (screen.problem.value === problem ? tracks.right.whole.value : undefined));
  const beat = computed(() => Math.min(tracks.time.value.beat, (whole.value?.beats.length ?? 1) - 1));
  const visits = computed(() => whole.value && visitsOfBeat(solution, whole.value, beat.value, tracks.right.search));
  const searched = computed(() => visits.value && screen.searched.value);

  const cue = computed(() => {
    if (visits.value && searched.value !== undefined) return solution.search?.cue(visits.value, searched.value);
    return whole.value && cueOfBeat(solution, whole.value, beat.value, screen.lastStep.value);
  });

  /** A passage that was looked for in vain. It is told of until the run moves on. */
  const miss = signal<{ passage: Passage; at: unknown } | undefined>(undefined);

  function setSearched(count: number | undefined): void {
    batch(() => {
      player.goTo(tracks.step.value, beat.value);
      screen.update({ searched: count });
    });
  }

  function goTo(position: RunPosition): void {
    if (position.tower !== whole.value?.tower) screen.update({ pass: position.tower });
    if (position.searched === undefined) {
      player.playStep(position.step, position.beat, position.beat);
    } else {
      player.goTo(position.step, position.beat);
      screen.update({ searched: position.searched });
    }
  }

  function goToNext(passage: Passage): void {
    const run = screen.run.value;
    if (!run || !whole.value) return;
    const here = { tower: whole.value.tower, step: tracks.step.value, beat: beat.value, searched: searched.value };
    const position = nextPosition(solution, run, here, passage);
    batch(() => {
      if (position) goTo(position);
      else player.pause();
      miss.value = position ? undefined : { passage, at: cue.value };
    });
  }

  /** The programs try every tower from the first, so that is how they play here. Returns the way out. */
  function enter(): () => void {
    const { towers = [] } = solution;
    player.setPasses(towers);
    const stop = effect(() => {
      const { pass, tower = towers[0] } = screen.viewState.value;
      const isShown = navigation.activity.value === 'solve' && screen.problem.value === problem;
      if (isShown && tower && !pass) screen.update({ pass: tower });
    });
    return () => {
      stop();
      player.setPasses([]);
    };
  }

  return {
    enter,
    solution,
    cue,
    /** The visits of the current beat's search, and how many have been made by hand. */
    visits,
    searched,
    missed: computed(() => (miss.value?.at === cue.value ? miss.value?.passage : undefined)),

    goToNext,
    beginSearch: () => setSearched(0),
    endSearch: () => setSearched(undefined),
    forward(): void {
      if (searched.value === undefined) player.beatForward();
      else setSearched(searched.value === visits.value?.length ? undefined : searched.value + 1);
    },
    back(): void {
      if (searched.value) setSearched(searched.value - 1);
      else player.beatBack();
    },
  };
}
