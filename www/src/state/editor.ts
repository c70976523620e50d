// Changing the input from the stage. Each change goes through the text, so the two always agree.
import { computed } from '@preact/signals';
import { type Edit, editInput, type Point } from '../../../common/engine';
import { endOf } from '../problems/timeline';
import type { Editable } from '../scene/shapes';
import type { Parts } from './page';

export type Editor = ReturnType<typeof createEditor>;

export function createEditor({ screen, inputs, tracks }: Parts) {
  const tool = computed(() => screen.run.value && screen.viewState.value.tool);

  /** Opens the value tool, or moves it to another cell or face. */
  function select(at: Point): void {
    const returnTo = tool.value?.returnTo ?? endOf(tracks.step.value);
    const step = screen.problem.value.editing.shownAt(at) ?? returnTo.step;
    screen.update({ tool: { at, returnTo }, time: endOf(step), motion: undefined });
  }

  /** False where that changes nothing. */
  function apply(edit: Edit): boolean {
    const text = editInput(screen.text.value, screen.opened.value.case, edit);
    const isChange = text !== undefined && text !== screen.text.value;
    if (isChange) inputs.edit(text);
    return isChange;
  }

  return {
    tool,

    select,
    close(): void {
      if (tool.value) screen.update({ time: tool.value.returnTo, tool: undefined });
    },
    apply,
    tap(target: Editable): void {
      if (screen.run.value) select(screen.problem.value.editing.pointOf(target, screen.run.value));
    },
  };
}
