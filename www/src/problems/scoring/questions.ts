import type { Direction, Turn } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type Choice, choicesAround, compassNet, numberChoices, type Question, type Quizzer } from '../question';
import { QUIZ } from './words/quiz';

const turn = (value: Turn, key: string): Choice => ({ value, key, label: (language) => QUIZ[language].turns[value] });
const way = (value: Direction, key: string): Choice => ({
  value,
  key,
  label: (language) => QUIZ[language].ways[value],
});

const TURNS = [turn('anticlockwise', 'ArrowLeft'), turn('straight', 'ArrowUp'), turn('clockwise', 'ArrowRight')];
const WAYS = [way('west', 'ArrowLeft'), way('north', 'ArrowUp'), way('south', 'ArrowDown'), way('east', 'ArrowRight')];

export const questions: Quizzer<StepOf<'scoring'>> = {
  ask(before, { index, event }) {
    if (!event) return [];
    const about = (rule: 'bounce' | 'roll' | 'score' | 'turn', answer: string | number, choices: Choice[]) =>
      ({
        rule,
        prompt: (language) => QUIZ[language].prompts[rule],
        answer: String(answer),
        choices,
        shownBy: rule,
        topics: [`step ${index}`],
        // A region is landed on again, and a walk that repeats makes the same moves again.
        fact: rule === 'score' ? `${event.cell} × ${event.regionSize}` : `${rule} ${JSON.stringify(event.before)}`,
      }) satisfies Question;
    // The last move's region is still lit, and its size is still on the stage.
    const isNewRegion = event.cell !== before.event?.cell;
    return [
      ...(event.bounced ? [about('bounce', event.travel, WAYS)] : []),
      about('roll', event.landed.die.bottom, numberChoices(1, 6)),
      ...(isNewRegion ? [about('score', event.regionSize, choicesAround(event.regionSize, index))] : []),
      about('turn', event.turn, TURNS),
    ];
  },
  words: QUIZ,
  paperNet: ({ state }, words) => compassNet(state.die, words),
};
