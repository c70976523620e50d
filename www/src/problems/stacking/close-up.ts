// The two faces that must match, and the four sides to choose from.
import { dieOf } from '../../../../common/engine';
import {
  betweenSlots,
  drawEmpty,
  drawSign,
  drawUnderside,
  drawValue,
  layCloseUp,
  SIGN_GAP,
  type Square,
} from '../../scene/close-up';
import { ease } from '../../scene/motion';
import { faceColour } from '../../scene/palette';
import { faceText } from '../../scene/pose';
import { faded, type Shape } from '../../scene/shapes';
import { differenceRings } from '../shared-scene';
import { type Frame, rivalOf } from './frame';
import { coloursOf } from './towers';

const SIDES = ['west', 'south', 'east', 'north'] as const;
/** From one side's square to the next, in the close-up's squares. */
const SIDE_SPACING = 0.74;

export function drawCloseUp(frame: Frame): Shape[] {
  const { view, moment, palette, words, watched, newest, seen, dropped } = frame;
  const { stage } = words;
  const plans = {
    bottom: { label: stage.bottom },
    beneath: { label: newest ? stage.beneath : stage.start, gap: SIGN_GAP },
    sides: { label: stage.sides, gap: 0.35, width: SIDES.length * SIDE_SPACING },
  };
  const { shapes: card, slots } = layCloseUp(frame, view.band, plans);
  if (!watched.tried) return [...card, ...drawEmpty(slots.bottom, palette), ...drawEmpty(slots.beneath, palette)];

  const { pose } = moment;
  const offset = newest - 1 - seen.window.row;
  const beneath = watched.dice[offset];
  const needed = beneath?.top ?? watched.firstBottom;
  const colour = beneath ? coloursOf(beneath, seen.nets[offset] ?? []).top : Number.NaN;
  const neededFace = { die: dieOf(() => needed), colours: dieOf(() => colour), t: 0 };
  const rings = differenceRings(pose.die, dropped ? rivalOf(frame, watched)?.placement?.placed : undefined, palette);
  const isTipping = moment.beat.kind === 'tip' && pose.motion;
  const sign = isTipping || Number.isNaN(needed + pose.die.bottom) ? '' : pose.die.bottom === needed ? '=' : '≠';
  const bottom = [
    ...drawUnderside(slots.bottom, { pose, hasPips: true, rings }),
    ...drawSign(betweenSlots(slots.bottom, slots.beneath), sign, palette),
  ];
  // A die that waits has no bottom yet, and the face that happens to be underneath would look like a mismatch.
  const shown = watched.placement ? ease(moment.progress('tip'), 0, 0.15) : 0;
  return [
    ...card,
    ...(shown < 1 ? drawEmpty(slots.bottom, palette) : []),
    ...faded(bottom, shown),
    ...drawUnderside(slots.beneath, { pose: neededFace, hasPips: true }),
    ...drawSides(frame, slots.sides),
  ];
}

/** From the lowest to the highest. The one that goes to the front grows, and the others shrink. */
function drawSides({ moment, watched, seen, palette }: Frame, { centre, size }: Square): Shape[] {
  const placed = watched.placement?.placed;
  const choosing = placed ? moment.progress('face') : 0;
  const chosen = ease(choosing, 0.2, 0.6);
  const square = (index: number, share: number): Square => ({
    centre: [centre[0] + (index - 1.5) * SIDE_SPACING * size, centre[1]],
    size: size * share,
  });
  if (!placed || moment.progress('tip') < 1)
    return SIDES.flatMap((_, index) => drawEmpty(square(index, 0.66), palette));
  const colours = coloursOf(placed, seen.net);
  return SIDES.toSorted((a, b) => placed[a] - placed[b]).flatMap((side, index) => {
    const isFront = side === 'south';
    const content = { text: faceText(placed[side]), fill: faceColour(colours[side]) };
    const outline = isFront && chosen ? palette.ink : undefined;
    return drawValue(square(index, 0.66 + chosen * (isFront ? 0.14 : -0.08)), { ...content, outline });
  });
}
