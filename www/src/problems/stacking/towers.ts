import type { StackingStep, Tower } from '../../../../checker/engine';

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;

/** The tower that the viewer picked, or else the one that gives the answer. */
export const watchedTower = ({ towers, best }: StackingStep, picked: number | undefined) =>
  towers.find((tower) => tower.firstBottom === (picked ?? best)) as Tower;

/** A tower's sum as it stands before or after this step's die is counted. */
export const sumOf = ({ sum, placement }: Tower, counted: boolean) => (counted ? sum : sum - (placement?.counted ?? 0));
