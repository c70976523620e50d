// The controls of the tool that is changing the input.
import { DIRECTIONS, type Point } from '../../engine';
import { LETTERS } from '../../problems/stacking/towers';
import { applyEdit, type Editing, rollByHand, startEditing, stopEditing } from '../../state/editing';
import { run, traits } from '../../state/input';
import { lastStep } from '../../state/playback';
import { words } from '../../state/settings';
import { ARROWS } from '../../words/symbols';
import { Button } from '../common/Button';
import { useKeys } from '../common/keys';
import { NumberField } from '../common/NumberField';

function Values({
  from,
  to,
  current,
  set,
}: {
  from: number;
  to: number;
  current: number | undefined;
  set: (value: number) => void;
}) {
  const values = Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
  useKeys(Object.fromEntries(values.map((value) => [value, () => set(value)])));
  return (
    <fieldset class="keypad" aria-label={words.value.page.value}>
      {values.map((value) => (
        <Button key={value} pressed={value === current} onClick={() => set(value)}>
          {value}
        </Button>
      ))}
    </fieldset>
  );
}

function CellTool({ at }: { at: Point }) {
  const { page } = words.value;
  const step = run.value?.step(0, { ...at, rows: 1, columns: 1 });
  if (!step || !('map' in step)) return null;
  const { firstIndex } = traits.value;
  const field = (axis: keyof Point, size: number) => (
    <NumberField
      {...{ label: page[axis], value: at[axis] + firstIndex, min: firstIndex, max: size - 1 + firstIndex }}
      onChange={(value) => startEditing({ tool: 'cell', at: { ...at, [axis]: value - firstIndex } })}
    />
  );
  const hasStart = step.kind === 'copying';
  return (
    <>
      {field('row', step.map.rows)}
      {field('column', step.map.columns)}
      {hasStart && <Button onClick={() => applyEdit({ start: at })}>{page.startHere}</Button>}
      <Values
        from={hasStart ? 0 : 1}
        to={9}
        current={step.map.values[0]}
        set={(value) => applyEdit({ cell: { at, value } })}
      />
    </>
  );
}

function FaceTool({ die, face }: { die: number; face: number }) {
  const { page } = words.value;
  const step = run.value?.step(die + 1);
  if (step?.kind !== 'stacking') return null;
  return (
    <>
      <NumberField
        label={page.die}
        value={die + 1}
        min={1}
        max={lastStep.value}
        onChange={(value) => startEditing({ tool: 'face', die: value - 1, face })}
      />
      <label class="field">
        <span>{page.face}</span>
        <select
          value={face}
          onChange={({ currentTarget }) => startEditing({ tool: 'face', die, face: Number(currentTarget.value) })}
        >
          {LETTERS.map((letter, index) => (
            <option key={letter} value={index}>
              {letter}
            </option>
          ))}
        </select>
      </label>
      <Values from={1} to={6} current={step.net[face]} set={(value) => applyEdit({ face: { die, face, value } })} />
    </>
  );
}

function RollTool() {
  const { page } = words.value;
  useKeys({
    ArrowLeft: () => rollByHand('west'),
    ArrowUp: () => rollByHand('north'),
    ArrowDown: () => rollByHand('south'),
    ArrowRight: () => rollByHand('east'),
  });
  const remove = (count: number) => () => applyEdit({ removeSteps: { from: lastStep.value - count, count } });
  return (
    <>
      <p class="aside">{page.rollHow}</p>
      <div class="keypad">
        {DIRECTIONS.map((direction) => (
          <Button key={direction} look="primary" label={page.rollTo(direction)} onClick={() => rollByHand(direction)}>
            {ARROWS[direction]}
          </Button>
        ))}
      </div>
      <Button disabled={!lastStep.value} onClick={remove(1)}>
        {page.removeCommand}
      </Button>
      <Button disabled={!lastStep.value} onClick={remove(lastStep.value)}>
        {page.clearCommands}
      </Button>
    </>
  );
}

export function EditBar({ tool }: { tool: Editing }) {
  useKeys({ Escape: stopEditing });
  return (
    <div class="edit-bar">
      {tool.tool === 'cell' ? <CellTool {...tool} /> : tool.tool === 'face' ? <FaceTool {...tool} /> : <RollTool />}
      <Button icon="check" onClick={stopEditing}>
        {words.value.page.done}
      </Button>
    </div>
  );
}
