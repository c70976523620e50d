import { problemFacts, tellingInput } from '../engine';
import { PROBLEMS } from '../problems';
import { problem, replaceInput, run, traits } from './input';
import { playStep } from './playback';
import { words } from './settings';
import { mistake, tower } from './view';

export function describeMistake(id: string): { title: string; explanation: string } {
  const all: Record<string, [string, string]> = words.value[traits.value.kind].mistakes;
  const [title, explanation] = all[id] ?? [id, ''];
  return { title, explanation };
}

/** A small input on which a mistake shows, whichever problem it belongs to. */
export function exampleOf(id: string): string | undefined {
  const owner = [problem.value, ...PROBLEMS].find((known) => problemFacts(known).mistakes.includes(id));
  return owner && tellingInput(owner, [id]);
}

/** Of the towers that a mistake has changed by this step, the winning one if it is among them. */
function changedTower(id: string, index: number): number | undefined {
  const other = run.value?.mistaken(id);
  const [right, wrong] = [run.value?.step(index), other?.step(index)];
  other?.free();
  if (right?.kind !== 'stacking' || wrong?.kind !== 'stacking') return undefined;
  const look = ({ tried, sum, placement }: (typeof right.towers)[number]) => `${tried} ${sum} ${placement?.placed.top}`;
  const changed = right.towers.filter((own, place) => look(own) !== look(wrong.towers[place] ?? own));
  return (changed.find((own) => own.firstBottom === right.best) ?? changed[0])?.firstBottom;
}

/** Puts a mistake beside the right rules, at the step where the two part. */
export function compareWith(id: string): number {
  const step = run.value?.firstDivergence(id) ?? 0;
  [mistake.value, tower.value] = [id, changedTower(id, step)];
  return step;
}

export const watchMistake = (id: string) => playStep(compareWith(id));

export function watchOnExample(id: string): void {
  replaceInput({ text: exampleOf(id) ?? '' });
  watchMistake(id);
}
