import { type CommandEvent, FACES } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type Choice, compassNet, numberChoice, numberChoices, type Question, type Quizzer } from '../question';
import { QUIZ } from './words/quiz';

const NOTHING: Choice = { value: 'nothing', key: '-', label: (language) => QUIZ[language].nothing };

/** Past one digit, the numbers that are on the die or the cell. */
function valuesOf({ dieBefore, exchange }: CommandEvent, largestValue: number): Choice[] {
  if (largestValue <= 9) return numberChoices(0, 9);
  const values = new Set([0, exchange?.cellBefore ?? 0, ...FACES.map((face) => dieBefore[face])]);
  return [...values].sort((a, b) => a - b).map(numberChoice);
}

export const questions: Quizzer<StepOf<'copying'>> = {
  ask(_before, { index, event, largestValue }) {
    if (!event) return [];
    const { command, exchange } = event;
    const choices = valuesOf(event, largestValue);
    // One roll shows the new top, the new bottom and the cell.
    const topics = [`step ${index}`];
    const printing: Question = {
      rule: exchange ? 'roll' : 'wall',
      prompt: (language) => QUIZ[language].prompt(command, 'print'),
      answer: String(command.printed ?? NOTHING.value),
      choices: [...choices, NOTHING],
      shownBy: exchange ? 'print' : 'wall',
      topics,
    };
    const rule = exchange?.transfer;
    if (!rule) return [printing];
    const trading = (['bottom', 'cell'] as const).map(
      (about): Question => ({
        rule,
        prompt: (language) => QUIZ[language].prompt(command, about),
        answer: String(exchange[about]),
        choices,
        shownBy: 'copy',
        topics,
      }),
    );
    return [...trading, printing];
  },
  words: QUIZ,
  paperNet: (_start, words) => compassNet(undefined, words),
};
