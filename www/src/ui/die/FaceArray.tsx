// The die as the array in a learner's own code.
import { computed } from '@preact/signals';
import { FACES, type Face, sourcesOf } from '../../engine';
import { lerp } from '../../scene/motion';
import { trueTrack } from '../../state/frame';
import { faceOrder, firstSlot, slotOf, words } from '../../state/settings';
import { journeys } from './Net';

const motion = computed(() => trueTrack.moment.value?.motion);

function Values() {
  const pose = trueTrack.moment.value?.pose;
  if (!pose) return null;
  const place = (face: Face) => faceOrder.value.indexOf(face);
  return journeys(pose).map(({ value, from, to }) => {
    // Values that cross each other pass above and below.
    const arc = Math.sign(place(from) - place(to)) * Math.sin(pose.t * Math.PI) * 30;
    return (
      <b key={from} style={{ translate: `${lerp(place(from), place(to), pose.t) * 100}% ${arc}%` }}>
        {value}
      </b>
    );
  });
}

export function FaceArray() {
  const { page } = words.value;
  return (
    <div class="array" aria-hidden="true">
      {faceOrder.value.map((face) => (
        <div key={face} class={face} data-index={`[${slotOf(face)}]`} data-name={page.faces[face]} />
      ))}
      <Values />
    </div>
  );
}

export function Assignments() {
  const { page } = words.value;
  if (!motion.value) return <p class="assignments aside">{page.noAssignments}</p>;
  const source = sourcesOf(motion.value);
  const moved = faceOrder.value.filter((face) => source(face) !== face);
  return (
    <div class="assignments">
      <span>{page.assignments(motion.value)}</span>
      {moved.map((face) => (
        <code key={face}>
          dice[{slotOf(face)}] = old[{slotOf(source(face))}]
          <small>
            {page.faces[face]} ← {page.faces[source(face)]}
          </small>
        </code>
      ))}
    </div>
  );
}

/** The slot that held the chosen face takes the other one, so the order stays whole. */
function putFace(chosen: Face, replaced: Face): void {
  faceOrder.value = faceOrder.value.map((face) => (face === replaced ? chosen : face === chosen ? replaced : face));
}

export function FaceOrder() {
  const { page } = words.value;
  return (
    <details class="fold">
      <summary>{page.myOrder}</summary>
      <div class="face-order">
        {faceOrder.value.map((face, index) => (
          <label key={index} class="field">
            <span>dice[{slotOf(face)}]</span>
            <select value={face} onChange={({ currentTarget }) => putFace(currentTarget.value as Face, face)}>
              {FACES.map((option) => (
                <option key={option} value={option}>
                  {page.faces[option]}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <label class="row">
        <input
          type="checkbox"
          checked={firstSlot.value === 1}
          onChange={({ currentTarget }) => (firstSlot.value = Number(currentTarget.checked))}
        />
        {page.countFromOne}
      </label>
    </details>
  );
}
