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
};

export type QuizWords = typeof quiz;
