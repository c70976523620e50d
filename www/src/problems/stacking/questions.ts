import type { Die } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { numberChoices, type Question, type Quizzer, squareAt } from '../question';
import { BY_LETTER, LETTERS, watchedTower } from './towers';
import { QUIZ } from './words/quiz';

const FACE_VALUES = numberChoices(1, 6);

/** A die that is seen with 5 above 1 is known with 1 above 5, in whichever tower. */
const axisOf = (level: number, { top, bottom }: Die) => `die ${level} on ${Math.min(top, bottom)}`;

export const questions: Quizzer<StepOf<'stacking'>> = {
  ask: (before, { index, net, towers }) =>
    towers.flatMap(({ firstBottom: tower, placement }): Question[] => {
      if (!placement) return [];
      const { placed, counted } = placement;
      const start = index === 1 ? tower : undefined;
      const beneath = watchedTower(before, tower).placement?.placed;
      const about = (rule: 'match' | 'opposite' | 'side', answer: number): Question => ({
        rule,
        prompt: (language) => QUIZ[language].prompt(rule, tower, start === undefined ? placed.bottom : undefined),
        answer: String(answer),
        choices: FACE_VALUES,
        shownBy: rule === 'side' ? 'face' : 'tip',
        topics: [
          axisOf(index, placed),
          // As a die is tipped, its colours show all three pairs. The highest side is asked after that.
          ...(rule === 'side' ? [] : [`die ${index}`]),
          // The bottom to match is the top that the die beneath was seen to get.
          ...(rule === 'match' && beneath ? [axisOf(index - 1, beneath)] : []),
        ],
        // The first die is waiting on the stage at the start.
        isInView: index === 1 && rule === 'opposite',
        tower,
        net,
      });
      const later = [about('opposite', placed.top), about('side', counted)];
      return start === undefined ? [about('match', placed.bottom), ...later] : later;
    }),
  words: QUIZ,
  paperNet: ({ net }) => LETTERS.map((letter, face) => squareAt(BY_LETTER[letter], letter, net[face])),
};
