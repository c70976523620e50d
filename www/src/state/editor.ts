// Changing the input from the stage. Each change goes through the text, so the two always agree.
import { batch, computed } from '@preact/signals';
import { type Direction, type Edit, editInput, type Point } from '../../../common/engine';
import { endOf } from '../problems/timeline';
import type { Target } from '../scene/shapes';
import type { Inputs } from './inputs';
import type { Player } from './player';
import type { Screen } from './screen';
import type { Tracks } from './tracks';

export function createEditor(screen: Screen, inputs: Inputs, tracks: Tracks, player: Player) {
  const tool = computed(() => screen.run.value && screen.viewState.value.tool);

  /** Opens the value tool, or moves it to another cell or face. */
  function select(at: Point): void {
    const returnTo = tool.value?.kind === 'value' ? tool.value.returnTo : endOf(tracks.step.value);
    const step = screen.problem.value.editing.shownAt(at) ?? returnTo.step;
    screen.update({ tool: { kind: 'value', at, returnTo }, time: endOf(step), motion: undefined });
  }

  function apply(edit: Edit): void {
    const text = editInput(screen.text.value, screen.opened.value.case, edit);
    if (text !== undefined && text !== screen.text.value) inputs.edit(text);
  }

  return {
    tool,

    select,
    startRolling(): void {
      screen.update({ tool: { kind: 'roll' }, time: endOf(screen.lastStep.value), motion: undefined });
    },
    close(): void {
      if (tool.value?.kind === 'value') screen.update({ time: tool.value.returnTo });
      screen.update({ tool: undefined });
    },
    apply,
    roll(direction: Direction): void {
      batch(() => {
        apply({ roll: direction });
        player.playStep(screen.lastStep.value);
      });
    },
    /** Looking does not edit: a tap selects only while the value tool is open. */
    tap(target: Target): void {
      const run = screen.run.value;
      if (run && tool.value?.kind === 'value') select(screen.problem.value.editing.pointOf(target, run));
      else if ('tower' in target) screen.update({ tower: target.tower });
    },
  };
}
