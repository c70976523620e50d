import { object, WAYS } from '../../../../../common/words/ko/particles';
import type { QuizWords } from './en';

export const quiz: QuizWords = {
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

  rules: {
    roll: '주사위 굴리기',
    wall: '벽에 막히는 명령',
    toBottom: '0이 아닌 칸에 도착',
    toCell: '0인 칸에 도착',
    bounce: '벽에서 방향 바꾸기',
    score: '이어진 칸 세기',
    turn: '방향 전환',
    match: '맞닿는 면 맞추기',
    opposite: '마주 보는 면',
    side: '가장 큰 옆면',
  },
  nothing: '출력 없음',
  turns: { anticlockwise: '↺ 반시계 방향', straight: '그대로', clockwise: '↻ 시계 방향' },
  ways: { west: '← 서쪽', north: '↑ 북쪽', south: '↓ 남쪽', east: '→ 동쪽' },
  copying: ({ code, direction }, about) =>
    `다음 명령은 ${code}, ${WAYS[direction]}입니다. ${
      {
        print: '무엇을 출력할까요?',
        bottom: '명령이 끝나면 바닥면에 적힌 수는 얼마일까요?',
        cell: '명령이 끝나면 도착한 칸에 적힌 수는 얼마일까요?',
      }[about]
    }`,
  scoring: {
    bounce: '주사위는 이번에 어느 쪽으로 구를까요?',
    roll: '한 칸 굴리면 바닥면에 적힌 수는 얼마일까요?',
    score: '한 칸 굴리면, 도착한 칸과 같은 수로 이어진 칸은 그 칸을 포함해 몇 개일까요?',
    turn: '한 칸 굴린 뒤 진행 방향은 어느 쪽으로 바뀔까요?',
  },
  stacking(about, tower, top) {
    if (about === 'match') return `첫 바닥면이 ${tower}인 탑에 이 주사위를 올립니다. 바닥면은 얼마여야 할까요?`;
    const place = top
      ? `윗면이 ${top}인 탑에 이 주사위를 올립니다.`
      : `이 주사위의 ${object(tower)} 바닥에 놓고 시작합니다.`;
    return `${place} ${about === 'opposite' ? '새 윗면은 얼마일까요?' : '가장 큰 옆면은 얼마일까요?'}`;
  },
};
