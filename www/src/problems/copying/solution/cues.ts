import type { CopyingStep } from '../../../../../common/engine';
import { READING } from '../../solving/passages';
import { type Compass, cellAhead, diceVariable, directionVariable, placeVariables, ROLLS } from '../../solving/rolling';
import type { Cue, Occasion } from '../../solving/solution';

export const COMPASS: Compass = { directions: ['east', 'west', 'north', 'south'], firstCode: 1 };

export const LINES = {
  read: READING,
  blankDie: /dice = (?:\[0\]|new int\[6\]|\{\})/,
  command: /for d in commands|while \(k--[\s\S]*?(?:nextInt|>> d)/,
  lookAhead: /nx.* = x \+ DX.*\n.*/,
  skip: /continue/,
  roll: /(?:x, y = nx|x = nx;\n).*\n.*/,
  ifEmpty: /board\[x\]\[y\] == 0/,
  toCell: /board\[x\]\[y\] = dice/,
  toBottom: /dice\[BOTTOM\] = board.*\n.*/,
  print: /dice\[TOP\]/,
};

export function cue({ step, beat }: Occasion<CopyingStep>): Cue {
  const { at, die, event, map } = step;
  if (!event) {
    const size = [
      { name: 'n', value: map.rows },
      { name: 'm', value: map.columns },
    ];
    return { lines: [LINES.read, LINES.blankDie], variables: [...size, ...placeVariables(at, 0), diceVariable(die)] };
  }

  const { command, rolled, exchange } = event;
  const direction = directionVariable(COMPASS, command.direction);
  if (!exchange) {
    return {
      lines: [LINES.command, LINES.lookAhead, LINES.skip],
      variables: [direction, ...placeVariables(cellAhead(at, command.direction), 0, 'n'), ...placeVariables(at, 0)],
    };
  }
  if (beat === 'roll') {
    return {
      lines: [LINES.command, LINES.lookAhead, LINES.roll],
      called: ROLLS[command.direction],
      variables: [direction, ...placeVariables(at, 0), diceVariable(rolled)],
    };
  }
  if (beat === 'copy') {
    return {
      lines: [LINES.ifEmpty, exchange.transfer === 'toCell' ? LINES.toCell : LINES.toBottom],
      variables: [
        { name: 'board[x][y]', value: exchange.cell },
        { name: 'dice[BOTTOM]', value: exchange.bottom },
      ],
    };
  }
  return { lines: [LINES.print], variables: [{ name: 'dice[TOP]', value: die.top }, diceVariable(die)] };
}
