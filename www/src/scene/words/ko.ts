import type { stage as english } from './en';

export const stage: typeof english = {
  unfold: '펼치기',
  unfoldHint: '주사위를 전개도로 펼치기',
  wholeMap: '전체 지도: 주사위가 지나온 길과 지금 보이는 부분',
  loop: '사이클',
  bottom: '바닥면',
  cell: '칸',
  output: '출력',
  heading: '방향',
  score: '점수',
  start: '시작',
  beneath: '아래 주사위',
  sides: '옆면',
};
