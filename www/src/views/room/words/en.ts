export const teach = {
  present: 'Present',
  presentAbout: 'Large type for a projector, led by a clicker.',
  leave: 'Leave',
  fullScreen: 'Full screen',
  hide: 'Hide the answer',
  keys: { clicker: 'PageDown / PageUp: on, back', stops: 'N / P: stop', answer: 'A: answer', qr: 'Q: QR code' },

  quiz: 'Quiz',
  quizAbout: 'Ten questions on this input, the same for the whole class.',

  build: 'Build the roll',
  buildAbout: 'Write a roll’s assignments, and compare dice.',

  lessons: 'Lesson',
  lesson: (problem: string) => `Lesson: ${problem}`,
  previousStop: 'Previous stop',
  nextStop: 'Next stop',
  backToStop: 'Back to this stop',
  showStopAnswer: 'Show this question’s answer',
  editCopy: 'Add these stops to my own lesson',
  endLesson: 'End the lesson',

  compose: 'My own lesson',
  composeAbout: 'Make stops from any input and step, and share them.',
};
