import type { ReadyLesson } from '../../lessons/lesson';
import { buildStop, quizStop, taskStop, unfoldScene } from '../../lessons/shared-stops';

// The notes state these inputs' numbers, so the lesson has its own copies of them.
const tour = { text: '4 5 12\n4 2 2 5 1\n3 2 6 5 5\n3 3 6 6 5\n1 3 4 4 2\n' };
const small = { text: '2 3 2\n1 2 2\n5 6 4\n' };
const corridor = { text: '2 3 4\n1 3 1\n2 4 5\n' };
const corners = { text: '4 4 8\n1 3 3 5\n4 5 3 3\n3 3 1 3\n3 2 4 4\n' };
const turns = { text: '2 5 6\n1 3 6 4 1\n2 2 5 5 3\n' };

/** Of a move that meets no wall. */
const SCORE_BEAT = 1;

export const lesson: ReadyLesson = {
  goal: {
    en: 'Split a move into roll, score and turn, and count a region with a breadth-first search.',
    ko: '한 번의 이동을 굴리기, 점수, 방향 전환으로 나누고, 이어진 칸의 개수를 BFS로 셀 수 있다.',
  },
  demo: [
    {
      state: { input: small },
      until: 1,
      note: {
        en: 'This die has 1 on top, 5 in front and 3 on the right. It rolls one cell to the right. What lands on the bottom?',
        ko: '윗면이 1, 앞면이 5, 오른쪽 면이 3인 주사위입니다. 오른쪽으로 한 칸 구르면 바닥에 닿는 수는 얼마일까요?',
      },
      answer: {
        en: 'The 3: a die lands on the face that led the way.',
        ko: '3입니다. 구르는 쪽을 보던 면이 바닥에 닿습니다.',
      },
    },
    unfoldScene(small, 1),
    {
      state: { input: corridor, step: 2, mistake: 'bounce-forgotten' },
      until: 4,
      listing: [
        ' way = d',
        ' if is_wall(x, y, d):',
        '-    way = (d + 2) % 4',
        '+    way = d = (d + 2) % 4',
        ' roll(way)',
        ' d = turned(d)',
      ],
      note: {
        en: 'At a wall the die turns back. Soon these two part ways. Which line is wrong?',
        ko: '벽을 만나면 방향을 뒤집습니다. 두 주사위는 곧 갈라집니다. 어느 줄이 틀렸을까요?',
      },
      answer: { en: 'The reversed heading was never stored in d.', ko: '뒤집은 방향을 d에 저장하지 않았습니다.' },
    },
  ],
  stops: [
    {
      state: { input: tour },
      until: 1,
      minutes: 4,
      title: { en: 'Read the problem', ko: '문제 읽기' },
      note: {
        en: 'Nobody commands this die. In each move it rolls, scores and turns. It starts heading east, with 1 on top and 3 on its east face. What is on the bottom after the first roll? Guess, and then push the die.',
        ko: '이 주사위는 명령 없이 굴리기, 점수, 방향 전환을 되풀이합니다. 윗면이 1, 동쪽 면이 3인 채로 동쪽으로 한 칸 구르면 바닥면은 얼마일까요? 예상한 뒤 주사위를 밀어 보세요.',
      },
      answer: {
        en: '3. A roll east puts the east face underneath.',
        ko: '3입니다. 동쪽으로 구르면 동쪽 면이 바닥에 닿습니다.',
      },
    },
    {
      state: { input: corners, step: 1 },
      beat: SCORE_BEAT,
      minutes: 3,
      title: { en: 'The score', ko: '점수 계산' },
      note: {
        en: 'The die has landed on a 3, and scores 3 × 5 for the five 3s of its region. But the map has eight 3s. Why do the three at the lower left not count?',
        ko: '3이 적힌 칸에 도착해, 이어진 다섯 칸으로 3 × 5점을 얻었습니다. 그런데 지도에는 3이 여덟 개 있습니다. 왼쪽 아래의 세 칸은 왜 세지 않을까요?',
      },
      answer: {
        en: 'They touch the region only at a corner. Cells join by their edges.',
        ko: '대각선으로만 닿아 있기 때문입니다. 상하좌우로 붙은 칸만 이어진 것으로 봅니다.',
      },
    },
    {
      state: { input: turns },
      until: 2,
      minutes: 3,
      title: { en: 'The turn', ko: '방향 전환' },
      note: {
        en: 'A bottom greater than the cell turns the heading clockwise, a smaller one anticlockwise, and an equal one not at all. Which way does the die head after each of its first two moves?',
        ko: '바닥면이 칸의 수보다 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 그대로 갑니다. 첫 번째와 두 번째 이동 뒤에는 각각 어느 쪽을 향할까요?',
      },
      answer: {
        en: 'East, since 3 = 3. Then north, since 1 < 6.',
        ko: '처음에는 3 = 3이므로 동쪽, 다음에는 1 < 6이므로 북쪽입니다.',
      },
    },
    {
      state: { input: tour, step: 4, mistake: 'bounce-forgotten' },
      until: 5,
      minutes: 4,
      title: { en: 'A trap: the wall', ko: '함정: 벽에서 방향 바꾸기' },
      note: {
        en: 'The die heads west into a wall, so it reverses, rolls east and then turns clockwise. One program forgets to store the reversed heading. Which way does each die head in the end?',
        ko: '서쪽이 벽이라 방향을 뒤집어 동쪽으로 구른 뒤 시계 방향으로 돕니다. 뒤집은 방향을 저장한 프로그램과 저장하지 않은 프로그램은 각각 어느 쪽을 향하게 될까요?',
      },
      answer: {
        en: 'South is right. The other turns from west, and heads north.',
        ko: '저장하면 남쪽입니다. 저장하지 않으면 서쪽을 기준으로 돌아 북쪽을 향합니다.',
      },
    },
    buildStop(tour, 6),
    {
      state: { input: corners, view: 'solve', step: 1 },
      beat: SCORE_BEAT,
      searched: 0,
      idea: 3,
      minutes: 7,
      title: { en: 'The idea: search the region', ko: '접근 방법: BFS로 세기' },
      note: {
        en: 'Take a cell from the queue and count it. Mark its unmarked neighbours of the same number, and queue them. Repeat until the queue is empty. Why are the marks needed?',
        ko: '큐에서 칸을 꺼내 세고, 같은 수가 적힌 이웃 중 처음 보는 칸을 방문 처리해 큐에 넣습니다. 큐가 빌 때까지 반복합니다. 방문 처리는 왜 필요할까요?',
      },
      answer: {
        en: 'Without them, two neighbours would queue each other for ever.',
        ko: '하지 않으면 이웃한 두 칸이 서로를 끝없이 큐에 넣기 때문입니다.',
      },
    },
    {
      state: { input: corners, view: 'solve', code: 'python', step: 2 },
      until: 3,
      minutes: 4,
      title: { en: 'The code', ko: '코드 읽기' },
      note: {
        en: 'The code numbers the headings clockwise: east 0, south 1, west 2, north 3. It turns anticlockwise with (d + 3) % 4. Why does that work, and why not write (d - 1) % 4?',
        ko: '코드에서는 방향에 동 0, 남 1, 서 2, 북 3으로 번호를 붙입니다. 반시계 방향으로 돌 때 (d - 1) % 4 대신 (d + 3) % 4를 쓰는 이유는 무엇일까요?',
      },
      answer: {
        en: 'Three turns one way make one the other way. In Java and C++, (0 - 1) % 4 is -1.',
        ko: '시계 방향 세 번은 반시계 방향 한 번과 같고, 자바와 C++에서는 (0 - 1) % 4가 -1이기 때문입니다.',
      },
    },
    quizStop('4 4 10\n2 2 2 5\n5 3 2 5\n2 3 2 2\n2 5 3 2\n', 6),
    taskStop(tour, 8, {
      en: 'Number the headings 0 to 3, clockwise from east. In each move, reverse the heading at a wall, and go one cell. Check until “Move” holds for east, west and a wall.',
      ko: '방향에 동쪽부터 시계 방향으로 0~3의 번호를 붙이고, 이동마다 앞이 벽이면 방향을 뒤집은 뒤 한 칸 갑니다. ‘이동’이 동쪽, 서쪽, 벽에서 맞으면 성공입니다.',
    }),
  ],
};
