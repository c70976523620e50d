import type { Die, StackingStep, Tower } from '../../engine';
import { along, dot, Lens, UP } from '../../scene/camera';
import { type Cube, drawCube, drawShadow } from '../../scene/cube';
import { clamp, ease, thereAndBack } from '../../scene/motion';
import { labelSize } from '../../scene/overlays';
import { css, WHITE } from '../../scene/palette';
import type { Label, Shape, Vec3 } from '../../scene/shapes';
import { ARRIVAL } from '../moment';
import type { Shot } from '../shot';
import { sumOf, watchedTower } from './towers';

const HOME_YAW = 0.42;
const HOME_PITCH = 0.36;
const SPACING = 1.85;
const HOVER = 0.6;
/** Room under the towers for the camera's buttons. */
const FOOT_PIXELS = 46;
/** On a narrower stage the levels' numbers would cover the first tower. */
const NARROWEST_WITH_LEVELS = 600;
const SMALLEST_DIE = 27;

/** The six towers stand in a row that looks level from the home view. */
function siteOf(firstBottom: number): Vec3 {
  return along([0, 0, 0], [Math.cos(HOME_YAW), 0, -Math.sin(HOME_YAW)], (firstBottom - 3.5) * SPACING);
}

function frameTowers({ viewport, steps }: Shot<StackingStep>, watched: number, height: number): Lens {
  const { camera } = viewport;
  const levels = Math.min(steps, 3) + 2.3;
  const byWidth = Math.max(
    viewport.width / (6 * SPACING + (viewport.width < NARROWEST_WITH_LEVELS ? 0.2 : 1.4)),
    SMALLEST_DIE,
  );
  const scale = Math.min(byWidth, (viewport.height - FOOT_PIXELS) / levels) * camera.zoom;
  const [across, tall] = [viewport.width / scale / SPACING, viewport.height / scale];
  const middle = across >= 6 ? 3.5 : clamp(watched, across / 2 + 0.4, 6.6 - across / 2);
  const focus = along(
    siteOf(middle),
    UP,
    Math.max(tall / 2 - 0.3 - FOOT_PIXELS / scale, height + 1.5 + 30 / scale - tall / 2),
  );
  const pitch = camera.flat ? 0 : Math.max(0, HOME_PITCH + camera.pitch);
  return new Lens(viewport, camera.flat ? 0 : HOME_YAW + camera.yaw, pitch, scale, focus);
}

export function draw(shot: Shot<StackingStep>): Shape[] {
  const { moment, viewport, palette, words } = shot;
  const watched = watchedTower(moment.step, moment.tower).firstBottom;
  // The first die is already waiting at the start, so the view has no need to rise for it.
  const height = Math.max(1, moment.step.index - 1 + ease(moment.progress('arrive')));
  const lens = frameTowers(shot, watched, height);

  const levelsInView = viewport.height / lens.scale / lens.up[1];
  const levelAtFoot = (lens.point(siteOf(watched))[1] - viewport.height) / lens.scale / lens.up[1];
  const window = {
    row: Math.max(0, Math.floor(levelAtFoot) - 3),
    column: 0,
    rows: Math.ceil(levelsInView) + 7,
    columns: 6,
  };
  const step = shot.look(window);

  const depth = (tower: Tower) => dot(siteOf(tower.firstBottom), lens.towardsViewer);
  const shapes = step.towers
    .toSorted((a, b) => Math.round((depth(a) - depth(b)) * 1000))
    .flatMap((tower) => drawTower(lens, shot, step, tower, tower.firstBottom === watched));
  if (viewport.width < NARROWEST_WITH_LEVELS) return shapes;
  const leftEdge = Math.min(lens.point(siteOf(1))[0], lens.point(siteOf(6))[0]) - lens.scale * 1.1;
  const levels = Array.from({ length: step.window.rows }, (_, offset): Label => {
    const level = step.window.row + offset + 1;
    const [text, size] = [words.number(level), 12];
    const y = lens.point(along(siteOf(watched), UP, level - 0.65))[1];
    return {
      kind: 'label',
      at: [Math.max(12 + text.length * 4, leftEdge - text.length * 4), y],
      text,
      size,
      ink: css(palette.muted),
      plate: css(palette.backdrop),
    };
  });
  return [...shapes, ...levels];
}

function drawTower(
  lens: Lens,
  shot: Shot<StackingStep>,
  step: StackingStep,
  tower: Tower,
  isWatched: boolean,
): Shape[] {
  const { moment, palette, dieColour, words } = shot;
  const site = siteOf(tower.firstBottom);
  const landing = step.index ? moment.progress('add') : 0;
  const newest = Math.max(0, step.index - 1);
  const cube = (die: Die, level: number, extra: Partial<Cube> = {}) =>
    drawCube(lens, {
      foot: along(site, UP, level),
      size: 0.98,
      pose: { die, t: 0 },
      colour: isWatched ? dieColour : palette.quietDie,
      ink: isWatched ? WHITE : palette.ink,
      ...(isWatched && { tints: { south: { amount: 1, colour: palette.glow } } }),
      target: (face) => ({ tower: tower.firstBottom, level, face, value: die[face] }),
      ...extra,
    });

  const shapes: Shape[] = [
    {
      ...lens.level(site, 1.36),
      radius: 0.16,
      fill: css(palette.slab),
    },
  ];
  if (!tower.tried) {
    const [x, y] = lens.point(along(site, UP, Math.max(0.5, newest)));
    return [...shapes, { kind: 'label', at: [x, y], text: '✕', size: labelSize(lens) * 1.5, ink: css(palette.wall) }];
  }
  if (newest || landing) shapes.push(...drawShadow(lens, site, 0.95, { die: step.folded, t: 0 }, 0));
  tower.dice.forEach((die, offset) => {
    const level = step.window.row + offset;
    if (level < newest) shapes.push(...cube(die, level));
  });

  const arrived = step.index > 1 ? ease(moment.progress('arrive')) : 1;
  const dropped = ease(landing, 0, ARRIVAL);
  const lift = HOVER * (1 - dropped) + 1.2 * (1 - arrived);
  const foot = along(site, UP, newest + lift);
  if (isWatched) {
    const tints = { south: { amount: dropped, colour: palette.glow } };
    if (arrived) shapes.push(...cube(moment.pose.die, newest, { foot, pose: moment.pose, alpha: arrived, tints }));
  } else if (tower.placement && dropped) {
    shapes.push(...cube(tower.placement.placed, newest, { foot, alpha: dropped }));
  }

  // The sum rides on top of its tower, and fades as it passes the die in the air.
  const top = newest + (isWatched ? arrived * (1 + (HOVER + 0.15) * (1 - dropped)) : dropped);
  const [x, y] = lens.point(along(site, UP, top));
  const size = labelSize(lens) * (isWatched ? 1.2 : 1);
  const text = words.number(sumOf(tower, landing >= ARRIVAL));
  const colours = isWatched ? { ink: css(palette.backdrop), plate: css(palette.ink) } : { ink: css(palette.muted) };
  const alpha = isWatched ? 1 - thereAndBack(arrived) : 1;
  return [...shapes, { kind: 'label', at: [x, y - lens.scale * 0.3 - size], text, size, alpha, ...colours }];
}
