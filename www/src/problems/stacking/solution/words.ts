import type { Die } from '../../../../../common/engine';
import { object, subject } from '../../../../../common/words/ko/particles';

const en = {
  lead: 'Each die can stand 24 ways, which looks like far too many towers. Only one choice matters.',
  opposite: {
    title: 'Look up the opposite face',
    text: 'A–F, B–D and C–E face each other, so one small array pairs their indices. The top is not 7 minus the bottom: find the bottom’s index, and look across.',
  },
  side: {
    title: 'Take the best side',
    text: 'Each die spins without disturbing the others, so its largest side can always face the front. That is 6, 5 or 4: the largest number on neither the top nor the bottom.',
  },
  chain: {
    title: 'One bottom decides the rest',
    text: 'A die’s bottom fixes its top, and that top is the next die’s bottom. After the first die there is nothing left to choose.',
  },
  towers: {
    title: 'So try all six towers',
    text: 'Build one tower for each first bottom, 1 to 6, and keep the largest sum. An early leader can still lose, so build each to the top.',
  },
  cost: 'Six towers of N dice, with six faces to look at on each. Use a loop: 10,000 dice are too deep for Python’s recursion.',
  notPlaced: 'The die has no bottom yet.',
  found: ({ bottom, top }: Die, index: number, opposite: number) =>
    `The bottom, ${bottom}, is die[${index}], so the top is die[${opposite}] = ${top}.`,
  without: ({ bottom, top, south }: Die) => `Without ${bottom} and ${top}, the largest is ${south}.`,
  chosen: (bottom: number) => `This tower starts with ${bottom} underneath.`,
  mustStandOn: (top: number) => `The next die would have to stand on ${top}.`,
  hints: {
    opposite:
      'Opposite faces go by place in the line, not by value: A–F, B–D and C–E. Find where the bottom’s value stands, and take the top from the opposite place.',
    tower:
      'Once the first bottom is chosen, nothing is left to choose. Each die’s bottom has the value of the top beneath it, so carry that value from die to die.',
    side: 'Each die turns freely, so it shows the largest of its four sides. That is 6, or 5 if 6 is on top or underneath, or 4 if both are.',
    best: 'Any of the six values may be the first bottom. Build all six towers, each from a sum of 0 and the dice as they were given, and print the largest sum.',
  },
};

const ko: typeof en = {
  lead: '주사위 하나를 놓는 방법이 24가지라 경우의 수가 많아 보이지만, 실제로 고를 것은 하나뿐입니다.',
  opposite: {
    title: '마주 보는 면은 배열로 찾습니다',
    text: 'A–F, B–D, C–E가 마주 보므로 인덱스의 짝을 배열에 적어 둡니다. 7에서 바닥면을 빼면 틀립니다. 바닥면의 인덱스를 찾아 그 짝을 읽어야 합니다.',
  },
  side: {
    title: '옆면은 가장 큰 수를 고릅니다',
    text: '주사위는 저마다 따로 돌릴 수 있으므로 언제나 가장 큰 옆면을 앞에 둘 수 있습니다. 윗면과 바닥면을 뺀 최댓값이니 6, 5, 4 중 하나입니다.',
  },
  chain: {
    title: '첫 바닥면이 나머지를 정합니다',
    text: '바닥면이 정해지면 윗면이 정해지고, 그 윗면이 다음 주사위의 바닥면이 됩니다. 첫 주사위를 놓고 나면 더 고를 것이 없습니다.',
  },
  towers: {
    title: '여섯 가지를 모두 쌓아 봅니다',
    text: '첫 바닥면을 1부터 6까지 바꿔 가며 쌓고 합의 최댓값을 구합니다. 앞서던 탑이 역전당하기도 하므로 모두 끝까지 쌓아야 합니다.',
  },
  cost: '탑 6개마다 주사위 N개의 여섯 면을 봅니다. 주사위가 10,000개면 파이썬의 재귀 깊이 제한에 걸리므로 반복문을 씁니다.',
  notPlaced: '아직 바닥면을 맞추기 전입니다.',
  found: ({ bottom, top }, index, opposite) =>
    `바닥면 ${subject(bottom)} die[${index}]이므로 윗면은 die[${opposite}] = ${top}입니다.`,
  without: ({ bottom, top, south }) => `바닥면 ${bottom}, 윗면 ${object(top)} 빼면 최댓값은 ${south}입니다.`,
  chosen: (bottom) => `이 탑은 ${object(bottom)} 바닥에 놓고 시작합니다.`,
  mustStandOn: (top) => `이 위에 올릴 주사위의 바닥면은 ${subject(top)} 되어야 합니다.`,
  hints: {
    opposite:
      '맞은편 면은 값이 아니라 자리로 정해집니다. 짝은 A–F, B–D, C–E입니다. 바닥면의 값이 어느 자리에 있는지 찾고, 맞은편 자리에서 윗면을 가져오세요.',
    tower:
      '첫 바닥면을 정하면 더 고를 것이 없습니다. 각 주사위의 바닥면은 바로 아래 주사위의 윗면과 값이 같으니, 그 값을 다음 주사위로 넘겨 주세요.',
    side: '주사위마다 옆으로 돌릴 수 있으니 네 옆면 중 가장 큰 수를 고릅니다. 보통은 6이고, 6이 위나 아래에 있으면 5, 5와 6이 모두 그렇다면 4입니다.',
    best: '여섯 수 모두 첫 바닥면이 될 수 있습니다. 탑마다 합을 0에서, 주사위는 입력 그대로에서 시작해 여섯 개를 다 쌓고 가장 큰 합을 출력하세요.',
  },
};

export const WORDS = { en, ko };
