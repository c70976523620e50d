// Puts a known mistake beside the right rules, at the place where the two part.
import { batch } from '@preact/signals';
import { problemFacts, tellingInput } from '../../../common/engine';
import { PROBLEMS } from '../problems';
import { partingOf } from '../problems/differences';
import type { Parts } from './page';

export type Comparison = ReturnType<typeof createComparison>;

export function createComparison({ screen, inputs, player, settings }: Parts) {
  /** A small input on which a mistake shows, whichever problem it belongs to. */
  function exampleOf(id: string): string | undefined {
    const editions = [screen.edition.value, ...PROBLEMS.map((problem) => problem.id)];
    const owner = editions.find((edition) => problemFacts(edition).mistakes.includes(id));
    return owner && tellingInput(owner, [id]);
  }

  function part(id: string): { step: number; beat?: number | undefined } {
    screen.setMistake(id);
    const run = screen.run.value;
    const rival = screen.rival.value;
    const step = run?.firstDivergence(id);
    if (!run || !rival || step === undefined) return { step: 0 };
    const { tower, beat } = partingOf(run, rival, step, screen.problem.value, settings.words.value);
    screen.update({ tower });
    return { step, beat };
  }

  function watch(id: string): void {
    batch(() => {
      const { step, beat } = part(id);
      player.playStep(step, 0, beat);
    });
  }

  return {
    exampleOf,
    /** Plays up to the beat that differs, and stops there. */
    watch,
    /** Goes there at once, as a link does. */
    goToParting(id: string): void {
      const { step, beat } = part(id);
      player.goTo(step, beat);
    },
    watchOnExample(id: string): void {
      inputs.replace({ text: exampleOf(id) ?? '' });
      watch(id);
    },
    end: () => screen.setMistake(undefined),
  };
}
