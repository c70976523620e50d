// The edges of a cross of six squares. Folding it leaves seven seams, and each needs one tab.
import type { Square } from '../../../problems/question';

export interface Edge {
  square: Square;
  /** Leads out of the square over this edge. */
  way: readonly [across: number, down: number];
  kind: 'hinge' | 'tab' | 'cut';
}

const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The two arms take a tab on every free edge, and the row of four takes one at its first end. */
export function edgesOf(net: Square[]): Edge[] {
  const has = (column: number, row: number) => net.some((square) => square.column === column && square.row === row);
  const isInRowOfFour = (square: Square) =>
    (['column', 'row'] as const).some((axis) => net.filter((other) => other[axis] === square[axis]).length === 4);
  const first = net.find(isInRowOfFour);
  return net.flatMap((square) =>
    WAYS.flatMap((way): Edge[] => {
      const [across, down] = way;
      // Of the two squares at a hinge, the upper or left one lists it.
      if (has(square.column + across, square.row + down))
        return across + down > 0 ? [{ square, way, kind: 'hinge' }] : [];
      const isFirstEnd = square === first && has(square.column - across, square.row - down);
      return [{ square, way, kind: isFirstEnd || !isInRowOfFour(square) ? 'tab' : 'cut' }];
    }),
  );
}
