import { type Die, dieOf, type StackingStep, type Tower } from '../../../../checker/engine';
import { centreOf, widthInEms, widthOf } from '../../scene/boxes';
import type { Lens } from '../../scene/camera';
import { type Cube, drawCube, drawShadow, drawSmallCube } from '../../scene/cube';
import { clamp } from '../../scene/motion';
import { css, inkOn, shaded } from '../../scene/palette';
import { faceText, type Pose } from '../../scene/pose';
import { type Label, partOf, type Shape } from '../../scene/shapes';
import { ORIGIN, type Vec2 } from '../../scene/vectors';
import { differingFaces, drawDieIn } from '../shared-scene';
import type { Shot } from '../shot';
import { drawCloseUp } from './close-up';
import { type Frame, frameOf, rivalOf, sumText } from './frame';
import { drawPairs, letterPlan } from './letter-plan';
import { coloursOf } from './towers';
import { HOVER, type TowerView } from './view';

const PLINTH_SIZE = 1.28;
const UNCOLOURED = dieOf(() => Number.NaN);

export function draw(shot: Shot<StackingStep>): Shape[] {
  const frame = frameOf(shot);
  const { view, moment, watched, newest, arrived, dropped, palette } = frame;
  const { lens } = view.watched;
  const behind = [...drawSix(frame), ...drawWatched(frame)];
  const closeUp = partOf('closeUp', drawCloseUp(frame));
  if (!watched.tried || !(arrived || shot.unfolded)) return [...behind, ...closeUp];

  const { pose } = moment;
  const rival = dropped ? rivalOf(frame, watched)?.placement?.placed : undefined;
  const cube: Cube = {
    ...cubeAt(watched, newest, pose),
    centre: [0, newest + 0.5 + HOVER * (1 - dropped), 0],
    // Unfolded, it stays in view between two dice.
    size: shot.unfolded ? 1 : arrived,
    rings: differingFaces(pose.die, rival, palette),
  };
  return [...drawDieIn(shot, { behind, inFront: [] }, lens, cube, letterPlan(frame)), ...drawPairs(frame), ...closeUp];
}

const cubeAt = ({ firstBottom }: Tower, level: number, pose: Pose): Cube => ({
  centre: [0, level + 0.5, 0],
  size: 1,
  pose,
  hasPips: true,
  target: (face) => ({ tower: firstBottom, level, face, value: pose.die[face] }),
});

/** A tower's dice that are in view, up to the level `end`. Only the watched tower's are in colour. */
function placedDice(frame: Frame, tower: Tower, { lowest }: TowerView, end: number): Cube[] {
  const { seen, palette } = frame;
  const isWatched = tower === frame.watched;
  const rival = isWatched ? rivalOf(frame, tower) : undefined;
  return (tower.tried ? tower.dice : []).flatMap((die: Die, offset) => {
    const level = seen.window.row + offset;
    if (level < lowest || level >= end) return [];
    const colours = isWatched ? coloursOf(die, seen.nets[offset] ?? []) : UNCOLOURED;
    return {
      ...cubeAt(tower, level, { die, colours, t: 0 }),
      rings: differingFaces(die, rival?.dice[offset], palette),
    };
  });
}

const drawPlinth = (lens: Lens, { palette }: Frame): Shape[] => [
  { kind: 'tile', ...lens.level([0, -0.07, 0], PLINTH_SIZE), radius: 0.16, fill: css(shaded(palette.slab, 0.2)) },
  { kind: 'tile', ...lens.level(ORIGIN, PLINTH_SIZE), radius: 0.16, fill: css(palette.slab) },
];

