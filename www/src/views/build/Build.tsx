// The student writes a roll's assignments, and sees the die they make beside the true one.
import './build.css';
import { DIRECTIONS, dieOf, FACES, type Face, sourcesOf } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import { SideNet } from '../../scene/Net';
import { drawPortrait } from '../../scene/portrait';
import type { Pose } from '../../scene/pose';
import { Button } from '../../ui/common/Button';
import { Select } from '../../ui/common/Field';
import { FaceArray } from '../../ui/die/FaceArray';
import { common, page, pageWords, settings } from '../../ui/page';
import { Canvas, type Drawing } from '../../ui/stage/Canvas';
import { createRolls, differences, type Roll } from './state';
import { words } from './words';

const rolls = createRolls(page);

/** A face bears the slot that it came from, and keeps that slot's colour. */
function poseOf(roll: Roll): Pose {
  const colours = dieOf((face) => FACES.indexOf(roll(face)));
  return { die: dieOf((face) => settings.slotOf(roll(face))), colours, t: 0 };
}

function DieCard({ title, roll, marked = [] }: { title: string; roll: Roll; marked?: Face[] }) {
  const pose = poseOf(roll);
  const draw: Drawing = (size, palette) =>
    drawPortrait(size, {
      pose,
      hasPips: false,
      rings: Object.fromEntries(marked.map((face) => [face, palette.differs])),
    });
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="stage">
        <Canvas draw={draw} aria-hidden="true" data-caption={title} />
      </div>
      <SideNet pose={pose} words={pageWords()} marked={marked} />
    </figure>
  );
}

function Task({ wrong }: { wrong: Face[] }) {
  const { faces, myOrder } = common();
  const direction = rolls.direction.value;
  const order = settings.faceOrder.value;
  const mine = rolls.rollOf(direction);
  const lookalike = DIRECTIONS.find((other) => !differences(mine, sourcesOf(other)).length);
  const oldName = (face: Face) => `old[${settings.slotOf(face)}] ${faces[face]}`;
  const wrongNames = order.filter((face) => wrong.includes(face)).map((face) => faces[face]);
  return (
    <section class="pane task" aria-label={words().title}>
      <div class="heading">
        <h2>
          {words().title} · {words().rollsDone(DIRECTIONS.filter(rolls.isDone).length)}
        </h2>
        <Button variant="quiet" onClick={() => confirm(words().confirmReset) && rolls.reset()}>
          {words().reset}
        </Button>
      </div>
      <fieldset class="keypad" aria-label={words().direction}>
        {DIRECTIONS.map((way) => (
          <Button key={way} pressed={way === direction} onClick={() => rolls.choose(way)}>
            {rolls.isDone(way) ? '✓' : ARROWS[way]} {faces[way]}
          </Button>
        ))}
      </fieldset>
      <h3>{words().task(direction)}</h3>
      {order.map((face) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Select is one.
        <label key={face} class={wrong.includes(face) ? 'assignment marked' : 'assignment'}>
          <code>dice[{settings.slotOf(face)}]</code>
          <span>{faces[face]}</span>=
          <Select
            value={mine(face)}
            options={order}
            nameOf={oldName}
            onChange={(source) => rolls.write(face, source)}
          />
        </label>
      ))}
      <Button variant="primary" onClick={rolls.compare}>
        {words().compare}
      </Button>
      <div role="status" data-testid="build-result">
        {rolls.isDone(direction) && <p class="message good">✓ {words().allRight}</p>}
        {wrong.length > 0 && (
          <p class="message bad">
            ✕ {words().facesDiffer(wrongNames.join(', '))} {lookalike && words().otherRoll(lookalike)}
          </p>
        )}
      </div>
      <details class="fold">
        <summary>{myOrder}</summary>
        <FaceArray pose={poseOf((face) => face)} />
      </details>
    </section>
  );
}

export function Build() {
  const direction = rolls.direction.value;
  const mine = rolls.rollOf(direction);
  const isCompared = rolls.isCompared(direction);
  const wrong = isCompared ? differences(mine, sourcesOf(direction)) : [];
  return (
    <div class="columns build">
      <Task wrong={wrong} />
      <div class="dice stack">
        <DieCard title={words().before} roll={(face) => face} />
        <DieCard title={words().yourDie} roll={mine} marked={wrong} />
        {isCompared ? (
          <DieCard title={words().trueDie} roll={sourcesOf(direction)} />
        ) : (
          <figure>
            <figcaption>{words().trueDie}</figcaption>
            <div class="stage unknown">?</div>
          </figure>
        )}
        <p class="aside">{words().legend}</p>
      </div>
    </div>
  );
}
