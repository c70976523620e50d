// The net before and after a step's roll, with the faces that moved marked.
import { type Die, FACES, type Face, sourcesOf } from '../../../../../checker/engine';
import { momentAt } from '../../../problems';
import { endOf } from '../../../problems/timeline';
import { BY_SIDE } from '../../../scene/Net';
import { FONT_FAMILY } from '../../../scene/paint';
import { css, paletteFor } from '../../../scene/palette';
import { blankCanvas, blobOf } from './picture';
import { escaped, type Subject } from './subject';

const CELL = 76;
const MARGIN = 24;
const GAP = 130;
const TOP = 52;
const WIDTH = 2 * (MARGIN + 3 * CELL) + GAP;
const HEIGHT = TOP + 4 * CELL + 52;
const PNG_SCALE = 2;

const text = (x: number, y: number, size: number, content: string) =>
  `<text x="${x}" y="${y}" font-size="${size}">${escaped(content)}</text>`;

/** `sourceOf` names the side that each value came from. */
function net(
  { order, firstSlot, words }: Subject,
  left: number,
  die: Die,
  moved: Face[],
  sourceOf?: (face: Face) => Face,
) {
  const { die: accent, tile, muted } = paletteFor(false, false);
  const slotOf = (face: Face) => order.indexOf(face) + firstSlot;
  return FACES.map((face) => {
    const [column, row] = BY_SIDE[face];
    const x = left + column * CELL;
    const y = TOP + row * CELL;
    const hasMoved = moved.includes(face);
    const style = hasMoved
      ? `fill="#e4e6ff" stroke="${css(accent)}" stroke-width="3"`
      : `fill="${css(tile)}" stroke="${css(muted)}"`;
    return [
      `<rect x="${x + 3}" y="${y + 3}" width="${CELL - 6}" height="${CELL - 6}" rx="9" ${style}/>`,
      text(x + CELL / 2, y + 19, 10, `[${slotOf(face)}] ${words.common.faces[face]}`),
      text(x + CELL / 2, y + 49, 28, String(die[face])),
      hasMoved && sourceOf ? text(x + CELL / 2, y + 66, 11, `← [${slotOf(sourceOf(face))}]`) : '',
    ].join('');
  }).join('\n');
}

export function netsAsSvg(subject: Subject): string {
  const { run, from, tower, words, share } = subject;
  const { beats } = momentAt(run, endOf(from), tower);
  const beat = beats.find(({ turns }) => turns.length > 0) ?? beats[0];
  const motions = beat.turns.map(({ motion }) => motion);
  const sourceOf = (face: Face) => motions.reduceRight((later, motion) => sourcesOf(motion)(later), face);
  const moved = FACES.filter((face) => sourceOf(face) !== face);
  const right = MARGIN + 3 * CELL + GAP;
  const parts = [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(MARGIN + 1.5 * CELL, 34, 17, share.before),
    text(right + 1.5 * CELL, 34, 17, share.after),
    net(subject, MARGIN, beat.from, moved),
    net(subject, right, beat.turns.at(-1)?.to ?? beat.from, moved, sourceOf),
    text(WIDTH / 2, TOP + 1.6 * CELL, 36, '→'),
    ...motions.map((motion, index) =>
      text(WIDTH / 2, TOP + 2.3 * CELL + 20 * index, 14, words.common.assignments(motion)),
    ),
    text(WIDTH / 2, HEIGHT - 18, 14, moved.length > 0 ? share.movedFaces(from) : share.noRoll(from)),
  ];
  const style = `font-family='${FONT_FAMILY}' font-weight="600" text-anchor="middle" fill="#22212e"`;
  const size = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>\n${parts.join('\n')}\n</svg>\n`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { canvas, context } = blankCanvas(WIDTH * PNG_SCALE, HEIGHT * PNG_SCALE);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return blobOf(canvas);
}
