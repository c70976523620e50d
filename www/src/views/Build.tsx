// The student writes a roll's assignments, and sees the die they make beside the true one.
import { signal } from '@preact/signals';
import { DIRECTIONS, type Direction, dieOf, type Face, sourcesOf } from '../engine';
import { HOME, Lens } from '../scene/camera';
import { drawCube, drawShadow } from '../scene/cube';
import { WHITE } from '../scene/palette';
import { faceOrder, slotOf, words } from '../state/settings';
import { Button } from '../ui/common/Button';
import { FaceOrder } from '../ui/die/FaceArray';
import { SideNet } from '../ui/die/Net';
import { Canvas, type Drawing } from '../ui/stage/Canvas';
import { ARROWS } from '../words/symbols';
import { BackToWatch } from './BackToWatch';

/** The old face that each new face takes. */
type Roll = (face: Face) => Face;

const differences = (a: Roll, b: Roll) => faceOrder.value.filter((face) => a(face) !== b(face));

function DieCard({ title, roll, marked = [] }: { title: string; roll: Roll; marked?: Face[] }) {
  const pose = { die: dieOf((face) => slotOf(roll(face))), t: 0 };
  const draw: Drawing = (size, palette) => {
    const lens = new Lens({ ...size, camera: HOME }, 0.5, 0.6, Math.min(size.width, size.height) / 1.9, [0, 0.45, 0]);
    const glow = { faces: marked, amount: 1, colour: palette.glow };
    return [
      ...drawShadow(lens, [0, 0, 0], 0.95, pose, 0),
      ...drawCube(lens, { foot: [0, 0, 0], size: 1, pose, colour: palette.die, ink: WHITE, glow }),
    ];
  };
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="stage">
        <Canvas draw={draw} aria-hidden="true" />
      </div>
      <SideNet pose={pose} marked={marked} />
    </figure>
  );
}

// Outside the component, so that the work outlives a look at another view.
const chosenDirection = signal<Direction>('east');
const written = signal<Partial<Record<`${Direction} ${Face}`, Face>>>({});
const compared = signal<Direction[]>([]);

export function Build() {
  const { teach, page } = words.value;
  const direction = chosenDirection.value;
  const mine: Roll = (face) => written.value[`${direction} ${face}`] ?? face;
  const isCompared = compared.value.includes(direction);
  const wrong = isCompared ? differences(mine, sourcesOf(direction)) : [];
  const lookalike = DIRECTIONS.find((other) => !differences(mine, sourcesOf(other)).length);

  return (
    <div class="build">
      <section class="task" aria-label={teach.build}>
        <div class="heading">
          <h2>{teach.build}</h2>
          <BackToWatch />
        </div>
        <fieldset class="keypad" aria-label={teach.direction}>
          {DIRECTIONS.map((option) => (
            <Button key={option} pressed={option === direction} onClick={() => (chosenDirection.value = option)}>
              {ARROWS[option]} {page.faces[option]}
            </Button>
          ))}
        </fieldset>
        <p class="prompt">{teach.buildTask(direction)}</p>
        {faceOrder.value.map((face) => (
          <label key={face} class={`assignment ${wrong.includes(face) ? 'marked' : ''}`}>
            <code>dice[{slotOf(face)}]</code>
            <span>{page.faces[face]}</span>=
            <select
              value={mine(face)}
              onChange={({ currentTarget }) =>
                (written.value = { ...written.value, [`${direction} ${face}`]: currentTarget.value })
              }
            >
              {faceOrder.value.map((source) => (
                <option key={source} value={source}>
                  old[{slotOf(source)}] {page.faces[source]}
                </option>
              ))}
            </select>
          </label>
        ))}
        <Button look="primary" onClick={() => (compared.value = [...compared.value, direction])}>
          {teach.compare}
        </Button>
        <div role="status" data-testid="build-result">
          {isCompared && (
            <p class={`message ${wrong.length ? 'bad' : 'good'}`}>
              {wrong.length
                ? `✕ ${teach.facesDiffer(wrong.map((face) => page.faces[face]).join(', '))}`
                : `✓ ${teach.allRight}`}{' '}
              {wrong.length > 0 && lookalike && teach.otherRoll(lookalike)}
            </p>
          )}
        </div>
        <FaceOrder />
      </section>
      <div class="dice">
        <DieCard title={teach.before} roll={(face) => face} />
        <DieCard title={teach.yourDie} roll={mine} marked={wrong} />
        {isCompared ? (
          <DieCard title={teach.trueDie} roll={sourcesOf(direction)} marked={wrong} />
        ) : (
          <figure>
            <figcaption>{teach.trueDie}</figcaption>
            <div class="stage unknown">?</div>
          </figure>
        )}
        <p class="aside">{teach.buildLegend}</p>
      </div>
    </div>
  );
}
