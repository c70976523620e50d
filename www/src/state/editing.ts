// Changing the input from the stage. Each change goes through the text, so the two always agree.
import { effect, signal } from '@preact/signals';
import { type Direction, type Edit, editInput, type Point } from '../engine';
import type { Target } from '../scene/shapes';
import { stepIndex } from './frame';
import { pick, replaceInput, run, source } from './input';
import { goTo, lastStep, playing, playStep } from './playback';
import { mode, presenting, tower } from './view';

export type Editing = { tool: 'cell'; at: Point } | { tool: 'face'; die: number; face: number } | { tool: 'roll' };

export const editing = signal<Editing | undefined>(undefined);

/** A cell is edited as the input has it, at step 0, and a die at the step that places it. */
const stepFor = (tool: Editing) => (tool.tool === 'roll' ? lastStep.value : tool.tool === 'face' ? tool.die + 1 : 0);

/** The text as the editor last left it. Any other change closes the editor. */
let editedText = '';

export function startEditing(tool: Editing): void {
  editedText = source.value.text;
  editing.value = undefined;
  goTo(stepFor(tool));
  editing.value = tool;
}

export function stopEditing(): void {
  editing.value = undefined;
}

export function applyEdit(edit: Edit): void {
  const [tool, text] = [editing.value, editInput(source.value.text, pick.value, edit)];
  if (text === undefined || !tool) return;
  replaceInput({ text }, { picked: pick.value });
  startEditing(tool);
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
  const watched = tower.value ?? step.best;
  if (target.tower !== watched) tower.value = target.tower;
  else if (canEdit()) startEditing({ tool: 'face', die: target.level, face: step.net.indexOf(target.value) });
}

export const closeEditorWhenLeft = () =>
  effect(() => {
    const tool = editing.value;
    const movedOn = tool && tool.tool !== 'roll' && stepIndex.value !== stepFor(tool);
    if (tool && (movedOn || playing.value || !canEdit() || source.value.text !== editedText)) stopEditing();
  });
