import type { CopyingStep } from '../../../../../common/engine';
import { type Compass, cellAhead, diceVariable, directionVariable, placeVariables, ROLLS } from '../../solving/rolling';
import type { Cue, Occasion } from '../../solving/solution';

export const COMPASS: Compass = { directions: ['east', 'west', 'north', 'south'], firstCode: 1 };

export function cue({ step, beat }: Occasion<CopyingStep>): Cue {
  const { at, die, event, map } = step;
  if (!event) {
    const size = [
      { name: 'n', value: map.rows },
      { name: 'm', value: map.columns },
    ];
    return { lines: ['read', 'blankDie'], variables: [...size, ...placeVariables(at, 0), diceVariable(die)] };
  }

  const { command, rolled, exchange } = event;
  const direction = directionVariable(COMPASS, command.direction);
  if (!exchange) {
    return {
      lines: ['command', 'lookAhead', 'skip'],
      variables: [direction, ...placeVariables(cellAhead(at, command.direction), 0, 'n'), ...placeVariables(at, 0)],
    };
  }
  if (beat === 'roll') {
    return {
      lines: ['command', 'lookAhead', 'roll'],
      called: ROLLS[command.direction],
      variables: [direction, ...placeVariables(at, 0), diceVariable(rolled)],
    };
  }
  if (beat === 'copy') {
    return {
      lines: ['ifEmpty', exchange.transfer === 'toCell' ? 'toCell' : 'toBottom'],
      variables: [
        { name: 'board[x][y]', value: exchange.cell },
        { name: 'dice[BOTTOM]', value: exchange.bottom },
      ],
    };
  }
  return { lines: ['print'], variables: [{ name: 'dice[TOP]', value: die.top }, diceVariable(die)] };
}
