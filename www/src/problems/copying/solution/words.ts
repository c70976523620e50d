import type { Exchange } from '../../../../../common/engine';

const en = {
  lead: 'There is no trick to find: do what each command says. The work is in holding a die that rolls.',
  array: {
    title: 'Hold the die in an array',
    text: 'Give each slot a direction, and let the values move between slots. Then `dice[TOP]` is always the top and `dice[BOTTOM]` always the bottom, however the die has rolled.',
  },
  steer: {
    title: 'Look before you move',
    text: 'A command indexes two arrays, `DX` for the row and `DY` for the column. Work out the next cell first. If it is off the map, skip the whole command: no roll and no output.',
  },
  copy: {
    title: 'Copy one way, then print',
    text: 'The cell decides which way the number goes. Only a cell is ever cleared; the bottom keeps what it gives. Then print the top.',
  },
  cost: 'A command rewrites six faces at most, whatever the size of the map.',
  onMap: 'on the map, so roll.',
  offMap: 'off the map, so skip.',
  isZero: 'The cell is 0',
  isNotZero: 'Otherwise',
  copied: ({ cellBefore, cell, bottom }: Exchange, bottomBefore: number) =>
    `Cell ${cellBefore} → ${cell}, bottom ${bottomBefore} → ${bottom}`,
  notCopied: 'One of the two runs after each roll.',
  hints: {
    move: '`x` is the row and `y` the column. 1 is east (column + 1), 2 west, 3 north (row − 1) and 4 south. Work out the next cell first. If it is off the map, skip the whole command: nothing moves, rolls or prints.',
    copy: 'Look at the cell after the roll. A 0 cell takes a copy of the bottom face. Any other gives its value to the bottom face, and only then becomes 0.',
    print:
      'Print the top face once for each command that moved the die, on a line of its own. An ignored command prints nothing.',
  },
};

const ko: typeof en = {
  lead: '명령을 그대로 따라 하는 시뮬레이션 문제입니다. 핵심은 구르는 주사위를 어떻게 저장하느냐입니다.',
  array: {
    title: '주사위를 배열에 담습니다',
    text: '인덱스마다 방향을 정해 두고 값만 옮깁니다. 그러면 어떻게 굴려도 `dice[TOP]`은 항상 윗면, `dice[BOTTOM]`은 항상 바닥면입니다.',
  },
  steer: {
    title: '움직이기 전에 범위를 확인합니다',
    text: '명령 번호를 방향 배열의 인덱스로 씁니다. `DX`는 행, `DY`는 열의 변화량입니다. 다음 칸이 지도 밖이면 굴리지도 출력하지도 않고 넘어갑니다.',
  },
  copy: {
    title: '옮겨 적은 뒤 윗면을 출력합니다',
    text: '도착한 칸에 적힌 수가 0인지에 따라 어느 쪽으로 옮겨 적을지 정해집니다. 0으로 지우는 것은 칸뿐이고, 바닥면은 칸에 옮겨 적은 뒤에도 그대로입니다.',
  },
  cost: '지도의 크기와 상관없이, 명령 하나에 많아야 여섯 면을 옮겨 적습니다.',
  onMap: '지도 안이므로 굴립니다.',
  offMap: '지도 밖이므로 무시합니다.',
  isZero: '칸이 0이면',
  isNotZero: '0이 아니면',
  copied: ({ cellBefore, cell, bottom }, bottomBefore) =>
    `칸 ${cellBefore} → ${cell}, 바닥면 ${bottomBefore} → ${bottom}`,
  notCopied: '굴릴 때마다 둘 중 하나가 실행됩니다.',
  hints: {
    move: '`x`는 행, `y`는 열입니다. 1은 동쪽(열 + 1), 2는 서쪽, 3은 북쪽(행 − 1), 4는 남쪽입니다. 다음 칸을 먼저 계산하고, 지도 밖이면 그 명령을 통째로 건너뛰세요. 움직이지도, 굴리지도, 출력하지도 않습니다.',
    copy: '굴린 다음에 도착한 칸을 봅니다. 칸이 0이면 바닥면의 수를 칸에 옮겨 적습니다. 0이 아니면 칸의 수를 바닥면에 옮겨 적고, 그런 뒤에 칸을 0으로 만듭니다.',
    print: '주사위가 움직인 명령마다 윗면을 한 줄에 하나씩 출력합니다. 무시한 명령에서는 출력하지 않습니다.',
  },
};

export const WORDS = { en, ko };
