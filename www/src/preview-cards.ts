// The pictures that chats show for a link: one die, and a title that is legible at a quarter of the size.
// tools/pictures.ts runs this in a browser. It is no part of the page.
import { loadEngine, withRun } from '../../common/engine';
import { momentAt } from './problems';
import { COPYING_EXAMPLES } from './problems/copying/examples';
import { SCORING_EXAMPLES } from './problems/scoring/examples';
import { endOf } from './problems/timeline';
import { FONT_FAMILY, paint } from './scene/paint';
import { css, paletteFor } from './scene/palette';
import { drawPortrait } from './scene/portrait';
import { ko } from './words/ko';

interface Card {
  above: string;
  title: string;
  /** The die is the one after this step of this input. */
  input: string;
  step: number;
  hasPips: boolean;
}

const walk = (step: number) => ({ input: SCORING_EXAMPLES.tour, step, hasPips: true });

/** By the folder of the page that shows them. */
const CARDS: Record<string, Card> = {
  '.': { above: 'Dice Playground', title: ko.common.name, ...walk(1) },
  14499: { above: '14499', title: ko.copying.title, input: COPYING_EXAMPLES.tour, step: 9, hasPips: false },
  23288: { above: '23288', title: ko.scoring.title, ...walk(2) },
  2116: { above: '2116', title: ko.stacking.title, ...walk(3) },
};

const SIZE = { width: 1200, height: 630 };
const DIE = { width: 560, height: 630 };
const MARGIN = 64;

const contextOf = (size: typeof SIZE) =>
  Object.assign(document.createElement('canvas'), size).getContext('2d') as CanvasRenderingContext2D;

/** A PNG, in base 64. */
function drawCard({ above, title, input, step, hasPips }: Card): string {
  const pose = withRun(input, (run) => momentAt(run, endOf(step)).pose);
  if (!pose) throw new Error(`${title} has no die.`);
  const backdrop = css(paletteFor(false, false).backdrop);
  const [card, die] = [contextOf(SIZE), contextOf(DIE)];
  paint(card, [], 1, backdrop);
  paint(die, drawPortrait(DIE, { pose, hasPips }), 1, backdrop);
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
  return Object.entries(CARDS).map(([folder, card]) => [folder, drawCard(card)]);
}
