const minutes = (count: number) => `${count} min`;

export const teach = {
  present: 'Present',
  presentAbout: 'Large type for a projector, led by a clicker.',
  leave: 'Leave',
  fullScreen: 'Full screen',
  showOutput: 'Show the output',
  hide: 'Hide the answer',
  keys: { clicker: 'PageDown / PageUp: on, back', answer: 'A: answer', qr: 'Q: QR code' },

  quiz: 'Quiz',
  quizAbout: 'Up to ten questions on this input, the same for the whole class.',
  leftQuiz: 'You have left the quiz. Your answers are kept.',
  backToQuiz: 'Back to the quiz',
  build: 'Build the roll',
  buildAbout: 'Write a roll’s assignments, and compare dice.',
  compose: 'My own lesson',
  composeAbout: 'Make stops from any input and step, and share them.',

  lessons: 'Lesson',
  lesson: (problem: string) => `Lesson: ${problem}`,
  previousStop: 'Previous stop',
  nextStop: 'Next stop',
  backToStop: 'Back to this stop',
  showStopAnswer: 'Show this question’s answer',
  endLesson: 'End the lesson',

  overview: 'Overview',
  goal: 'Goal',
  minutes,
  length: (stops: number, total: number) =>
    `${stops === 1 ? '1 stop' : `${stops} stops`}${total ? `, ${minutes(total)}` : ''}`,
  clickerHow: 'Press › to begin. A clicker, or PageDown, plays each stop, reveals its answer and goes on.',
  print: 'Print the handout',
  editCopy: 'Edit as my own lesson',
  handout: {
    paperDie: 'A paper die',
    fold: 'Cut along the solid line. Fold the dashed lines and the grey tabs back, so that the print stays outside, and glue the tabs inside.',
    pencil: 'Every face starts at 0, so write its numbers in pencil. The names say where each face is at the start.',
    questions: 'Questions',
    name: 'Name',
    answers: 'Plan and answers, for the teacher',
  },
};
