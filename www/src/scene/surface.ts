// One face of a rounded cube as flat facets: a large one in the middle, and strips that bend halfway round its edges.
//
//   ┌┬─────┬┐   Each point is a corner of a smaller, sharp cube,
//   ├┼─────┼┤   pushed outwards by the radius of the edges.
//   ││     ││
//   ├┼─────┼┤
//   └┴─────┴┘
import { along, ORIGIN, unit, type Vec3 } from './vectors';

/** Vectors here count along the face's right, its down and its normal. */
export interface Vertex {
  /** Of the sharp cube, each part being 1 or −1. */
  corner: Vec3;
  outwards: Vec3;
}

interface Quad {
  vertices: Vertex[];
  normal: Vec3;
}

function quadsWith(strips: number): Quad[] {
  const bends = Array.from({ length: strips + 1 }, (_, strip) => Math.tan((strip / strips) * (Math.PI / 4)));
  const lines = [...bends.toReversed().map((bend) => ({ way: -1, bend })), ...bends.map((bend) => ({ way: 1, bend }))];
  const grid = lines.map((row) =>
    lines.map(
      (column): Vertex => ({
        corner: [column.way, row.way, 1],
        outwards: unit([column.way * column.bend, row.way * row.bend, 1]),
      }),
    ),
  );
  return grid.slice(1).flatMap((row, y) =>
    row.slice(1).map((_, x) => {
      const vertices = [grid[y]?.[x], grid[y]?.[x + 1], row[x + 1], row[x]].filter((vertex) => !!vertex);
      return { vertices, normal: unit(vertices.reduce((sum, { outwards }) => along(sum, outwards, 1), ORIGIN)) };
    }),
  );
}

const made: Quad[][] = [];

export function surfaceOf(strips: number): Quad[] {
  made[strips] ??= quadsWith(strips);
  return made[strips];
}