/** The tower under this step's die, with what each die adds written beside it. */
function drawWatched(frame: Frame): Shape[] {
  const { view, watched, newest, dropped, isCounted, moment, palette } = frame;
  const { lens } = view.watched;
  const addends = placedDice(frame, watched, view.watched, newest + Number(isCounted)).map(
    ({ centre, pose }): Label => {
      const [x, y] = lens.point(centre);
      const counted = centre[1] > newest ? watched.placement?.counted : undefined;
      const text = `+${faceText(counted ?? pose.die.south)}`;
      const size = clamp(lens.scale * 0.26, 11, 30);
      return { kind: 'label', at: [x - lens.scale * 0.72 - size, y], text, size, ink: css(palette.ink) };
    },
  );
  const [x, y] = lens.point([0, newest + 0.5, 0]);
  const sumSize = clamp(lens.scale * 0.32, 11, 24);
  const beside: Vec2 = [x + lens.scale * 0.8 + (sumSize * (widthInEms(sumText(frame, watched)) + 1)) / 2, y];
  return [
    ...drawPlinth(lens, frame),
    ...(watched.tried && (newest || dropped > 0.8) ? drawShadow(lens, ORIGIN, 0.9, { ...moment.pose, t: 0 }) : []),
    ...placedDice(frame, watched, view.watched, newest).flatMap((cube) => drawCube(lens, cube)),
    ...addends,
    ...(view.six.length
      ? []
      : [drawSum(frame, watched, beside, sumSize), drawFooting(frame, view.watched.area.bottom)]),
  ];
}

/** Hides what has sunk below the foot of a tower's area. */
const drawFooting = ({ viewport, view, palette }: Frame, top: number): Shape => ({
  kind: 'panel',
  box: { left: view.band.left, top, right: viewport.width, bottom: viewport.height },
  radius: 0,
  fill: css(palette.backdrop),
});

/** Green is for a tower that gives the answer, once the last die is on. The watched one is merely bold. */
function drawSum(frame: Frame, tower: Tower, at: Vec2, size: number): Label {
  const { moment, steps, isCounted, palette } = frame;
  const text = sumText(frame, tower);
  const rival = rivalOf(frame, tower);
  const best = moment.step.towers.find(({ firstBottom }) => firstBottom === moment.step.best);
  let plate = tower === frame.watched ? palette.ink : undefined;
  if (moment.step.index === steps && isCounted && tower.tried && tower.sum === best?.sum) plate = palette.counted;
  if (rival && sumText(frame, rival) !== text) plate = palette.differs;
  return { kind: 'label', at, text, size, ink: css(plate ? inkOn(plate) : palette.ink), plate: plate && css(plate) };
}

/** The six towers side by side, each under its sum and over its first bottom. */
function drawSix(frame: Frame): Shape[] {
  const { view, seen, newest, dropped, words, palette } = frame;
  const columns = seen.towers.flatMap((tower) => {
    const column = view.six[tower.firstBottom - 1];
    return column ? [{ tower, ...column }] : [];
  });
  const first = columns[0];
  if (!first) return [];

  const towers = columns.flatMap(({ tower, ...column }) => {
    const dice = placedDice(frame, tower, column, newest + Math.ceil(dropped));
    const grown = dice.map((cube) =>
      cube.centre[1] > newest ? { ...cube, size: dropped, centre: [0, newest + dropped / 2, 0] as const } : cube,
    );
    return [...drawPlinth(column.lens, frame), ...grown.flatMap((cube) => drawSmallCube(column.lens, cube))];
  });

  // Sums too wide to stand side by side take two rows.
  const room = widthOf(first.area) - 1;
  const widest = Math.max(...columns.map(({ tower }) => widthInEms(sumText(frame, tower)))) + 0.7;
  const rows = widest * view.labelSize > room ? 2 : 1;
  const size = Math.min(view.labelSize * 1.25, (room * rows) / widest);
  const labels = columns.flatMap(({ tower, lens, area }, index): Label[] => {
    const [x, top] = lens.point([0, newest + dropped, 0]);
    const sumAt: Vec2 = [
      Math.min(x, frame.viewport.width - (widest * size) / 2),
      top - lens.scale * 0.28 - size * (0.9 + 1.55 * ((index + 1) % rows)),
    ];
    const name = words.stacking.tower(tower.firstBottom);
    const text = widthInEms(name) * view.labelSize * 0.75 < room ? name : String(tower.firstBottom);
    const isWatched = tower === frame.watched;
    const style = isWatched ? { ink: css(palette.ink) } : { ink: css(palette.muted) };
    const at: Vec2 = [centreOf(area)[0], area.bottom + view.labelSize];
    return [drawSum(frame, tower, sumAt, size), { kind: 'label', at, text, size: view.labelSize * 0.85, ...style }];
  });
  return [...towers, drawFooting(frame, first.area.bottom), ...labels];
}
