import { useComputed } from '@preact/signals';
import { sourcesOf } from '../../../../common/engine';
import { usePage, useWords } from '../../ui/context';

/** The latest roll's four assignments, in the order of the learner's array. */
export function Assignments() {
  const { tracks, settings } = usePage();
  const { common } = useWords();
  const motion = useComputed(() => tracks.right.moment.value?.motion).value;
  if (!motion) return <p class="assignments aside">{common.noAssignments}</p>;
  const source = sourcesOf(motion);
  const { slotOf, faceOrder } = settings;
  const moved = faceOrder.value.filter((face) => source(face) !== face);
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
