import type { Die, StackingStep, Tower } from '../../../../checker/engine';
import { type Box, isClear, labelBox, widthInEms } from '../../scene/boxes';
import { along, dot, UP } from '../../scene/camera';
import { type Card, cardSize, drawCards, drawSign, type Row, rowBox, signGap } from '../../scene/cards';
import { type Cube, drawCube, drawShadow } from '../../scene/cube';
import { clamp, ease } from '../../scene/motion';
import { type Colour, css, inkOn, mix, WHITE } from '../../scene/palette';
import type { Label, Shape, Vec2 } from '../../scene/shapes';
import { ARRIVAL } from '../moment';
import { differingFaces } from '../rolling';
import type { Shot } from '../shot';
import { sumOf, watchedTower } from './towers';
import { frameTowers, type TowersView } from './view';

/** A hair under 1, so that a seam shows between dice. */
const DIE_SIZE = 0.98;
const PLINTH_SIZE = 1.3;
/** A new die comes from this far above its place in the air. */
const ARRIVES_FROM = 1.2;
const SMALLEST_SUM = 11;
const SIDES = ['west', 'south', 'east', 'north'] as const;

/** What every part of the frame is drawn from. */
interface Frame extends Shot<StackingStep>, TowersView {
  seen: StackingStep;
  rivalSeen: StackingStep | undefined;
  watched: Tower;
  /** The level of this step's die, from 0. */
  newest: number;
  /** Each goes from 0 to 1: that die comes into view, then drops onto its tower. */
  arrived: number;
  dropped: number;
  isCounted: boolean;
}

function frameOf(shot: Shot<StackingStep>): Frame {
  const { moment, viewport, steps } = shot;
  const { index } = moment.step;
  const { firstBottom } = watchedTower(moment.step, moment.tower);
  const newest = Math.max(0, index - 1);
  // The first die is already waiting at the start.
  const arrived = index > 1 ? ease(moment.progress('arrive')) : 1;
  const adding = index ? moment.progress('add') : 0;
  const view = frameTowers(viewport, steps, firstBottom, newest + arrived);
  const seen = shot.stepIn(view.window);
  return {
    ...shot,
    ...view,
    seen,
    rivalSeen: shot.rivalStepIn?.(view.window),
    watched: watchedTower(seen, firstBottom),
    newest,
    arrived,
    dropped: ease(adding, 0, ARRIVAL),
    isCounted: adding >= ARRIVAL,
  };
}

export function draw(shot: Shot<StackingStep>): Shape[] {
  const frame = frameOf(shot);
  const { lens, siteOf, seen } = frame;
  // Rounded, so that towers at one depth keep their order.
  const depthOf = (tower: Tower) => Math.round(1000 * dot(siteOf(tower.firstBottom), lens.towardsViewer));
  const backToFront = seen.towers.toSorted((a, b) => depthOf(a) - depthOf(b));
  const joint = drawJoint(frame);
  return [
    ...backToFront.flatMap((tower) => drawTower(frame, tower)),
    ...drawLevels(frame),
    ...joint.shapes,
    ...drawSums(frame, joint.boxes),
  ];
}

const rivalOf = ({ rivalSeen }: Frame, tower: Tower) => rivalSeen && watchedTower(rivalSeen, tower.firstBottom);

const pill = (at: Vec2, text: string, size: number, plate: Colour): Label => ({
  kind: 'label',
  at,
  text,
  size,
  ink: css(inkOn(plate)),
  plate: css(plate),
});

function drawTower(frame: Frame, tower: Tower): Shape[] {
  const { lens, seen, moment, palette, newest, arrived, dropped } = frame;
  const isWatched = tower === frame.watched;
  const site = frame.siteOf(tower.firstBottom);
  const rival = isWatched ? rivalOf(frame, tower) : undefined;
  const tintsOf = (die: Die, rivalDie: Die | undefined, counted: number) => ({
    ...(isWatched && { south: { amount: counted, colour: palette.counted } }),
    ...differingFaces(die, rivalDie, palette),
  });
  const cube = (die: Die, level: number, extra: Partial<Cube>) =>
    drawCube(lens, {
      foot: along(site, UP, level),
      size: DIE_SIZE,
      pose: { die, t: 0 },
      colour: isWatched ? frame.dieColour : palette.quietDie,
      ink: isWatched ? WHITE : mix(palette.muted, palette.ink, 0.5),
      target: (face) => ({ tower: tower.firstBottom, level, face, value: die[face] }),
      ...extra,
    });

  const shapes: Shape[] = [{ ...lens.level(site, PLINTH_SIZE), radius: 0.16, fill: css(palette.slab) }];
  if (tower.tried) {
    if (newest || dropped) shapes.push(...drawShadow(lens, site, 0.9, { die: seen.folded, t: 0 }, 0));
    tower.dice.forEach((die, offset) => {
      const level = seen.window.row + offset;
      if (level < newest) shapes.push(...cube(die, level, { tints: tintsOf(die, rival?.dice[offset], 1) }));
    });

    const lift = frame.hover * (1 - dropped) + ARRIVES_FROM * (1 - arrived);
    const foot = along(site, UP, newest + lift);
    if (isWatched && arrived) {
      const { pose } = moment;
      const tints = tintsOf(pose.die, dropped ? rival?.placement?.placed : undefined, dropped);
      shapes.push(...cube(pose.die, newest, { foot, pose, alpha: arrived, tints }));
    } else if (tower.placement && dropped) {
      shapes.push(...cube(tower.placement.placed, newest, { foot, alpha: dropped }));
    }
  }

  // The first bottom names the tower, and stands at its foot.
  const [x, y] = lens.point(site);
  const size = clamp(lens.scale * 0.24, 10, 22);
  return [...shapes, pill([x, y + lens.scale * 0.36 + size * 0.55], String(tower.firstBottom), size, palette.bottom)];
}

