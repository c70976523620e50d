// Looks for a 1,000 × 1,000 map of 23288 with a very long cycle. Random maps repeat early.
//
// A 0 always turns the die clockwise and a 9 always anticlockwise, so each acts as a diagonal
// mirror. Mirrors that form a spanning tree lead the die round the whole tree, over every cell.
// A few cells of 1 to 6 then splice together the laps that differ only in how the die stands.
import { engine } from './rig';

const SIDE = 1000;
const TRIES = 120;

function treeOfMirrors(): number[] {
  const parents = Array.from({ length: (SIDE + 1) ** 2 }, (_, corner) => corner);
  const root = (corner: number): number => {
    let at = corner;
    while (parents[at] !== at) at = parents[at] = parents[parents[at] ?? at] ?? at;
    return at;
  };
  return Array.from({ length: SIDE * SIDE }, (_, cell) => {
    const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
    if (Math.min(row, column) === 0 || Math.max(row, column) === SIDE - 1) return 0;
    const lean = (row + column) % 2;
    const [upper, lower] = [root(row * (SIDE + 1) + column + lean), root((row + 1) * (SIDE + 1) + column + 1 - lean)];
    parents[lower] = upper;
    return upper === lower ? 0 : 9;
  });
}

function cycleLength(text: string): number {
  const run = new engine.Run(text);
  const step = run.step(0);
  run.free();
  return step.kind === 'scoring' ? (step.cycle?.length ?? 0) : 0;
}

export function longCycle(): { text: string; length: number } {
  const cells = treeOfMirrors();
  const rows = Array.from({ length: SIDE }, (_, row) => cells.slice(row * SIDE, (row + 1) * SIDE).join(' '));
  const first = `${SIDE} ${SIDE} ${10 ** 15}\n${rows.join('\n')}\n`;
  let best = { text: first, length: cycleLength(first) };
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const at = { row: (attempt * 373) % SIDE, column: (attempt * 619) % SIDE };
    const text = engine.editInput(best.text, 0, { cell: { at, value: 1 + (attempt % 6) } }) ?? first;
    const length = cycleLength(text);
    if (length > best.length) best = { text, length };
  }
  return best;
}
