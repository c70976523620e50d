import type { teach as english } from './en';

const minutes = (count: number) => `${count}분`;

export const teach: typeof english = {
  present: '발표 화면',
  presentAbout: '프로젝터용 큰 화면입니다. 프레젠터로 넘깁니다.',
  leave: '나가기',
  fullScreen: '전체 화면',
  showOutput: '출력 보기',
  hide: '정답 가리기',
  keys: { clicker: 'PageDown / PageUp: 앞뒤로', answer: 'A: 정답', qr: 'Q: QR 코드' },

  quiz: '퀴즈',
  quizAbout: '이 입력으로 만든 최대 열 문제를 반 전체가 똑같이 풉니다.',
  leftQuiz: '퀴즈에서 나왔습니다. 지금까지 고른 답은 남아 있습니다.',
  backToQuiz: '퀴즈로 돌아가기',
  build: '굴리기 구현 연습',
  buildAbout: '대입문을 직접 만들어 올바른 주사위와 비교합니다.',
  compose: '내 수업 만들기',
  composeAbout: '원하는 입력과 단계로 장면을 만들어 공유합니다.',

  lessons: '수업',
  lesson: (problem) => `수업: ${problem}`,
  previousStop: '이전 장면',
  nextStop: '다음 장면',
  backToStop: '이 장면으로 돌아가기',
  showStopAnswer: '질문의 답 보기',
  endLesson: '수업 끝내기',

  overview: '수업 개요',
  goal: '학습 목표',
  minutes,
  length: (stops, total) => `장면 ${stops}개${total ? `, ${minutes(total)}` : ''}`,
  clickerHow: '› 버튼으로 시작하세요. 프레젠터나 PageDown을 누르면 재생, 답 공개, 다음 장면 순으로 넘어갑니다.',
  print: '활동지 인쇄',
  editCopy: '내 수업으로 고쳐 쓰기',
  handout: {
    paperDie: '종이 주사위 만들기',
    fold: '실선을 따라 오리세요. 인쇄된 면이 바깥에 오도록 점선과 회색 날개를 접고, 날개는 안쪽에 붙입니다.',
    pencil: '모든 면은 0에서 시작하니 수는 연필로 적으세요. 면의 이름은 처음 놓인 방향입니다.',
    questions: '활동지',
    name: '이름',
    answers: '수업 흐름과 정답 (교사용)',
  },
};