/** In the gap under the die in the air: the two faces that must match, then the four sides to choose from. */
function drawJoint(frame: Frame): { shapes: Shape[]; boxes: Box[] } {
  const { lens, moment, palette, words, watched, newest, seen } = frame;
  // The first die has nothing to match, so its bottom matters only once it has been turned.
  const tipped = seen.index ? moment.progress('tip') : 0;
  const alpha = ease(newest ? frame.arrived : tipped, 0.7, 1) - ease(frame.dropped, 0, 0.3);
  if (!watched.tried || !alpha) return { shapes: [], boxes: [] };
  const { die } = moment.pose;
  const { faces } = words.common;
  const size = cardSize(lens.scale * 1.3);
  const centre = lens.point(along(frame.siteOf(watched.firstBottom), UP, newest + 0.06));
  const beneath = watched.dice[newest - 1 - seen.window.row];
  const isChoosing = !!watched.placement && moment.progress('face') > 0;

  let cards: Card[] = [{ value: die.bottom, fill: palette.bottom, caption: faces.bottom }];
  if (isChoosing) {
    const best = watched.placement?.placed.south;
    cards = SIDES.map((side) => ({ value: die[side], fill: die[side] === best ? palette.counted : palette.tile }));
  } else if (beneath) {
    cards.push({ value: beneath.top, fill: palette.tile, caption: faces.top });
  }
  const row: Row = { centre, size, gap: isChoosing ? size * 0.14 : signGap(size), count: cards.length };
  const shapes = drawCards(row, cards, alpha, palette);
  if (beneath && !isChoosing) shapes.push(...drawSign(row, die.bottom === beneath.top ? '=' : '≠', alpha, palette));
  return { shapes, boxes: [rowBox(row)] };
}

/** Each sum rides on its tower. They shrink to fit side by side, and one that still does not is left out. */
function drawSums(frame: Frame, obstacles: Box[]): Label[] {
  const { lens, seen, palette, words, watched, newest, arrived, dropped, isCounted } = frame;
  const textOf = (tower: Tower) => (tower.tried ? words.number(sumOf(tower, isCounted)) : '✕');
  const widest = Math.max(...seen.towers.map((tower) => widthInEms(textOf(tower))));
  const size = Math.max(SMALLEST_SUM, Math.min(lens.scale * 0.4, 30, (frame.pitchPixels - 1) / widest));

  const taken = [...obstacles];
  const watchedFirst = [watched, ...seen.towers.filter((tower) => tower !== watched)];
  return watchedFirst.flatMap((tower) => {
    const rival = rivalOf(frame, tower);
    const differs = rival && textOf(rival) !== textOf(tower);
    // The watched tower's sum makes way for the die in the air.
    const isUnderDie = tower === watched && tower.tried;
    const alpha = isUnderDie ? 1 - ease(arrived, 0, 0.3) + ease(dropped, 0.8, 1) : 1;
    const [x, y] = lens.point(along(frame.siteOf(tower.firstBottom), UP, newest + dropped));
    const at: Vec2 = [x, y - lens.scale * 0.28 - size];

    let plate = tower === watched ? palette.counted : palette.backdrop;
    if (differs) plate = palette.differs;
    const label = { ...pill(at, textOf(tower), size, plate), alpha };
    if (!alpha || !isClear(labelBox(label), taken)) return [];
    taken.push(labelBox(label));
    return [label];
  });
}

/** The dice's numbers, left of the towers, where there is room for them. */
function drawLevels({ lens, seen, siteOf, palette, words, watched, newest }: Frame): Label[] {
  const size = clamp(lens.scale * 0.22, 11, 18);
  const leftmost = Math.min(...seen.towers.map(({ firstBottom }) => lens.point(siteOf(firstBottom))[0]));
  const width = widthInEms(words.number(newest + 1)) * size;
  const x = leftmost - lens.scale * 0.75 - width / 2;
  if (x < width / 2) return [];
  return Array.from({ length: seen.window.rows }, (_, offset) => {
    const level = seen.window.row + offset;
    const [, y] = lens.point(along(siteOf(watched.firstBottom), UP, level + 0.45));
    return { kind: 'label', at: [x, y], text: words.number(level + 1), size, ink: css(palette.muted) };
  });
}
