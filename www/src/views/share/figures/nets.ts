// The net before a step, after its roll, and after whatever else in the step changes a face.
import { FACES, type Face, sourcesOf } from '../../../../../common/engine';
import { momentAt, nameOfBeat } from '../../../problems';
import { endOf } from '../../../problems/timeline';
import { BY_SIDE } from '../../../scene/net-layout';
import { blankCanvas, FONT_FAMILY } from '../../../scene/paint';
import { BLACK, css, faceColour, inkOn } from '../../../scene/palette';
import type { Pose } from '../../../scene/pose';
import { share } from '../words';
import { blobOf } from './picture';
import { escaped, type Subject } from './subject';

const CELL = 76;
const MARGIN = 24;
const GAP = 130;
const TOP = 52;
const HEIGHT = TOP + 4 * CELL + 52;
const PNG_SCALE = 2;

/** One of the figure's nets. */
interface Panel {
  pose: Pose;
  /** What led to it from the one before. */
  cause?: string;
  /** The faces that this changed, and where each got its value. */
  notes: Partial<Record<Face, string>>;
}

const text = (x: number, y: number, size: number, content: string, ink = BLACK) =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${css(ink)}">${escaped(content)}</text>`;

function panelsOf(subject: Subject): Panel[] {
  const { run, from, tower, words } = subject;
  const whole = momentAt(run, endOf(from), tower);
  const changes = whole.beats.flatMap((beat, index): Panel[] => {
    const { pose } = whole.at(index + 1);
    const motion = beat.turns[0]?.motion;
    if (motion) {
      const source = sourcesOf(motion);
      const moved = FACES.filter((face) => source(face) !== face);
      const notes = Object.fromEntries(moved.map((face) => [face, `← [${subject.slotOf(source(face))}]`]));
      return [{ pose, cause: words.common.assignments(motion), notes }];
    }
    const written = FACES.filter((face) => beat.from[face] !== beat.to[face]);
    const notes = Object.fromEntries(written.map((face) => [face, `← ${words.stage.cell}`]));
    return written.length ? [{ pose, cause: nameOfBeat(beat, whole.step, words), notes }] : [];
  });
  return [{ pose: whole.at(0).pose, notes: {} }, ...(changes.length ? changes : [{ pose: whole.pose, notes: {} }])];
}

function net(subject: Subject, left: number, { pose, notes }: Panel): string {
  return FACES.map((face) => {
    const [column, row] = BY_SIDE[face];
    const x = left + column * CELL;
    const y = TOP + row * CELL;
    const colour = faceColour(pose.colours[face]);
    const note = notes[face];
    const outline = note ? ` stroke="${css(BLACK)}" stroke-width="3"` : '';
    const line = (down: number, size: number, content: string) =>
      text(x + CELL / 2, y + down, size, content, inkOn(colour));
    return [
      `<rect x="${x + 3}" y="${y + 3}" width="${CELL - 6}" height="${CELL - 6}" rx="10" fill="${css(colour)}"${outline}/>`,
      line(19, 10, `[${subject.slotOf(face)}] ${subject.words.common.faces[face]}`),
      line(49, 28, String(pose.die[face])),
      note ? line(66, 11, note) : '',
    ].join('');
  }).join('\n');
}

export function netsAsSvg(subject: Subject): string {
  const { from } = subject;
  const panels = panelsOf(subject);
  const leftOf = (index: number) => MARGIN + index * (3 * CELL + GAP);
  const width = leftOf(panels.length) - GAP + MARGIN;
  const arrow = (index: number, cause = '') =>
    text(leftOf(index) - GAP / 2, TOP + 1.6 * CELL, 36, '→') +
    text(leftOf(index) - GAP / 2, TOP + 2.3 * CELL, 14, cause);
  const parts = [
    `<rect width="${width}" height="${HEIGHT}" fill="#fff"/>`,
    text(leftOf(0) + 1.5 * CELL, 34, 17, share().before),
    text(leftOf(panels.length - 1) + 1.5 * CELL, 34, 17, share().after),
    ...panels.map((panel, index) => (index ? arrow(index, panel.cause) : '') + net(subject, leftOf(index), panel)),
    text(width / 2, HEIGHT - 18, 14, panels[1]?.cause ? share().movedFaces(from) : share().noRoll(from)),
  ];
  const style = `font-family='${FONT_FAMILY}' font-weight="600" text-anchor="middle"`;
  const size = `width="${width}" height="${HEIGHT}" viewBox="0 0 ${width} ${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>\n${parts.join('\n')}\n</svg>\n`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = blankCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return blobOf(context);
}
