import { type Die, dieOf, type StackingStep, type Tower } from '../../../../common/engine';

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;

/** Their slots in the net: the row B C D E, with A above C and F below it. */
export const BY_LETTER = { A: [1, 0], B: [0, 1], C: [1, 1], D: [2, 1], E: [3, 1], F: [1, 2] } as const;

/** The colour of each letter: A and F share a hue, as do B and D, and C and E. */
export const LETTER_COLOURS = [0, 2, 4, 3, 5, 1];

/** `net` holds the die's values on faces A to F. */
export const coloursOf = (die: Die, net: readonly number[]) =>
  dieOf((face) => LETTER_COLOURS[net.indexOf(die[face])] ?? Number.NaN);

/** The values of a die's three pairs of opposite faces. */
export const oppositePairs = ({ top, bottom, south, north, east, west }: Die): [number, number][] => [
  [top, bottom],
  [south, north],
  [east, west],
];

/** The tower that the viewer picked, or else the one that gives the answer. */
export const watchedTower = ({ towers, best }: StackingStep, picked: number | undefined) =>
  towers.find((tower) => tower.firstBottom === (picked ?? best)) as Tower;

/** A tower's sum as it stands before or after this step's die is counted. */
export const sumOf = ({ sum, placement }: Tower, counted: boolean) => (counted ? sum : sum - (placement?.counted ?? 0));
