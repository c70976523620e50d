import type { StepOf } from '../descriptor';
import { numberChoices, type Question, type Quizzer } from '../question';

const FACE_VALUES = numberChoices(1, 6);

export const questions: Quizzer<StepOf<'stacking'>> = {
  ask: (_before, { index, net, towers }) =>
    towers.flatMap(({ firstBottom: tower, placement }): Question[] => {
      if (!placement) return [];
      const { placed, counted } = placement;
      const start = index === 1 ? tower : undefined;
      const about = (rule: 'match' | 'opposite' | 'side', answer: number): Question => ({
        rule,
        prompt: (words) => words.stacking(rule, tower, start === undefined ? placed.bottom : undefined),
        answer: String(answer),
        choices: FACE_VALUES,
        shownBy: rule === 'side' ? 'face' : 'tip',
        tower,
        net,
      });
      const later = [about('opposite', placed.top), about('side', counted)];
      return start === undefined ? [about('match', placed.bottom), ...later] : later;
    }),
};
