import type { teach as english } from './en';

export const teach: typeof english = {
  present: '발표 화면',
  presentAbout: '프로젝터용 큰 화면입니다. 프레젠터로 넘깁니다.',
  leave: '나가기',
  fullScreen: '전체 화면',
  hide: '정답 가리기',
  keys: { clicker: 'PageDown / PageUp: 앞뒤로', stops: 'N / P: 장면', answer: 'A: 정답', qr: 'Q: QR 코드' },

  quiz: '퀴즈',
  quizAbout: '이 입력으로 만든 열 문제를 반 전체가 똑같이 풉니다.',

  build: '굴리기 구현 연습',
  buildAbout: '대입문을 직접 만들어 올바른 주사위와 비교합니다.',

  lessons: '수업',
  lesson: (problem) => `수업: ${problem}`,
  previousStop: '이전 장면',
  nextStop: '다음 장면',
  backToStop: '이 장면으로 돌아가기',
  showStopAnswer: '질문의 답 보기',
  editCopy: '이 장면들을 내 수업에 담기',
  endLesson: '수업 끝내기',

  compose: '내 수업 만들기',
  composeAbout: '원하는 입력과 단계로 장면을 만들어 공유합니다.',
};
