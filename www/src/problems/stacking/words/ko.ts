import { object, subject } from '../../../../../common/words/ko/particles';
import type { stacking as english } from './en';

export const stacking: typeof english = {
  title: '주사위 쌓기',
  summary:
    '맞닿는 두 면에 적힌 수가 같도록 주사위를 순서대로 쌓습니다. 각 주사위를 옆으로 돌려, 한 옆면에 보이는 수의 합의 최댓값을 출력하세요.',
  rules: [
    '주사위를 순서대로 쌓습니다. A~F 면에 1~6이 하나씩 적혀 있고 A–F, B–D, C–E가 마주 봅니다. 마주 보는 면의 합이 7이라는 보장은 없습니다.',
    '첫 주사위는 마음대로 놓습니다. 그다음부터는 바닥면이 아래 주사위의 윗면과 같아야 합니다.',
    '각 주사위는 위아래를 고정한 채 옆으로 돌릴 수 있습니다.',
  ],
  format:
    '첫째 줄에 주사위의 개수 N이 주어집니다. 둘째 줄부터 N개의 줄에 맨 아래 주사위부터 A, B, C, D, E, F 면에 적힌 수가 주어집니다.',
  output: '한 옆면에 보이는 수의 합의 최댓값을 출력합니다.',
  limits: '1 ≤ N ≤ 10,000.',
  source: '출처: 백준 온라인 저지 2116번.',
  steps: '주사위 개수',
  examples: {
    tour: '주사위 여섯 개, 탑 여섯 개',
    onlyFour: '가장 큰 옆면이 4일 때',
    sixBelow: '6을 바닥에 놓아야 최대',
    comeback: '앞서던 탑이 지는 경우',
    oneDie: '주사위 한 개',
  },
  beats: { start: '시작', arrive: '다음 주사위', tip: '바닥 맞추기', face: '옆면 고르기', add: '더하기' },
  die: '주사위',
  faceName: '면',
  level: '쌓은 개수',
  pairs: '마주 보는 면',
  bestSide: '옆면',
  sum: '합',
  towers: '첫 바닥면별 탑 6개',
  tower: (bottom) => `시작 ${bottom}`,
  best: '최대',
  front: '앞면',

  start: (bottom) => `첫 바닥면만 정하면 탑 전체가 정해집니다. 이 탑은 ${object(bottom)} 바닥에 놓고 쌓을 차례입니다.`,
  untried: (bottom) => `이 프로그램은 ${object(bottom)} 첫 바닥면으로 시도하지 않습니다.`,
  arrive: (index, faces) => `${index}번 주사위의 A~F 면은 ${faces}입니다.`,
  tip: ({ bottom, top }, first) =>
    `${first ? '첫 바닥면으로 정한 ' : ''}${object(bottom)} 바닥에 놓으면 윗면은 ${subject(top)} 됩니다.`,
  face: ({ north, south, east, west }) =>
    `옆면 ${[north, south, east, west].sort().join(', ')} 중 가장 큰 ${subject(south)} 앞에 오도록 돌립니다.`,
  add: (counted, sum) => `${object(counted)} 더하면 앞면의 합은 ${subject(sum)} 됩니다.`,
};
