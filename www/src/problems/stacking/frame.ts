// What every part of a picture of the towers is drawn from.
import type { StackingStep, Tower } from '../../../../common/engine';
import { ease } from '../../scene/motion';
import { faceText } from '../../scene/pose';
import { ARRIVAL } from '../moment';
import type { Shot } from '../shot';
import { sumOf, watchedTower } from './towers';
import { frameTowers, HOVER, type TowersView } from './view';

export interface Frame extends Shot<StackingStep> {
  view: TowersView;
  seen: StackingStep;
  rivalSeen: StackingStep | undefined;
  watched: Tower;
  /** The level of this step's die, from 0. */
  newest: number;
  /** Each goes from 0 to 1: that die comes into view, then drops onto its tower. */
  arrived: number;
  dropped: number;
  isCounted: boolean;
  /** What each of a tower's dice in view adds to its sum. */
  addends: (tower: Tower) => number[];
}

export function frameOf(shot: Shot<StackingStep>): Frame {
  const { moment, viewport, steps } = shot;
  const { index } = moment.step;
  const newest = Math.max(0, index - 1);
  // The first die is already waiting at the start.
  const arrived = index > 1 ? ease(moment.progress('arrive')) : 1;
  const adding = index ? moment.progress('add') : 0;
  const dropped = Math.min(1, adding / ARRIVAL) ** 2;
  // The view keeps room for a die in the air until the last one is down.
  const room = (HOVER + 0.15) * (index === steps ? 1 - ease(adding) : 1);
  const view = frameTowers(viewport, steps, newest + arrived + room, newest + dropped);
  const seen = shot.stepIn(view.window);
  const rivalSeen = shot.rivalStepIn?.(view.window);
  const watched = watchedTower(seen, watchedTower(moment.step, moment.tower).firstBottom);
  // A mistaken program may add another number than the one in front, and only that die's own step says so.
  const placings = rivalSeen ? watched.dice.map((_, offset) => shot.stepAt?.(seen.window.row + offset + 1)) : [];
  const addends = ({ dice, firstBottom }: Tower) =>
    dice.map(
      (die, offset) =>
        (placings[offset] && watchedTower(placings[offset], firstBottom).placement?.counted) ?? die.south,
    );
  return { ...shot, view, seen, rivalSeen, watched, newest, arrived, dropped, isCounted: adding >= ARRIVAL, addends };
}

export const rivalOf = ({ rivalSeen }: Frame, tower: Tower) => rivalSeen && watchedTower(rivalSeen, tower.firstBottom);

export const sumText = ({ isCounted }: Frame, tower: Tower) => (tower.tried ? faceText(sumOf(tower, isCounted)) : '✕');
