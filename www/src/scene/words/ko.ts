import type { stage as english } from './en';

export const stage: typeof english = {
  unfold: '펼치기',
  unfoldHint: '주사위를 전개도로 펼치기',
  wholeMap: '전체 지도: 주사위가 지나온 길과 지금 보이는 부분',
  bottom: '바닥면',
  cell: '칸',
  output: '출력',
  heading: '방향',
  score: '점수',
  start: '시작',
  beneath: '아래 주사위',
  sides: '옆면',
  holdToKeep: '저장되지 않았다면 그림을 길게 누르거나 우클릭해 저장하세요.',
};
