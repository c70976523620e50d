import type { copying as english } from '../en/copying';
import { number } from '../symbols';
import { object, subject, towards, WAYS } from './particles';

export const copying: typeof english = {
  title: '주사위 굴리기',
  rules: [
    '모든 면이 0인 주사위가 x행 y열에 놓여 있습니다. 행과 열은 0부터 셉니다.',
    '명령마다 한 칸씩 굴립니다. 1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다. 지도 밖으로 나가는 명령은 무시하고 출력도 하지 않습니다.',
    '도착한 칸이 0이면 바닥면의 수를 칸에 복사합니다. 0이 아니면 칸의 수를 바닥면으로 옮기고 칸은 0이 됩니다.',
    '굴릴 때마다 윗면의 수를 한 줄씩 출력합니다.',
  ],
  format: 'N M x y K\nM칸짜리 행 N줄\n명령 K개',
  source: '출처: 백준 온라인 저지 14499번. 코드트리에도 같은 형식의 문제가 있습니다.',
  steps: '명령 수',
  examples: {
    tour: '명령 14개로 보는 모든 규칙',
    oneValue: '숫자 하나 따라가기',
    walls: '벽에 막히는 명령',
    offDiagonal: 'x는 행, y는 열',
    secondLap: '바뀐 칸 위로 한 바퀴 더',
  },
  position: '위치 (x, y)',
  linesPrinted: '출력한 줄',
  commands: '명령과 그 출력',
  command: ({ step, direction }) => `${step}번째 명령: ${WAYS[direction]}`,
  printed: (value) => `출력 ${value}`,

  start: (place) => `모든 면이 0인 주사위가 ${place}에서 출발합니다.`,
  roll: ({ code, direction }, place, rolls) =>
    rolls
      ? `명령이 ${code}이므로 ${WAYS[direction]}으로 굴러 ${place}에 도착합니다.`
      : `명령이 ${code}이므로 면은 그대로 둔 채 ${WAYS[direction]} ${towards(place)} 미끄러집니다.`,
  blocked: ({ code, direction }, effect, place) =>
    `명령은 ${code}이지만 ${WAYS[direction]}은 지도 ${
      {
        none: '밖이라 주사위는 그대로 있습니다.',
        rolls: '밖입니다. 그런데도 면을 굴립니다.',
        leaves: `밖입니다. 그런데도 ${towards(place)} 갑니다.`,
      }[effect]
    }`,
  exchange: ({ transfer, cellBefore, cell, bottom }, bottomBefore) => {
    if (!transfer) return `칸이 ${cellBefore}인데 아무것도 복사하지 않습니다.`;
    if (transfer === 'toBottom') {
      return `칸의 ${subject(cellBefore)} 바닥면으로 가고, 칸은 ${cell === cellBefore ? `${cell} 그대로입니다` : `${subject(cell)} 됩니다`}.`;
    }
    const ending = bottom === bottomBefore ? '복사합니다' : `복사하고, 바닥면은 ${subject(bottom)} 됩니다`;
    return `칸이 0이므로 바닥면의 ${object(bottomBefore)} 칸에 ${ending}.`;
  },
  print: (top, line) => `윗면의 ${object(top)} ${number(line)}번째 줄에 출력합니다.`,
  question: ({ code, direction }, about) =>
    `다음 명령은 ${code}, ${WAYS[direction]}입니다. 명령이 끝나면 ${
      { top: '윗면', bottom: '바닥면', cell: '주사위 아래 칸' }[about]
    }은 얼마일까요?`,

  mistakes: {
    'xy-swapped': [
      'x와 y를 바꿔 씀',
      'y행 x열에서 출발합니다. 이 문제에서는 x가 행입니다. 공개된 예제로는 드러나지 않습니다.',
    ],
    'north-south-codes': ['3과 4를 바꿔 씀', '3을 남쪽, 4를 북쪽으로 처리합니다. 순서는 동, 서, 북, 남입니다.'],
    'cell-not-cleared': [
      '칸을 0으로 만들지 않음',
      '칸의 수를 바닥면에 복사한 뒤 칸을 그대로 둡니다. 칸은 0이 되어야 합니다.',
    ],
    'no-copy-to-cell': [
      '0인 칸에 복사하지 않음',
      '0인 칸을 그대로 둡니다. 바닥면의 수를 복사해야 합니다. 공개된 예제로는 드러나지 않습니다.',
    ],
    'face-cleared': ['바닥면을 0으로 만듦', '0인 칸에 복사한 뒤 바닥면을 0으로 만듭니다. 0이 되는 것은 칸뿐입니다.'],
    'bottom-always-overwritten': [
      '바닥면을 항상 덮어씀',
      '칸이 0일 때도 바닥면을 칸의 수로 덮어쓰고, 지도는 바꾸지 않습니다.',
    ],
    'prints-when-blocked': [
      '벽에 막혀도 출력함',
      '무시한 명령에서도 윗면을 출력합니다. 무시한 명령은 아무것도 출력하지 않습니다.',
    ],
    'rolls-when-blocked': ['벽에 막혀도 굴림', '범위를 확인하기 전에 면을 굴립니다. 먼저 확인하고 나서 굴려야 합니다.'],
    'leaves-map': ['지도 밖으로 나감', '범위를 확인하기 전에 위치를 바꾸고 되돌리지 않습니다.'],
    slides: ['굴리지 않고 밀기만 함', '위치만 바뀌고 면은 자리를 바꾸지 않습니다.'],
  },
};
