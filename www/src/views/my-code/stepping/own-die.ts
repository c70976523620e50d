// The variables that the locator took for the die's faces.
import { FACES, type Face } from '../../../../../common/engine';
import type { Match, Value } from '../../../../../common/judge';
import { momentAt } from '../../../problems';
import { endOf } from '../../../problems/timeline';
import { faceStyle } from '../../../scene/Net';
import type { Pose } from '../../../scene/pose';
import { screen, tracks } from '../../../ui/page';

export interface OwnFace {
  face: Face;
  style: ReturnType<typeof faceStyle> | undefined;
}

function slotsOf(matches: Match[]) {
  const { variables = [], faces = [], isIndex } = matches.find(({ role }) => role === 'die') ?? {};
  return faces.map((face, place) => ({ face, path: variables[place] ?? '', isIndex }));
}

/**
 * By path. Within a step they hold the die from before its roll or after it, whichever they are more like.
 * A value that is not on that side of the true die gets no colour.
 */
export function ownFaces(matches: Match[], values: Map<string, Value>) {
  const [run, step, slots] = [screen.run.value, tracks.step.value, slotsOf(matches)];
  if (!run || slots.length === 0) return new Map<string, OwnFace>();
  const alike = ({ die }: Pose) =>
    slots.filter(({ face, path, isIndex }) => !isIndex && values.get(path)?.text === String(die[face]));
  const after = momentAt(run, endOf(step), undefined).pose;
  const before = momentAt(run, endOf(Math.max(0, step - 1)), undefined).pose;
  const pose = alike(before).length > alike(after).length ? before : after;
  const styleOf = (slot: (typeof slots)[number]) =>
    alike(pose).includes(slot) ? faceStyle(pose.colours[slot.face]) : undefined;
  return new Map(slots.map((slot) => [slot.path, { face: slot.face, style: styleOf(slot) }]));
}

/** Where all six lie in one array, from index 0 or 1. */
export function faceOrderOf(matches: Match[]) {
  const slots = slotsOf(matches);
  const name = slots[0]?.path.replace(/\[\d\]$/, '') ?? '';
  const from = (first: number) =>
    FACES.flatMap((_, place) => slots.find(({ path }) => path === `${name}[${first + place}]`)?.face ?? []);
  return [0, 1]
    .map((first) => ({ name, first, order: from(first) }))
    .find(({ order }) => order.length === FACES.length);
}
