import { inLanguage } from '../../ui/page';

const lines = (count: number) => (count === 1 ? '1 line' : `${count} lines`);

const en = {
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

const ko: typeof en = {
  title: '퀴즈',
  question: (number, count) => `문제 ${number} / ${count}`,
  score: (right, asked) => `${asked}문제 중 ${right}개 정답`,
  allTime: (score) => `누적: ${score}`,
  right: '맞았습니다!',
  wrong: (given, answer) => `틀렸습니다. 내 답: ${given}, 정답: ${answer}`,
  answerIs: (answer) => `정답: ${answer}`,
  next: '다음',
  back: '돌아가기',
  end: '퀴즈 끝내기',
  confirmEnd: '퀴즈를 지금 끝낼까요? 남은 문제는 틀린 것으로 처리됩니다.',
  hasLeft: (attempt) => `퀴즈에서 나갔다 돌아왔으므로 ${attempt}번째 시도로 기록됩니다.`,
  again: '다시 풀기',
  leave: '퀴즈 나가기',
  noQuestions: '이 입력에는 문제로 낼 단계가 없습니다.',
  name: '이름',
  needsName: '누구의 결과인지 알 수 있도록 이름을 먼저 적어 주세요.',
  line: '선생님께 보낼 결과 한 줄',
  noExam: '시험용이 아닙니다. 서버가 없어서 정답이 페이지 안에 있고, 결과도 고쳐 쓸 수 있습니다.',

  classResults: '선생님용: 반 전체 결과 보기',
  classLines: '학생들이 보낸 결과',
  pasteLines: '학생들이 결과를 올린 채팅 내용을 그대로 붙여 넣으세요',
  counted: (count) => `학생 ${count}명`,
  leftOut: {
    otherQuizzes: (count) => `다른 퀴즈의 결과 ${count}줄은 뺐습니다.`,
    retakes: (count) => `같은 학생이 다시 푼 결과 ${count}줄은 뺐습니다.`,
    damaged: (count) => `잘렸거나 수정된 결과 ${count}줄은 뺐습니다.`,
  },
  nameless: '(이름 없음)',
  attempt: (number) => `${number}번째 시도`,
  rule: '규칙',
  missedBy: '틀린 학생',
  everyoneBut: (names) => (names.length ? `다음 학생을 뺀 모두: ${names.join(', ')}` : '모두'),
  playMostMissed: (number, students) => `${students}명이 틀린 ${number}번 문제 재생`,
};

export const words = () => inLanguage({ en, ko });
