import { lineName, object, ordinal, subject, towards, WAYS } from '../../../../../common/words/ko/particles';
import type { copying as english } from './en';

export const copying: typeof english = {
  title: '주사위 굴리기',
  summary:
    '명령에 따라 지도 위에서 주사위를 굴리며, 바닥면과 도착한 칸 사이에서 수를 옮겨 적습니다. 한 칸 굴릴 때마다 윗면에 적힌 수를 출력하세요.',
  rules: [
    '모든 면이 0인 주사위가 x행 y열에 놓여 있습니다. 행과 열은 0부터 셉니다.',
    '명령마다 한 칸씩 굴립니다. 1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다. 지도 밖으로 나가는 명령은 무시하고 출력도 하지 않습니다.',
    '도착한 칸에 적힌 수가 0이면 바닥면에 적힌 수를 칸에 옮겨 적습니다. 0이 아니면 그 수를 바닥면에 옮겨 적고 칸은 0이 됩니다.',
    '굴릴 때마다 윗면에 적힌 수를 한 줄씩 출력합니다.',
  ],
  format:
    '첫째 줄에 지도의 크기 N, M, 시작 위치 x, y, 명령의 개수 K가 주어집니다. 둘째 줄부터 N개의 줄에 M개의 정수가 주어집니다. 마지막 줄에 K개의 명령이 주어집니다.',
  output: '주사위를 굴릴 때마다 윗면에 적힌 수를 한 줄에 하나씩 출력합니다.',
  limits: '1 ≤ N, M ≤ 20, 1 ≤ K ≤ 1,000. 칸에 적힌 수는 0 이상 9 이하이고, 출발하는 칸은 0입니다.',
  source: '출처: 백준 온라인 저지 14499번. 코드트리에도 같은 형식의 문제가 있습니다.',
  steps: '명령 개수',
  examples: {
    tour: '명령 12개로 보는 모든 규칙',
    oneValue: '숫자 하나 따라가기',
    walls: '벽에 막히는 명령',
    offDiagonal: 'x는 행, y는 열',
    secondLap: '바뀐 칸 위로 한 바퀴 더',
  },
  beats: { start: '시작', roll: '굴리기', wall: '벽', copy: '옮겨 적기', print: '출력' },
  linesPrinted: '줄 수',
  commandName: '명령',
  commands: '명령별 출력',
  command: ({ step, direction }) => `${ordinal(step)} 명령: ${WAYS[direction]}`,
  nextIs: ({ code, direction }) => `다음 명령이 ${code}이므로 주사위는 ${WAYS[direction]}으로 갑니다.`,

  start: (place) => `모든 면이 0인 주사위가 ${place}에서 출발합니다.`,
  roll: ({ code, direction }, place, rolls) =>
    rolls
      ? `명령이 ${code}이므로 ${WAYS[direction]}으로 굴러 ${place}에 도착합니다.`
      : `명령이 ${code}이므로 면은 그대로 둔 채 ${WAYS[direction]} ${towards(place)} 미끄러집니다.`,
  blocked: ({ code, direction }, effect, place) =>
    `명령은 ${code}이지만 ${WAYS[direction]}은 지도 ${
      {
        none: '밖이므로 무시합니다.',
        rolls: '밖입니다. 그런데도 면을 굴립니다.',
        leaves: `밖입니다. 그런데도 ${towards(place)} 갑니다.`,
      }[effect]
    }`,
  exchange: ({ transfer, cellBefore, cell, bottom }, bottomBefore) => {
    if (!transfer) return `칸에 적힌 수가 ${cellBefore}인데 아무것도 옮겨 적지 않습니다.`;
    if (transfer === 'toBottom') {
      return `칸에 적힌 ${object(cellBefore)} 바닥면에 옮겨 적고, 칸은 ${cell === cellBefore ? `${cell} 그대로입니다` : `${subject(cell)} 됩니다`}.`;
    }
    const ending = bottom === bottomBefore ? '옮겨 적습니다' : `옮겨 적고, 바닥면은 ${subject(bottom)} 됩니다`;
    return `칸에 적힌 수가 0이므로 바닥면의 ${object(bottomBefore)} 칸에 ${ending}.`;
  },
  print: (top, line) => `윗면에 적힌 ${object(top)} ${lineName(line)}에 출력합니다.`,
};
