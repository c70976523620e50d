// Where a cross of six squares needs tabs: one for each of the seven seams that folding it leaves.
import type { Square } from '../../../problems/question';

/** An edge of a square, by the way that leads out over it. */
export interface Tab {
  square: Square;
  way: readonly [across: number, down: number];
}

const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The two arms take a tab on every free edge, and the row of four takes one at its first end. */
export function tabsOf(net: Square[]): Tab[] {
  const has = (column: number, row: number) => net.some((square) => square.column === column && square.row === row);
  const isInRowOfFour = (square: Square) =>
    (['column', 'row'] as const).some((axis) => net.filter((other) => other[axis] === square[axis]).length === 4);
  const first = net.find(isInRowOfFour);
  return net.flatMap((square) => {
    const { column, row } = square;
    const free = WAYS.filter(([across, down]) => !has(column + across, row + down));
    if (!isInRowOfFour(square)) return free.map((way) => ({ square, way }));
    const ends = free.filter(([across, down]) => square === first && has(column - across, row - down));
    return ends.map((way) => ({ square, way }));
  });
}
