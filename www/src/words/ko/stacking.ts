import type { stacking as english } from '../en/stacking';
import { object, subject } from './particles';

export const stacking: typeof english = {
  title: '주사위 쌓기',
  rules: [
    '주사위를 순서대로 쌓습니다. A~F 면에 1~6이 하나씩 적혀 있고 A–F, B–D, C–E가 마주 봅니다. 마주 보는 면의 합이 7이라는 보장은 없습니다.',
    '첫 주사위는 마음대로 놓습니다. 그다음부터는 바닥면이 아래 주사위의 윗면과 같아야 합니다.',
    '각 주사위는 위아래를 고정한 채 옆으로 돌릴 수 있습니다.',
    '탑의 한 옆면에 보이는 수의 합의 최댓값을 출력합니다.',
  ],
  format: 'N\nA B C D E F 형식의 N줄',
  source: '출처: 백준 온라인 저지 2116번.',
  steps: '주사위 수',
  examples: {
    tour: '주사위 여섯 개, 탑 여섯 개',
    onlyFour: '가장 큰 옆면이 4일 때',
    sixBelow: '6을 바닥에 놓아야 최대',
    comeback: '앞서던 탑이 지는 경우',
    oneDie: '주사위 한 개',
  },
  firstBottom: '첫 바닥면',
  sum: '합',
  towers: '첫 바닥면에 따른 여섯 탑',
  tower: (bottom) => `바닥 ${bottom}`,
  best: '최대',
  front: '앞면',

  start: (bottom) => `첫 바닥면이 탑 전체를 결정합니다. 이 탑은 ${object(bottom)} 바닥에 놓고 시작합니다.`,
  untried: (bottom) => `이 프로그램은 ${object(bottom)} 첫 바닥면으로 시도하지 않습니다.`,
  arrive: (index, faces) => `${index}번 주사위의 A~F 면은 ${faces}입니다.`,
  tip: ({ bottom, top }, first) =>
    `${first ? '첫 바닥면으로 정한 ' : ''}${object(bottom)} 바닥에 놓으면 윗면은 ${subject(top)} 됩니다.`,
  face: ({ north, south, east, west }) =>
    `옆면 ${[north, south, east, west].sort().join(', ')} 중 가장 큰 ${subject(south)} 앞을 보게 합니다.`,
  add: (counted, sum) => `${object(counted)} 더해 앞면의 합은 ${subject(sum)} 됩니다.`,
  question: (about, bottom, first) =>
    `${first ? `이 주사위의 ${object(bottom)} 바닥에 놓고 시작합니다.` : `윗면이 ${bottom}인 탑에 이 주사위를 올립니다.`} ${
      about === 'top' ? '새 윗면은 얼마일까요?' : '가장 큰 옆면은 얼마일까요?'
    }`,

  mistakes: {
    'side-never-4': [
      '옆면이 4인 경우를 놓침',
      '위아래가 5와 6일 때 5를 더합니다. 이때 가장 큰 옆면은 4입니다. 공개된 예제로는 드러나지 않습니다.',
    ],
    'skips-bottom-6': ['첫 바닥면 6을 빼먹음', '첫 바닥면을 5까지만 시도합니다. 공개된 예제로는 드러나지 않습니다.'],
    'first-three-starts': ['세 가지만 시도함', 'A, B, C만 첫 바닥면으로 시도합니다. 뒤집어 놓으면 다른 탑이 됩니다.'],
    'opposites-sum-7': [
      '마주 보는 면의 합을 7로 봄',
      '윗면을 7에서 바닥면을 뺀 값으로 구합니다. 이 문제의 주사위는 보통 주사위가 아닙니다.',
    ],
    'pairs-reversed': ['A–F, B–E, C–D로 짝지음', 'i번 면의 맞은편을 5 − i로 봅니다. 올바른 짝은 A–F, B–D, C–E입니다.'],
    'pairs-plus-3': ['A–D, B–E, C–F로 짝지음', 'i번 면의 맞은편을 i + 3으로 봅니다. 올바른 짝은 A–F, B–D, C–E입니다.'],
    'same-bottom': [
      '바닥면을 갱신하지 않음',
      '모든 주사위에 첫 바닥면을 그대로 씁니다. 아래 주사위의 윗면을 써야 합니다.',
    ],
  },
};
