// The die as the array in a learner's own code.
import { useRef, useState } from 'preact/hooks';
import type { Face } from '../../../../common/engine';
import { shuffle } from '../../scene/array-layout';
import { clamp } from '../../scene/motion';
import { FaceTile } from '../../scene/Net';
import { journeys } from '../../scene/net-layout';
import type { Pose } from '../../scene/pose';
import { Toolbar } from '../common/Toolbar';
import { common, settings, tracks } from '../page';

function Values({ pose: given }: { pose: Pose | undefined }) {
  const order = settings.faceOrder.value;
  const pose = given ?? tracks.right.moment.value?.pose;
  if (!pose) return null;
  const moves = journeys(pose).map((face) => ({ ...face, from: order.indexOf(face.from), to: order.indexOf(face.to) }));
  return moves.map((move) => {
    const { along, aside, size } = shuffle(move, moves, pose.t);
    const style = { translate: `${-100 * aside}% ${100 * along}%`, scale: String(size) };
    return <FaceTile key={move.from} value={move.value} colour={move.colour} style={style} />;
  });
}

/** A slot is moved by dragging it, or by pressing it and then its new place. Without a pose, it follows the stage. */
export function FaceArray({ pose }: { pose?: Pose }) {
  const order = settings.faceOrder.value;
  const [lifted, lift] = useState<Face>();
  const drag = useRef<{ face: Face; hasMoved: boolean }>(undefined);

  function move(face: Face, index: number): void {
    const others = settings.faceOrder.value.filter((other) => other !== face);
    settings.setFaceOrder(others.toSpliced(index, 0, face));
  }

  function onPointerMove({ buttons, clientY, currentTarget }: PointerEvent, index: number): void {
    const { top, height } = (currentTarget as Element).getBoundingClientRect();
    const to = clamp(index + Math.floor((clientY - top) / height), 0, order.length - 1);
    if (!buttons || !drag.current || to === order.indexOf(drag.current.face)) return;
    drag.current.hasMoved = true;
    lift(drag.current.face);
    move(drag.current.face, to);
  }

  function press(face: Face, index: number): void {
    const wasDragged = drag.current?.hasMoved;
    drag.current = undefined;
    if (lifted && !wasDragged) move(lifted, index);
    lift(lifted || wasDragged ? undefined : face);
  }

  return (
    <Toolbar class="array" label={common().myOrder}>
      {order.map((face, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index ? -1 : 0}
          title={common().moveSlot}
          aria-pressed={face === lifted}
          onPointerDown={({ currentTarget, target, pointerId, pointerType }) => {
            // Off the handle, a finger scrolls the page.
            if (pointerType === 'touch' && !(target as Element).matches('i')) return;
            currentTarget.setPointerCapture(pointerId);
            drag.current = { face, hasMoved: false };
          }}
          onPointerMove={(event) => onPointerMove(event, index)}
          onLostPointerCapture={() => drag.current?.hasMoved && lift(undefined)}
          onClick={() => press(face, index)}
        >
          <code>dice[{settings.slotOf(face)}]</code> <span>{common().faces[face]}</span>
          <i />
        </button>
      ))}
      <button
        type="button"
        class="first-slot"
        tabIndex={-1}
        onClick={() => settings.setFirstSlot(1 - settings.firstSlot.value)}
      >
        {common().countFrom(1 - settings.firstSlot.value)}
      </button>
      <div aria-hidden="true">
        <Values pose={pose} />
      </div>
    </Toolbar>
  );
}
