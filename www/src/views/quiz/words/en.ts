import type { Command } from '../../../../../common/engine';

const lines = (count: number) => (count === 1 ? '1 line' : `${count} lines`);

export const quiz = {
  title: 'Quiz',
  question: (number: number, count: number) => `Question ${number} of ${count}`,
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  allTime: (score: string) => `All time: ${score}`,
  right: 'Right!',
  wrong: (given: string, answer: string) => `Not quite. You chose ${given}. Answer: ${answer}.`,
  answerIs: (answer: string) => `The answer: ${answer}`,
  next: 'Next',
  back: 'Back',
  end: 'End the quiz',
  confirmEnd: 'End the quiz now? The questions that are left count as missed.',
  hasLeft: (attempt: number) => `You left the quiz and came back, so this counts as attempt ${attempt}.`,
  again: 'Try again',
  leave: 'Leave the quiz',
  noQuestions: 'This input has no steps to ask about.',
  name: 'Your name',
  needsName: 'Write your name first, so that your teacher can tell whose line it is.',
  line: 'The line to send to your teacher',
  noExam: 'This is no exam. There is no server: the answers are in the page, and a line can be edited.',

  classResults: 'For the teacher: the class’s results',
  classLines: 'The class’s lines',
  pasteLines: 'Paste the students’ lines, chat and all',
  counted: (count: number) => (count === 1 ? '1 student' : `${count} students`),
  leftOut: {
    otherQuizzes: (count: number) => `Left out: ${lines(count)} from another quiz.`,
    retakes: (count: number) => `Left out: ${lines(count)} from a student’s later attempt.`,
    damaged: (count: number) => `Left out: ${lines(count)} cut short or changed.`,
  },
  nameless: '(no name)',
  attempt: (number: number) => `attempt ${number}`,
  rule: 'Rule',
  missedBy: 'Missed by',
  everyoneBut: (names: string[]) => (names.length ? `Everyone except ${names.join(', ')}` : 'Everyone'),
  playMostMissed: (number: number, students: number) =>
    `Play question ${number}, which ${students === 1 ? '1 student' : `${students} students`} missed`,

  rules: {
    roll: 'Rolling the faces',
    wall: 'A command into a wall',
    toBottom: 'Landing on a number',
    toCell: 'Landing on a 0',
    bounce: 'Reversing at a wall',
    score: 'Counting a region',
    turn: 'Turning',
    match: 'Matching the top',
    opposite: 'Opposite faces',
    side: 'The highest side',
  },
  nothing: 'Nothing',
  turns: { anticlockwise: '↺ Anticlockwise', straight: 'Straight on', clockwise: '↻ Clockwise' },
  ways: { west: '← West', north: '↑ North', south: '↓ South', east: '→ East' },
  copying: ({ code, direction }: Command, about: 'print' | 'bottom' | 'cell') =>
    `The next command is ${code}: ${direction}. ${
      {
        print: 'What does it print?',
        bottom: 'When it is done, what is on the bottom of the die?',
        cell: 'When it is done, what is in the cell under the die?',
      }[about]
    }`,
  scoring: {
    bounce: 'Which way does the die roll next?',
    roll: 'After the next roll, what is on the bottom of the die?',
    score: 'How many cells are in the region that the die lands on next?',
    turn: 'After the next roll, which way does the heading turn?',
  },
  /** `top` is the tower's, and undefined while the tower is empty. */
  stacking(about: 'match' | 'opposite' | 'side', tower: number, top: number | undefined): string {
    if (about === 'match') return `This die goes on the tower that starts on ${tower}. What must its bottom be?`;
    const place = top
      ? `This die goes on a tower with ${top} on top.`
      : `This die starts a tower, with ${tower} underneath.`;
    return `${place} ${about === 'opposite' ? 'What will its own top be?' : 'What is the highest side it can show?'}`;
  },
};

export type QuizWords = typeof quiz;
