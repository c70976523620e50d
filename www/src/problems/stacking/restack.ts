// The watched tower in the viewer's hand: its first die tips, and the dice above turn to match, one after another.
import { DIRECTIONS, type Die, FACES, type Motion } from '../../../../common/engine';
import { boxAround } from '../../scene/boxes';
import { ease, lerp } from '../../scene/motion';
import { afterTurn, centreHeight, type Pose } from '../../scene/pose';
import type { Grip } from '../../scene/shapes';
import type { Vec3 } from '../../scene/vectors';
import { RESTACK } from '../hand';
import type { Frame } from './frame';
import { coloursOf, watchedTower } from './towers';

const MOTIONS: Motion[] = [...DIRECTIONS, 'clockwise', 'anticlockwise'];

/** The fewest quarter turns that take a die from one lie to another. Three reach any; a mirror image has none. */
function turnsBetween(from: Die, to: Die): Motion[] {
  const ways = [{ die: from, turns: [] as Motion[] }];
  for (const { die, turns } of ways) {
    if (FACES.every((face) => die[face] === to[face])) return turns;
    if (turns.length === 3) continue;
    for (const motion of MOTIONS) ways.push({ die: afterTurn(die, motion), turns: [...turns, motion] });
  }
  return [];
}

/** How the die at a level lies now, given how it lies when nobody touches it. */
export function poseInHand({ moment, seen, view }: Frame, level: number, rest: Pose): Pose {
  const { push, restack } = moment.hand;
  if (push && !level) return { ...rest, motion: push.direction, t: push.t };
  if (!restack) return rest;
  const offset = level - seen.window.row;
  const first = level ? undefined : restack.first;
  const from = first?.die ?? watchedTower(seen, restack.from).dice[offset];
  const begins = Math.min(level - view.lowest, RESTACK.mostWaiting) * RESTACK.waitMs;
  const progress = ease(restack.ms, begins, begins + RESTACK.turnMs);
  if (!from || progress === 1) return rest;

  const begun: Motion[] = first?.motion ? [first.motion] : [];
  const turns = progress ? [...begun, ...turnsBetween(begun.reduce(afterTurn, from), rest.die)] : begun;
  const turned = lerp(first?.t ?? 0, turns.length, progress);
  const die = turns.slice(0, Math.floor(turned)).reduce(afterTurn, from);
  const colours = coloursOf(die, seen.nets[offset] ?? seen.net);
  return { die, colours, motion: turns[Math.floor(turned)], t: turned % 1 };
}

/** A die on its edge is taller, and lifts those above by this much. */
export const liftOf = (pose: Pose) => 2 * centreHeight(pose) - 1;

/** It follows the screen's directions, since from the front a tower shows no depth. */
export function gripOf({ view: { lens } }: Frame, centre: Vec3): Grip {
  const side = lens.scale;
  return {
    kind: 'grip',
    box: boxAround(lens.point(centre), side * 1.35),
    ways: { north: [0, -side], east: [side, 0], south: [0, side], west: [-side, 0] },
  };
}
