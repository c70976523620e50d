import { subject, towards, WAYS } from '../../../../../common/words/ko/particles';
import { comparison } from '../../../../../common/words/symbols';
import type { scoring as english } from './en';

export const scoring: typeof english = {
  title: '주사위 굴리기 2',
  summary:
    '한 칸 굴릴 때마다 같은 수로 이어진 칸들의 합을 점수로 얻고, 바닥면과 칸의 값을 비교해 방향을 바꿉니다. K번 굴린 뒤의 총점을 출력하세요.',
  rules: [
    '주사위는 왼쪽 위 칸 (1, 1)에서 동쪽을 향해 출발합니다. 윗면은 1, 북쪽은 2, 동쪽은 3이고 마주 보는 면의 합은 7입니다.',
    '이동할 때마다 진행 방향으로 한 칸 굴립니다. 그쪽이 지도 밖이면 먼저 방향을 반대로 바꿉니다.',
    'B × C점을 얻습니다. B는 도착한 칸에 적힌 수, C는 그 칸에서 B가 적힌 칸만 밟아 상하좌우로 갈 수 있는 칸의 개수(도착한 칸 포함)입니다.',
    '바닥면이 B보다 크면 진행 방향을 시계 방향으로, 작으면 반시계 방향으로 돌리고, 같으면 그대로 둡니다. 주사위 자체는 돌지 않습니다.',
  ],
  format: '첫째 줄에 지도의 크기 N, M과 이동 횟수 K가 주어집니다. 둘째 줄부터 N개의 줄에 M개의 정수가 주어집니다.',
  output: 'K번 이동해 얻은 점수의 합을 출력합니다.',
  limits: '2 ≤ N, M ≤ 20, 1 ≤ K ≤ 1,000. 칸에 적힌 수는 1 이상 9 이하입니다.',
  source:
    '출처: 백준 온라인 저지 23288번. 코드트리의 ‘정육면체 한번 더 굴리기’는 첫째 줄에 n과 K가 주어지고, 지도는 n × n, 칸의 값은 1~6이며, 주사위의 남쪽 면이 2입니다.',
  steps: '이동 횟수',
  examples: {
    tour: '12번 이동으로 보는 모든 규칙',
    threeTurns: '클 때, 작을 때, 같을 때',
    corners: '대각선으로는 이어지지 않는 칸',
    codetree: '코드트리 버전',
    cycle: '사이클: 10¹⁵번 이동',
  },
  beats: { start: '시작', bounce: '벽', roll: '굴리기', score: '점수', turn: '방향 전환' },
  total: '총점',
  cycle: ({ start, length }) => `${start}단계부터 ${length}단계마다 같은 움직임이 반복됩니다.`,
  toCycle: '사이클 시작으로',
  lap: (lap) => `${lap}바퀴째`,

  start: (die) => `주사위가 (1, 1)에서 동쪽을 향해 출발합니다. 윗면은 ${die.top}, 북쪽 면은 ${die.north}입니다.`,
  bounce: ({ before, travel, landed }) =>
    `${WAYS[before.heading]}에 칸이 없어서 ${
      landed.heading === travel
        ? `방향을 ${WAYS[travel]}으로 바꿉니다`
        : `${WAYS[travel]}으로 가지만, 진행 방향은 ${WAYS[landed.heading]} 그대로입니다`
    }.`,
  roll: ({ travel, tumble, landed }, place) =>
    tumble === travel
      ? `${WAYS[travel]}으로 굴러 ${place}에 도착하고, 바닥면은 ${subject(landed.die.bottom)} 됩니다.`
      : `${WAYS[travel]} ${towards(place)} 가지만 면은 ${tumble ? `${WAYS[tumble]}으로 굴러서` : '그대로여서'} 바닥면은 ${landed.die.bottom}입니다.`,
  score: ({ cell, regionSize, score }, total) =>
    `${subject(cell)} 적힌 칸이 ${regionSize}개 이어져 있으므로 ${cell} × ${regionSize} = ${score}점을 얻어 총 ${total}점입니다.`,
  turn: (event) => {
    const { landed, compared, cell, turn, spin, after } = event;
    const outcome = turn === 'straight' ? '그대로' : `${spin ? '주사위까지 ' : ''}${WAYS[turn]}으로 돌아`;
    const against = compared === cell ? '칸' : '점수';
    return `바닥면 ${landed.die.bottom} ${comparison(event)} ${against} ${compared}: ${outcome} ${WAYS[after.heading]}을 향합니다.`;
  },
};
