// What the solutions of the two rolling problems share: the array, `roll` and the direction arrays.
import type { Die, Direction, Face, Point } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import { NORMALS } from '../../scene/pose';
import type { Passage, Variable } from './solution';

/** The faces that `dice[0]` to `dice[5]` hold. */
const SLOTS: readonly Face[] = ['top', 'north', 'east', 'west', 'south', 'bottom'];

/** How a program numbers the directions. */
export interface Compass {
  directions: readonly Direction[];
  firstCode: number;
}

export const codeOf = ({ directions, firstCode }: Compass, direction: Direction) =>
  directions.indexOf(direction) + firstCode;

export const offsetOf = (direction: Direction): Point => ({
  row: NORMALS[direction][2],
  column: NORMALS[direction][0],
});

export function cellAhead({ row, column }: Point, direction: Direction): Point {
  const offset = offsetOf(direction);
  return { row: row + offset.row, column: column + offset.column };
}

export const diceVariable = (die: Die): Variable => ({ name: 'dice', value: SLOTS.map((face) => die[face]) });

export const directionVariable = (compass: Compass, direction: Direction): Variable => ({
  name: 'd',
  value: codeOf(compass, direction),
  sign: ARROWS[direction],
});

export const placeVariables = ({ row, column }: Point, firstIndex: number, prefix = ''): Variable[] => [
  { name: `${prefix}x`, value: row + firstIndex },
  { name: `${prefix}y`, value: column + firstIndex },
];

/** The way through `roll` for each direction. */
export const ROLLS: Record<Direction, Passage[]> = {
  east: ['faces', 'ifEast', 'east'],
  west: ['faces', 'ifEast', 'ifWest', 'west'],
  north: ['faces', 'ifEast', 'ifWest', 'ifNorth', 'north'],
  south: ['faces', 'ifEast', 'ifWest', 'ifNorth', 'south'],
};
