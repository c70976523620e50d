// The pictures that chats show for a link: one die, and a title that is legible at a quarter of the size.
// tools/pictures.ts runs this in a browser. It is no part of the page.
import { loadEngine, withRun } from '../../common/engine';
import { FIRST_PROBLEM, momentAt, PROBLEMS } from './problems';
import { endOf } from './problems/timeline';
import { fitsPips } from './scene/face';
import { blankCanvas, FONT_FAMILY, paint } from './scene/paint';
import { paletteFor } from './scene/palette';
import { drawPortrait } from './scene/portrait';
import { ko } from './words/ko';

/** `folder` is that of the page which shows it. The die is the one after this step of the tour. */
const CARDS = [
  { folder: '.', above: 'Dice Playground', title: ko.common.name, tour: FIRST_PROBLEM.examples.tour, step: 1 },
  ...PROBLEMS.map(({ id, kind, examples: { tour } }) => ({
    folder: id,
    above: id,
    title: ko[kind].title,
    tour,
    step: 9,
  })),
];

const SIZE = { width: 1200, height: 630 };
const DIE = { width: 560, height: 630 };
const MARGIN = 64;

/** A PNG, in base 64. */
function drawCard({ above, title, tour, step }: (typeof CARDS)[number]): string {
  const pose = withRun(tour, (run) => momentAt(run, endOf(step)).pose);
  if (!pose) throw new Error(`${title} has no die.`);
  const { backdrop } = paletteFor(false, false);
  const [card, die] = [blankCanvas(SIZE.width, SIZE.height), blankCanvas(DIE.width, DIE.height)];
  paint(card, [], 1, backdrop);
  paint(die, drawPortrait(DIE, { pose, hasPips: Object.values(pose.die).every(fitsPips) }), 1, backdrop);
  card.drawImage(die.canvas, SIZE.width - DIE.width, 0);

  const write = (text: string, size: number, colour: string, baseline: number) => {
    Object.assign(card, { font: `700 ${size}px ${FONT_FAMILY}`, fillStyle: colour, textAlign: 'left' });
    card.fillText(text, MARGIN, baseline);
  };
  write(above, 62, '#464dde', 230);
  write(title, 88, '#22212e', 350);
  write('풀이 · 시각화 · 반례', 48, '#615e6e', 450);
  return card.canvas.toDataURL().replace(/.*,/, '');
}

export async function drawCards(): Promise<[folder: string, png: string][]> {
  await loadEngine();
  return CARDS.map((card) => [card.folder, drawCard(card)]);
}
