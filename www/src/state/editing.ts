// Changing the input from the stage. Each change goes through the text, so the two always agree.
import { batch, effect, signal } from '@preact/signals';
import { type Direction, type Edit, editInput, type Point } from '../engine';
import { watchedTower } from '../problems/stacking/towers';
import type { Target } from '../scene/shapes';
import { stepIndex } from './frame';
import { pick, replaceInput, run, source, traits } from './input';
import { goTo, lastStep, playing, playStep } from './playback';
import { mode, presenting, tower } from './view';

export type Editing = { tool: 'cell'; at: Point } | { tool: 'face'; die: number; face: number } | { tool: 'roll' };

export const editing = signal<Editing | undefined>(undefined);

/** Where the editor found the page, and where it has put it. Any other change closes the editor. */
let stepBefore = 0;
let held = { step: 0, text: '' };

/** 14499's cells change as it plays, so they are edited at step 0; a die at the step that places it. */
function stepFor(tool: Editing): number {
  if (tool.tool === 'cell') return traits.value.obeysCommands ? 0 : stepBefore;
  return tool.tool === 'face' ? tool.die + 1 : lastStep.value;
}

function hold(tool: Editing): void {
  batch(() => {
    goTo(stepFor(tool));
    held = { step: stepIndex.value, text: source.value.text };
    editing.value = tool;
  });
}

export function startEditing(tool: Editing): void {
  if (!editing.value) stepBefore = stepIndex.value;
  hold(tool);
}

export function stopEditing(): void {
  if (editing.value?.tool !== 'roll') goTo(stepBefore);
  editing.value = undefined;
}

export function applyEdit(edit: Edit): void {
  const [tool, text] = [editing.value, editInput(source.value.text, pick.value, edit)];
  if (text === undefined || !tool) return;
  replaceInput({ text }, { picked: pick.value });
  hold(tool);
}

export function rollByHand(direction: Direction): void {
  applyEdit({ roll: direction });
  playStep(lastStep.value);
}

export const canEdit = () => mode.value === 'watch' && !presenting.value;

export function clickTarget(target: Target): void {
  if ('cell' in target) {
    if (canEdit() && editing.value?.tool !== 'roll') startEditing({ tool: 'cell', at: target.cell });
    return;
  }
  const step = run.value?.step(target.level + 1);
  if (step?.kind !== 'stacking') return;
  if (target.tower !== watchedTower(step, tower.value).firstBottom) tower.value = target.tower;
  else if (canEdit()) startEditing({ tool: 'face', die: target.level, face: step.net.indexOf(target.value) });
}

export const closeEditorWhenLeft = () =>
  effect(() => {
    const tool = editing.value;
    const movedOn = tool && tool.tool !== 'roll' && stepIndex.value !== held.step;
    if (tool && (movedOn || playing.value || !canEdit() || source.value.text !== held.text)) editing.value = undefined;
  });
