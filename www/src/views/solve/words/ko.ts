import { object, subject } from '../../../../../common/words/ko/particles';
import { number } from '../../../../../common/words/symbols';
import type { solve as english } from './en';

export const solve: typeof english = {
  parts: '접근 방법과 코드',
  idea: '접근 방법',
  watch: '실행해 보기',
  showCode: '정답 코드 보기',
  tryIt: '직접 풀어 보기',
  tryFirst: '풀이는 여기까지입니다. 코드를 보기 전에 직접 짜 보세요. 입력받는 부분은 미리 채워 드립니다.',
  ownCodeKept: '풀이는 여기까지입니다. 작성하던 코드는 ‘내 코드’에 그대로 있습니다.',

  costTitle: '시간 복잡도',
  thisInput: '지금 입력',
  atLimits: '최대 입력',
  inASecond: '파이썬으로 1초에',
  roughly: (count) => `약 ${number(count)}`,

  code: (language) =>
    `${language} 정답 코드. 위아래 방향키로 줄을 고르고 Enter를 누르면 그 줄이 다음에 실행되는 곳으로 갑니다.`,
  line: (line, text) => `${line}번 줄: ${text}`,
  variables: '표시된 줄을 실행한 뒤의 값',
  pickALine: '줄을 누르면 그 줄이 실행되는 곳으로 갑니다.',
  neverRuns: '이 입력에서는 한 번도 실행되지 않습니다.',
  notSoon: (steps) => `앞으로 ${number(steps)}단계 안에는 실행되지 않습니다.`,
  beyondLimits: '문제의 제한을 벗어난 입력입니다. 이 코드로는 시간 초과나 오답이 날 수 있습니다.',
  stepThrough: 'BFS 한 칸씩 보기',
  byRule: { back: '이전 규칙', forward: '다음 규칙' },
  byCell: { back: '한 칸 뒤로', forward: '한 칸 앞으로' },
  nextCell: '다음 칸',
  endSearch: 'BFS 끝내기',

  ring: {
    title: '한 칸 굴리면 네 면만 바뀝니다',
    text: '회전축에 있는 두 면은 그대로이고, 나머지 네 면이 한 자리씩 밀립니다. 하나씩 대입하면 아직 옮기지 않은 값을 덮어쓰기 쉬우니, 이전 값으로 새 배열을 만듭니다.',
  },
  stay: (faces) => `${faces.join('·')}쪽 면은 그대로입니다.`,

  copying: {
    lead: '명령을 그대로 따라 하는 시뮬레이션 문제입니다. 핵심은 구르는 주사위를 어떻게 저장하느냐입니다.',
    array: {
      title: '주사위를 배열에 담습니다',
      text: '인덱스마다 방향을 정해 두고 값만 옮깁니다. 그러면 어떻게 굴려도 `dice[0]`은 항상 윗면, `dice[5]`는 항상 바닥면입니다.',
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
  },

  scoring: {
    lead: 'K번의 이동을 그대로 시뮬레이션합니다. 이동 한 번은 굴리기, BFS로 칸 세기, 방향 바꾸기로 나뉩니다.',
    array: {
      title: '주사위를 배열에 담습니다',
      text: '인덱스마다 방향을 정해 두고 값만 옮깁니다. 그러면 어떻게 굴려도 `dice[5]`는 항상 바닥면입니다.',
    },
    steer: {
      title: '방향 전환은 덧셈으로 합니다',
      text: '방향 배열 `DX`(행)와 `DY`(열)를 시계 방향 순서로 적어 두면 회전이 모두 덧셈이 됩니다. 행과 열은 문제와 똑같이 1부터 셉니다.',
    },
    region: {
      title: '이어진 칸은 BFS로 셉니다',
      text: '큐에서 칸을 하나 꺼내 세고, 같은 수가 적힌 인접한 칸 중 방문하지 않은 칸을 큐에 넣습니다. 방문 처리는 큐에 넣을 때 합니다. 시작 칸을 빼먹으면 그 칸을 두 번 세게 됩니다.',
    },
    cost: '최악의 경우 이동할 때마다 지도 전체를 탐색합니다. 그래도 충분히 빨라서 칸의 개수를 미리 구해 두지 않아도 됩니다.',
    codetree: '코드트리용 코드: 첫째 줄이 n K이고 남쪽 면이 2입니다.',
    atWall: '앞이 벽: 반대 방향',
    isGreater: '바닥면 > 칸: 시계 방향',
    isLess: '바닥면 < 칸: 반시계 방향',
    counted: '꺼낸 칸',
    queue: '큐',
    notSearched: '주사위가 도착하면 탐색을 시작합니다.',
    tooLarge: '이어진 칸이 너무 많아 한 칸씩 볼 수 없습니다.',
    searchBegins: (place) => `${object(place)} 방문 처리하고 큐에 넣습니다.`,
    visits: (place, joined) =>
      `${object(place)} 꺼내 셉니다. ${joined ? `인접한 칸 ${joined}개를 큐에 넣습니다.` : '새로 넣을 칸은 없습니다.'}`,
    searchEnds: (place, size) => `${object(place)} 꺼내 셉니다. 큐가 비었으므로 C는 ${number(size)}입니다.`,
  },

  stacking: {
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
  },
};
