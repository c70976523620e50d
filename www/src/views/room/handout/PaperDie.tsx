// A die's net to cut out, drawn in millimetres. Solid lines are cut, and dashed ones folded.
import type { Square } from '../../../problems/question';
import { type Edge, edgesOf } from './edges';

/** Four squares and a tab fit across A4 and Letter. */
const SIDE = 40;
const HALF = SIDE / 2;
const TAB = 8;

const SOLID = { stroke: 'black', 'stroke-width': 0.5, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;
const DASHED = { ...SOLID, 'stroke-width': 0.25, 'stroke-dasharray': '2 1.5' };

const centreOf = ({ column, row }: Square) => [column * SIDE + HALF, row * SIDE + HALF] as const;

function EdgeLines({ square, way: [across, down], kind }: Edge) {
  const [x, y] = centreOf(square);
  const point = (out: number, along: number) => `${x + across * out + down * along},${y + down * out + across * along}`;
  const [from, to] = [point(HALF, -HALF), point(HALF, HALF)];
  const tab = [from, point(HALF + TAB, TAB - HALF), point(HALF + TAB, HALF - TAB), to];
  return (
    <>
      {kind === 'tab' && <polyline points={tab.join(' ')} fill="gainsboro" {...SOLID} />}
      <polyline points={`${from} ${to}`} {...(kind === 'cut' ? SOLID : DASHED)} />
    </>
  );
}

export function PaperDie({ net, label }: { net: Square[]; label: string }) {
  const margin = TAB + 1;
  const extent = (axis: 'column' | 'row') => (Math.max(...net.map((square) => square[axis])) + 1) * SIDE + 2 * margin;
  const [width, height] = [extent('column'), extent('row')];
  return (
    <svg
      text-anchor="middle"
      role="img"
      aria-label={label}
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`${-margin} ${-margin} ${width} ${height}`}
    >
      {edgesOf(net).map((edge, index) => (
        <EdgeLines key={index} {...edge} />
      ))}
      {net.map((square) => (
        <g key={square.name} transform={`translate(${centreOf(square)})`}>
          <text y={-13} font-size={4.5}>
            {square.name}
          </text>
          <text y={8} font-size={20} font-weight={700}>
            {square.value}
          </text>
        </g>
      ))}
    </svg>
  );
}
