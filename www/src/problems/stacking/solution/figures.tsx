import './figures.css';
import { useMemo } from 'preact/hooks';
import type { Die, StackingStep } from '../../../../../common/engine';
import { ARRIVAL, type Moment } from '../../moment';
import { Lookup } from '../../solving/figures';
import type { FigureProps } from '../../solving/solution';
import { LETTERS, oppositePairs, sumOf, watchedTower } from '../towers';
import { WORDS } from './words';

/** The chain has room for this many dice. */
const MOST_LINKS = 5;

/** This step's die, once it has been tipped onto its bottom. */
const standing = (moment: Moment<StackingStep>) =>
  moment.progress('tip') > 0 ? watchedTower(moment.step, moment.tower).placement?.placed : undefined;

function roleOf(value: number, die: Die | undefined): 'bottom' | 'top' | undefined {
  if (value === die?.bottom) return 'bottom';
  return value === die?.top ? 'top' : undefined;
}

export function Opposites({ moment, language }: FigureProps<StackingStep>) {
  const { net, folded } = moment.step;
  const die = standing(moment);
  const pairs = oppositePairs(folded).map((pair) => pair.map((value) => net.indexOf(value)));
  const opposite = (index: number) => pairs.find((pair) => pair.includes(index))?.find((other) => other !== index);
  const indexes = [...net.keys()];
  const rows = { i: indexes, 'OPPOSITE[i]': indexes.map(opposite), 'die[i]': net };
  return (
    <>
      <Lookup rows={rows} meanings={LETTERS} marks={net.map((value) => roleOf(value, die))} />
      <figcaption>
        {die ? WORDS[language].found(die, net.indexOf(die.bottom), net.indexOf(die.top)) : WORDS[language].notPlaced}
      </figcaption>
    </>
  );
}

export function Sides({ moment, words, language }: FigureProps<StackingStep>) {
  const die = standing(moment);
  const best = moment.progress('face') > 0 ? die?.south : undefined;
  return (
    <>
      <ol class="sides">
        {moment.step.net.toSorted().map((value) => {
          const role = roleOf(value, die);
          return (
            <li key={value}>
              <b class={value === best ? 'counted' : role}>{value}</b>
              <small>{value === best ? words.stacking.best : role && words.common.faces[role]}</small>
            </li>
          );
        })}
      </ol>
      <figcaption>{die ? WORDS[language].without(die) : WORDS[language].notPlaced}</figcaption>
    </>
  );
}

export function Chain({ moment, stepIn, words, language }: FigureProps<StackingStep>) {
  const { step, tower } = moment;
  const { firstBottom } = watchedTower(step, tower);
  const height = standing(moment) ? step.index : Math.max(0, step.index - 1);
  const lowest = Math.max(0, height - MOST_LINKS);
  const dice = useMemo(() => {
    const window = { row: lowest, rows: height - lowest, column: firstBottom - 1, columns: 1 };
    return watchedTower(stepIn(window), firstBottom).dice;
  }, [step, height, firstBottom]);
  const needed = dice.at(-1)?.top ?? firstBottom;
  return (
    <>
      <ol class="chain">
        {(height ? dice : [{ bottom: needed, top: '?' }]).map(({ bottom, top }, offset) => (
          <li key={lowest + offset}>
            <span>
              <b class="bottom">{bottom}</b>
              <b class="top">{top}</b>
            </span>
            <small>{words.number(lowest + offset + 1)}</small>
          </li>
        ))}
      </ol>
      <figcaption>{height ? WORDS[language].mustStandOn(needed) : WORDS[language].chosen(needed)}</figcaption>
    </>
  );
}

export function SixTowers({ moment, words, pickTower }: FigureProps<StackingStep>) {
  const { towers } = moment.step;
  const hasAdded = moment.progress('add') >= ARRIVAL;
  const highest = Math.max(1, ...towers.map((tower) => sumOf(tower, hasAdded)));
  return (
    <fieldset class="six-towers" aria-label={words.stacking.towers}>
      {towers.map((tower) => {
        const sum = sumOf(tower, hasAdded);
        return (
          <button
            key={tower.firstBottom}
            type="button"
            class={tower.firstBottom === moment.tower ? 'now' : undefined}
            aria-pressed={tower.firstBottom === moment.tower}
            onClick={() => pickTower(tower.firstBottom)}
          >
            <span>{words.stacking.tower(tower.firstBottom)}</span>
            <i class={sum === highest ? 'counted' : undefined} style={{ width: `${(100 * sum) / highest}%` }} />
            <b>{sum}</b>
          </button>
        );
      })}
    </fieldset>
  );
}
