// A die's net to cut out, drawn in millimetres. Solid lines are cut, and dashed ones folded.
import type { Square } from '../../../problems/question';
import { type Tab, tabsOf } from './tabs';

/** Four squares and a tab fit across A4 and Letter. */
const SIDE = 40;
const TAB = 8;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

const centreOf = ({ column, row }: Square) => [(column + 0.5) * SIDE, (row + 0.5) * SIDE] as const;

function squarePoints(square: Square): string {
  const [x, y] = centreOf(square);
  return CORNERS.map(([across, down]) => `${x + (across * SIDE) / 2},${y + (down * SIDE) / 2}`).join(' ');
}

function tabPoints({ square, way: [across, down] }: Tab): string {
  const [x, y] = centreOf(square);
  const point = (out: number, along: number) => `${x + across * out + down * along},${y + down * out + across * along}`;
  const half = SIDE / 2;
  return [point(half, -half), point(half + TAB, TAB - half), point(half + TAB, half - TAB), point(half, half)].join(
    ' ',
  );
}

/** Each square draws its upper and left edge, so that no two dashed lines lie on each other. */
function folds(net: Square[]): string {
  const has = (column: number, row: number) => net.some((square) => square.column === column && square.row === row);
  return net
    .map(({ column, row }) => {
      const corner = `M${column * SIDE} ${row * SIDE}`;
      return (has(column, row - 1) ? `${corner}h${SIDE}` : '') + (has(column - 1, row) ? `${corner}v${SIDE}` : '');
    })
    .join('');
}

export function PaperDie({ net, label }: { net: Square[]; label: string }) {
  const margin = TAB + 1;
  const extent = (axis: 'column' | 'row') => (Math.max(...net.map((square) => square[axis])) + 1) * SIDE + 2 * margin;
  const [width, height] = [extent('column'), extent('row')];
  const tabs = tabsOf(net).map(tabPoints);
  const pieces = [...net.map(squarePoints), ...tabs];
  return (
    <svg
      class="paper-die"
      role="img"
      aria-label={label}
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`${-margin} ${-margin} ${width} ${height}`}
    >
      {/* The pieces are outlined and then painted over, which leaves the outline of the whole. */}
      {pieces.map((points) => (
        <polygon key={points} class="cut" points={points} />
      ))}
      {pieces.map((points) => (
        <polygon key={points} class={tabs.includes(points) ? 'tab' : 'face'} points={points} />
      ))}
      <path class="fold-line" d={folds(net)} />
      {net.map((square) => {
        const [x, y] = centreOf(square);
        return (
          <g key={square.name} transform={`translate(${x} ${y})`}>
            <text y={-13} font-size={4.5}>
              {square.name}
            </text>
            <text y={8} font-size={20} font-weight={700} text-decoration={square.value === 6 ? 'underline' : undefined}>
              {square.value}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
