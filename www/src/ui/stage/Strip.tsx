// The row under the stage that is particular to each problem.
import { computed } from '@preact/signals';
import type { CopyingStep, ScoringStep, StackingStep } from '../../engine';
import { ARRIVAL } from '../../problems/moment';
import { sumOf, watchedTower } from '../../problems/stacking/towers';
import { mistakenTrack, trueTrack } from '../../state/frame';
import { goTo, lastStep } from '../../state/playback';
import { words } from '../../state/settings';
import { tower } from '../../state/view';
import { ARROWS } from '../../words/symbols';
import { Button } from '../common/Button';

const hasPrinted = computed(() => !!trueTrack.moment.value?.progress('print'));
const hasAdded = computed(() => (trueTrack.moment.value?.progress('add') ?? 0) >= ARRIVAL);

function Commands({ index, nearby }: CopyingStep) {
  const { copying } = words.value;
  const first = nearby[0]?.step ?? 1;
  const rival = mistakenTrack.whole.value?.step;
  const mistaken = rival?.kind === 'copying' ? rival.nearby : undefined;
  return (
    <fieldset
      class="commands"
      aria-label={copying.commands}
      style={{ '--before': Math.max(0, index - first), '--count': nearby.length }}
    >
      <div>
        {nearby.map((command, slot) => {
          const { step, code, direction, printed } = command;
          const done = step < index || (step === index && hasPrinted.value);
          return (
            <button
              key={slot}
              type="button"
              tabIndex={step === Math.max(1, index) ? 0 : -1}
              aria-current={step === index && 'step'}
              title={copying.command(command)}
              onClick={() => goTo(step)}
            >
              <span>
                {code}
                {ARROWS[direction]}
              </span>
              <b>{done && (printed ?? '–')}</b>
              {mistaken && (
                <b class={done && mistaken[slot]?.printed !== printed ? 'rival differs' : 'rival'}>
                  {done && (mistaken[slot]?.printed ?? '–')}
                </b>
              )}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function CycleNote({ index, cycle }: ScoringStep) {
  const { scoring } = words.value;
  if (!cycle) return null;
  return (
    <div class="cycle">
      <p>
        {scoring.cycle(cycle)}{' '}
        {index >= cycle.start && <b>{scoring.lap(Math.floor((index - cycle.start) / cycle.length) + 1)}</b>}
      </p>
      <Button look="quiet" onClick={() => goTo(cycle.start)}>
        {scoring.toCycle}
      </Button>
    </div>
  );
}

function Towers(step: StackingStep) {
  const { stacking, number } = words.value;
  const watched = watchedTower(step, tower.value);
  const highest = step.index === lastStep.value && hasAdded.value ? watchedTower(step, undefined).sum : undefined;
  return (
    <fieldset class="towers" aria-label={stacking.towers}>
      {step.towers.map((own) => (
        <button
          key={own.firstBottom}
          type="button"
          aria-pressed={own === watched}
          onClick={() => (tower.value = own.firstBottom)}
        >
          <span>{stacking.tower(own.firstBottom)}</span>
          <b>{number(sumOf(own, hasAdded.value))}</b>
          {own.sum === highest && <em>{stacking.best}</em>}
        </button>
      ))}
    </fieldset>
  );
}

export function Strip() {
  const step = trueTrack.whole.value?.step;
  if (step?.kind === 'copying') return <Commands {...step} />;
  if (step?.kind === 'scoring') return <CycleNote {...step} />;
  return step ? <Towers {...step} /> : null;
}
