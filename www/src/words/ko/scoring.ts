import type { scoring as english } from '../en/scoring';
import { comparison, number, TURN_ARROWS } from '../symbols';
import { subject, towards, WAYS } from './particles';

export const scoring: typeof english = {
  title: '주사위 굴리기 2',
  rules: [
    '주사위는 왼쪽 위 칸 (1, 1)에서 동쪽을 향해 출발합니다. 윗면은 1, 북쪽은 2, 동쪽은 3이고 마주 보는 면의 합은 7입니다.',
    '이동할 때마다 진행 방향으로 한 칸 굴립니다. 그쪽이 지도 밖이면 먼저 방향을 반대로 바꿉니다.',
    'B × C점을 얻습니다. B는 도착한 칸의 수, C는 그 칸과 변으로 이어진 같은 수의 칸 개수(자신 포함)입니다.',
    '바닥면이 B보다 크면 진행 방향을 시계 방향으로, 작으면 반시계 방향으로 돌리고, 같으면 그대로 둡니다. 주사위 자체는 돌지 않습니다.',
    'K번 이동해 얻은 점수의 합을 출력합니다.',
  ],
  format: 'N M K\nM칸짜리 행 N줄',
  source:
    '출처: 백준 온라인 저지 23288번. 코드트리의 ‘정육면체 한번 더 굴리기’는 첫 줄이 “n K”이고, 지도가 1~6으로 된 n × n이며, 남쪽 면이 2입니다.',
  steps: '이동 횟수',
  examples: {
    tour: '12번 이동으로 보는 모든 규칙',
    threeTurns: '클 때, 작을 때, 같을 때',
    corners: '대각선은 이어지지 않는다',
    codetree: '코드트리 버전',
    cycle: '사이클: 10¹⁵번 이동',
  },
  position: '위치',
  heading: '진행 방향',
  total: '점수 합',
  turns: { anticlockwise: '↺ 반시계 방향', straight: '그대로', clockwise: '↻ 시계 방향' },
  compared: (event) =>
    `바닥 ${event.landed.die.bottom} ${comparison(event)} ${event.compared} ${TURN_ARROWS[event.turn]}`.trim(),
  cycle: ({ start, length }) => `${number(start)}단계부터 ${number(length)}번마다 같은 움직임이 반복됩니다.`,
  toCycle: '사이클 시작으로',
  lap: (lap) => `${number(lap)}바퀴째`,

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
    `${subject(cell)} 이어진 칸은 ${number(regionSize)}개: ${cell} × ${number(regionSize)} = ${number(score)}점을 얻어 모두 ${total}점입니다.`,
  turn: (event) => {
    const { landed, compared, cell, turn, spin, after } = event;
    const outcome = turn === 'straight' ? '그대로' : `${spin ? '주사위까지 ' : ''}${WAYS[turn]}으로 돌아`;
    const against = compared === cell ? '칸' : '점수';
    return `바닥면 ${landed.die.bottom} ${comparison(event)} ${against} ${compared}: ${outcome} ${WAYS[after.heading]}을 향합니다.`;
  },
  questions: {
    bottom: '한 번 더 구르면 바닥면은 얼마일까요?',
    region: '다음에 도착할 칸의 영역은 모두 몇 칸일까요?',
    turn: '한 번 더 구른 뒤 진행 방향은 어느 쪽으로 돌까요?',
  },

  mistakes: {
    'rolls-before-bounce': [
      '방향을 바꾸기 전에 굴림',
      '벽에서 반대쪽으로 가면서 면은 원래 방향으로 굴립니다. 방향을 먼저 바꾸고 굴려야 합니다.',
    ],
    'bounce-forgotten': [
      '바꾼 방향을 잊음',
      '벽에서 반대쪽으로 가지만 바뀐 방향을 저장하지 않아, 예전 방향에서 회전합니다.',
    ],
    'turns-inverted': [
      '반대로 회전함',
      '시계 방향과 반시계 방향이 바뀌었습니다. 바닥면이 더 크면 동쪽에서 남쪽으로 돕니다.',
    ],
    'mirrored-die': [
      '거울에 비친 주사위',
      '북쪽과 남쪽 면의 처음 값이나 굴리기가 서로 바뀌었습니다. 코드트리 버전과 23288번의 주사위는 서로 거울상입니다.',
    ],
    'region-start-twice': [
      '시작 칸을 두 번 셈',
      '탐색을 시작한 칸에 방문 표시를 하지 않아, 두 칸 이상인 영역을 하나 더 셉니다.',
    ],
    'west-rolls-east': ['서쪽인데 동쪽으로 굴림', '서쪽으로 이동하면서 면은 동쪽으로 굴립니다.'],
    'bottom-stays-6': [
      '면을 굴리지 않음',
      '바닥면이 끝까지 6입니다. 주사위의 복사본을 굴리고 있지 않은지 확인해 보세요.',
    ],
    'spins-on-turn': ['주사위까지 회전함', '도는 것은 진행 방향뿐입니다. 면은 다음에 구를 때까지 그대로입니다.'],
    'compares-score': ['점수와 비교함', '바닥면을 B × C와 비교합니다. 칸의 수 B와 비교해야 합니다.'],
  },
};
