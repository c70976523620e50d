// The die as the array in a learner's own code.
import { useComputed } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { FACES, type Face, sourcesOf } from '../../../../common/engine';
import { shuffle } from '../../scene/array-layout';
import { faceStyle } from '../../scene/Net';
import { journeys } from '../../scene/net-layout';
import { usePage, useWords } from '../context';

function Values({ order }: { order: readonly Face[] }) {
  const pose = usePage().tracks.right.moment.value?.pose;
  if (!pose) return null;
  const moves = journeys(pose).map((face) => ({ ...face, from: order.indexOf(face.from), to: order.indexOf(face.to) }));
  return moves.map((move) => {
    const { along, aside, size } = shuffle(move, moves, pose.t);
    const style = { ...faceStyle(move.colour), '--along': along, '--aside': aside, scale: String(size) };
    return (
      <b key={move.from} class={aside ? 'face travelling' : 'face'} style={style}>
        {move.value}
      </b>
    );
  });
}

interface ArrayProps {
  order: readonly Face[];
  firstSlot: number;
  /** Its slots run down a column, and not along a row. */
  isUpright?: boolean;
}

export function FaceArray({ order, firstSlot, isUpright }: ArrayProps) {
  const { faces } = useWords().common;
  return (
    <div class={isUpright ? 'array upright' : 'array'} aria-hidden="true">
      {order.map((face, index) => (
        <div key={face} class={face} data-index={`[${index + firstSlot}]`} data-name={faces[face]} />
      ))}
      <Values order={order} />
    </div>
  );
}

export function Assignments({ order, firstSlot }: { order: readonly Face[]; firstSlot: number }) {
  const { tracks } = usePage();
  const { common } = useWords();
  const motion = useComputed(() => tracks.right.moment.value?.motion).value;
  if (!motion) return <p class="assignments aside">{common.noAssignments}</p>;
  const source = sourcesOf(motion);
  const slotOf = (face: Face) => order.indexOf(face) + firstSlot;
  const moved = order.filter((face) => source(face) !== face);
  return (
    <div class="assignments">
      <span>{common.assignments(motion)}</span>
      {moved.map((face) => (
        <code key={face}>
          dice[{slotOf(face)}] = old[{slotOf(source(face))}]
          <small>
            {common.faces[face]} ← {common.faces[source(face)]}
          </small>
        </code>
      ))}
    </div>
  );
}

function swapped(order: readonly Face[], index: number, chosen: Face): Face[] {
  const replaced = order[index] as Face;
  return order.with(order.indexOf(chosen), replaced).with(index, chosen);
}

export function FaceOrder() {
  const { settings } = usePage();
  const { common } = useWords();
  const order = settings.faceOrder.value;
  // Arrow keys choose every option that they pass, so each swap starts from the order that the list was entered with.
  const entered = useRef<{ index: number; order: readonly Face[] }>(undefined);
  const choose = (index: number, face: Face) => {
    if (entered.current?.index !== index) entered.current = { index, order };
    settings.setFaceOrder(swapped(entered.current.order, index, face));
  };
  const leave = () => {
    entered.current = undefined;
  };
  return (
    <details class="fold">
      <summary>{common.myOrder}</summary>
      <div class="face-order">
        {order.map((face, index) => (
          <label key={index} class="field">
            <span>dice[{settings.slotOf(face)}]</span>
            <select
              value={face}
              onChange={({ currentTarget }) => choose(index, currentTarget.value as Face)}
              onBlur={leave}
            >
              {FACES.map((option) => (
                <option key={option} value={option}>
                  {common.faces[option]}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <label class="row">
        <input
          type="checkbox"
          checked={settings.firstSlot.value === 1}
          onChange={({ currentTarget }) => settings.setFirstSlot(Number(currentTarget.checked))}
        />
        {common.countFromOne}
      </label>
    </details>
  );
}
