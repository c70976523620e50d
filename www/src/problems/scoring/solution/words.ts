import { object } from '../../../../../common/words/ko/particles';
import { number } from '../../../../../common/words/symbols';

const en = {
  lead: 'Play the K moves one by one. Each is three small jobs: roll, count a region, and turn.',
  array: {
    title: 'Hold the die in an array',
    text: 'Give each slot a direction, and let the values move between slots. Then `dice[BOTTOM]` is always the bottom, however the die has rolled.',
  },
  steer: {
    title: 'Steer by adding',
    text: 'List the directions clockwise in `DX` (the row) and `DY` (the column), and every turn is an addition. Rows and columns count from 1, as in the statement.',
  },
  region: {
    title: 'Count the region with a queue',
    text: 'Search breadth first from the die’s cell. Take a cell from the queue, count it, and add its unvisited neighbours of the same value. Mark a cell as it joins, the first one too, or it is counted twice.',
  },
  cost: 'A move searches the whole map at worst. That fits, so there is no need to store the regions’ sizes.',
  codetree: 'For Codetree’s edition: “n K”, and 2 to the south.',
  atWall: 'Wall ahead: reverse',
  isGreater: 'Bottom > cell: clockwise',
  isLess: 'Bottom < cell: anticlockwise',
  counted: 'Counted',
  queue: 'Queue',
  notSearched: 'The search begins when the die lands.',
  tooLarge: 'This region is too large to step through.',
  searchBegins: (place: string) => `Mark ${place} as visited, and put it in the queue.`,
  visits: (place: string, joined: number) =>
    `Take ${place} and count it. ${['No neighbour joins', 'One neighbour joins'][joined] ?? `${joined} neighbours join`} the queue.`,
  searchEnds: (place: string, size: number) =>
    `Take ${place} and count it. The queue is empty, so C is ${number(size)}.`,
  hints: {
    move: 'The die starts on the top-left cell, heading east. If the cell ahead is off the map, reverse the heading and keep it so. Then move one cell.',
    turn: 'Compare the bottom face with the cell’s own value. Greater turns clockwise, less anticlockwise, and equal goes straight on. Number the headings east, south, west, north, and clockwise is + 1. The faces do not move.',
    score:
      'Count the cells that can be reached over edges through the same value, this one included. Mark a cell as it joins the queue, the first too, and clear the marks for each search. Add value × count.',
  },
};

const ko: typeof en = {
  lead: 'K번의 이동을 그대로 시뮬레이션합니다. 이동 한 번은 굴리기, BFS로 칸 세기, 방향 바꾸기로 나뉩니다.',
  array: {
    title: '주사위를 배열에 담습니다',
    text: '인덱스마다 방향을 정해 두고 값만 옮깁니다. 그러면 어떻게 굴려도 `dice[BOTTOM]`은 항상 바닥면입니다.',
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
  hints: {
    move: '왼쪽 위 칸에서 동쪽을 향해 출발합니다. 앞 칸이 지도 밖이면 진행 방향을 반대로 바꿔 저장하고, 그런 다음 한 칸 움직입니다.',
    turn: '바닥면을 칸에 적힌 수와 비교해 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 그대로 갑니다. 방향을 동, 남, 서, 북 순서로 매기면 시계 방향은 + 1입니다. 주사위의 면은 그대로입니다.',
    score:
      '같은 수가 적힌 칸만 밟아 상하좌우로 갈 수 있는 칸을 지금 칸까지 포함해 셉니다. 시작 칸을 포함해 큐에 넣을 때 방문 표시를 하고, 탐색마다 표시를 새로 만드세요. 칸의 수 × 개수를 더합니다.',
  },
};

export const WORDS = { en, ko };
