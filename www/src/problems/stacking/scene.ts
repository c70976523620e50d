import type { StackingStep } from '../../../../common/engine';
import { widthInEms } from '../../scene/boxes';
import { type Cube, drawCube, drawShadow } from '../../scene/cube';
import { clamp, lerp } from '../../scene/motion';
import { css, shaded } from '../../scene/palette';
import { faceText, type Pose } from '../../scene/pose';
import { faded, label, partOf, type Shape } from '../../scene/shapes';
import { ORIGIN } from '../../scene/vectors';
import { differenceRings, drawDieIn } from '../shared-scene';
import type { Shot } from '../shot';
import { drawCloseUp } from './close-up';
import { type Frame, frameOf, rivalOf, sumText } from './frame';
import { drawPairs, letterPlan } from './letter-plan';
import { gripOf, liftOf, poseInHand } from './restack';
import { drawFooting, drawSixTowers, drawSum } from './six-towers';
import { coloursOf } from './towers';
import { HOVER } from './view';

export { LetterNet as NextDie, Net, Pairs as Legend } from './LetterNet';

const PLINTH_SIZE = 1.28;

export function draw(shot: Shot<StackingStep>): Shape[] {
  const frame = frameOf(shot);
  const { view, moment, watched, newest, arrived, dropped, palette } = frame;
  const { tower, lift } = drawTower(frame);
  const behind = view.chart ? [...drawSixTowers(frame, view.chart), ...tower] : [...tower, ...drawLoneSum(frame)];
  const closeUp = partOf('closeUp', drawCloseUp(frame));
  if (!watched.tried || !(arrived || shot.unfolded)) return [...behind, ...closeUp];

  const pose = poseInHand(frame, newest, moment.pose);
  // In the air it has room to turn.
  const height = newest + 0.5 + lift + lerp(HOVER, liftOf(pose) / 2, dropped);
  const rival = dropped ? rivalOf(frame, watched)?.placement?.placed : undefined;
  const cube: Cube = {
    ...cubeAt(newest, height, pose),
    // It grows into view, but its net is always there.
    size: shot.unfolded ? 1 : arrived,
    rings: differenceRings(pose.die, rival, palette),
  };
  const inFront = newest ? [] : [gripOf(frame, cube.centre)];
  const die = drawDieIn(shot, { behind, inFront }, view.lens, cube, letterPlan(frame));
  return [...die, ...drawPairs(frame), ...closeUp];
}

const cubeAt = (level: number, height: number, pose: Pose): Cube => ({
  centre: [0, height, 0],
  size: 1,
  pose,
  hasPips: true,
  target: (face) => ({ level, face, value: pose.die[face] }),
});

/** The watched tower up to this step's die, with what each die adds written beside it, and how far it lifts that die. */
function drawTower(frame: Frame): { tower: Shape[]; lift: number } {
  const { view, seen, watched, newest, dropped, isCounted, moment, palette } = frame;
  const { lens } = view;
  const rival = rivalOf(frame, watched);
  const dice = (watched.tried ? watched.dice : [])
    .map((die, offset) => ({ die, offset, level: seen.window.row + offset }))
    .filter(({ level }) => level >= view.lowest && level < newest + Number(isCounted));

  let lift = 0;
  const cubes = dice
    .filter(({ level }) => level < newest)
    .flatMap(({ die, offset, level }) => {
      const pose = poseInHand(frame, level, { die, colours: coloursOf(die, seen.nets[offset] ?? []), t: 0 });
      const cube = cubeAt(level, level + 0.5 + lift + liftOf(pose) / 2, pose);
      lift += liftOf(pose);
      const rings = differenceRings(die, rival?.dice[offset], palette);
      // A die that turns uncovers the one beneath.
      const isCovered = (level < newest - 1 || isCounted) && !pose.motion && !moment.hand.restack;
      return [...drawCube(lens, { ...cube, rings, isCovered }), ...(level ? [] : [gripOf(frame, cube.centre)])];
    });
  const added = frame.addends(watched);
  const addends = dice.map(({ offset, level }) => {
    const [x, y] = lens.point([0, level + 0.5, 0]);
    const size = clamp(lens.scale * 0.24, 11, 30);
    return label(`+${faceText(added[offset] as number)}`, [x - lens.scale * 0.68 - size, y], size, palette.ink);
  });
  const tower: Shape[] = [
    { kind: 'tile', ...lens.level([0, -0.07, 0], PLINTH_SIZE), radius: 0.16, fill: css(shaded(palette.slab, 0.2)) },
    { kind: 'tile', ...lens.level(ORIGIN, PLINTH_SIZE), radius: 0.16, fill: css(palette.slab) },
    ...(watched.tried
      ? faded(drawShadow(lens, ORIGIN, 0.9, { ...moment.pose, t: 0 }), newest ? 1 : 0.3 + 0.7 * dropped)
      : []),
    ...cubes,
    ...addends,
  ];
  return { tower, lift };
}

/** Where there is no room for the chart, the sum stands beside the newest die. */
function drawLoneSum(frame: Frame): Shape[] {
  const { view, watched, newest } = frame;
  const [x, y] = view.lens.point([0, newest + 0.5, 0]);
  const size = clamp(view.lens.scale * 0.32, 11, 24);
  const halfWidth = (size * (widthInEms(sumText(frame, watched)) + 1)) / 2;
  return [
    drawSum(frame, watched, [x + view.lens.scale * 0.75 + halfWidth, y], size),
    drawFooting(frame, view.area.bottom),
  ];
}
