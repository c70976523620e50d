import { number } from '../../../../../common/words/symbols';
import type { solve as english } from './en';

export const solve: typeof english = {
  parts: '접근 방법과 코드',
  idea: '접근 방법',
  watch: '실행해 보기',
  build: '굴리기 직접 구현하기',
  showCode: '정답 코드 보기',
  tryIt: '직접 풀어 보기',
  tryFirst: '풀이는 여기까지입니다. 코드를 보기 전에 직접 짜 보세요. 입력받는 부분은 미리 채워 드립니다.',
  ownCodeKept: '풀이는 여기까지입니다. 작성하던 코드는 ‘내 코드’에 그대로 있습니다.',

  costTitle: '시간 복잡도',
  thisInput: '지금 입력',
  atLimits: '최대 입력',
  inASecond: '파이썬으로 1초에',
  roughly: (count) => `약 ${number(count)}`,

  code: (language) =>
    `${language} 정답 코드. 위아래 방향키로 줄을 고르고 Enter를 누르면 그 줄이 다음에 실행되는 곳으로 갑니다.`,
  line: (line, text) => `${line}번 줄: ${text}`,
  variables: '표시된 줄을 실행한 뒤의 값',
  pickALine: '줄을 누르면 그 줄이 실행되는 곳으로 갑니다.',
  neverRuns: '이 입력에서는 한 번도 실행되지 않습니다.',
  notSoon: (steps) => `앞으로 ${number(steps)}단계 안에는 실행되지 않습니다.`,
  beyondLimits: '문제의 제한을 벗어난 입력입니다. 이 코드로는 시간 초과나 오답이 날 수 있습니다.',
  stepThrough: 'BFS 한 칸씩 보기',
  byRule: { back: '이전 규칙', forward: '다음 규칙' },
  byCell: { back: '한 칸 뒤로', forward: '한 칸 앞으로' },
  nextCell: '다음 칸',
  endSearch: 'BFS 끝내기',
};
