import type { ReadyLesson } from '../../lessons/lesson';
import { buildStop, quizStop, taskStop, unfoldScene } from '../../lessons/shared-stops';

// The notes state these inputs' numbers, so the lesson has its own copies of them.
const oneValue = { text: '1 5 0 0 8\n0 7 0 0 0\n1 1 1 1 2 2 2 2\n' };
const lap = { text: '2 4 0 0 7\n0 3 5 7\n2 4 6 8\n1 1 1 4 2 2 3\n' };
const walls = { text: '2 2 0 0 8\n0 3\n5 8\n3 2 1 1 4 4 2 3\n' };
const offDiagonal = { text: '3 4 0 2 8\n4 9 0 6\n1 0 5 2\n7 3 8 0\n4 4 2 3 3 1 1 4\n' };

export const lesson: ReadyLesson = {
  goal: {
    en: 'Hold a rolling die in an array of six numbers, and turn the statement into code one rule at a time.',
    ko: '구르는 주사위를 길이가 6인 배열로 나타내고, 문제의 규칙을 하나씩 코드로 옮길 수 있다.',
  },
  demo: [
    {
      state: { input: lap, step: 2 },
      until: 3,
      note: {
        en: 'The die picks up numbers from the map. It has taken a 3 and then a 5, and rolls east again. What comes to the top?',
        ko: '칸의 수는 주사위의 바닥면으로 옮겨 갑니다. 3과 5를 차례로 밟았습니다. 동쪽으로 한 번 더 구르면 윗면은 얼마일까요?',
      },
      answer: {
        en: 'The 3: from the bottom to the west, and then to the top.',
        ko: '3입니다. 바닥면에서 서쪽 면을 거쳐 올라왔습니다.',
      },
    },
    unfoldScene(lap, 3),
    {
      state: { input: lap, mistake: 'cell-not-cleared' },
      until: 2,
      listing: [
        ' if board[x][y] == 0:',
        '     board[x][y] = bottom',
        ' else:',
        '     bottom = board[x][y]',
        '+    board[x][y] = 0',
      ],
      note: {
        en: 'This code copies the numbers. Watch the two maps. What has it forgotten?',
        ko: '수를 옮겨 적는 코드입니다. 두 지도를 비교해 보세요. 무엇을 빠뜨렸을까요?',
      },
      answer: { en: 'A cell that gives its number away becomes 0.', ko: '수를 넘겨준 칸은 0이 되어야 합니다.' },
    },
  ],
  stops: [
    {
      state: { input: oneValue },
      until: 1,
      minutes: 4,
      title: { en: 'Read the problem', ko: '문제 읽기' },
      note: {
        en: 'A die with 0 on every face rolls by commands, and prints its top after each roll. The first command rolls it east, onto the 7. Where is the 7 afterwards?',
        ko: '모든 면이 0인 주사위를 명령대로 굴리고, 그때마다 윗면을 출력합니다. 첫 명령으로 동쪽의 7이 적힌 칸에 도착하면 7은 어디로 갈까요?',
      },
      answer: {
        en: 'On the bottom face. The cell becomes 0.',
        ko: '바닥면으로 갑니다. 칸은 0이 됩니다.',
      },
    },
    {
      state: { input: oneValue, step: 1 },
      until: 3,
      minutes: 4,
      title: { en: 'Follow one face', ko: '한 면 따라가기' },
      note: {
        en: 'The 7 is on the bottom. How many more rolls east bring it to the top, and which face is it on in between? Guess, and then push the die.',
        ko: '7은 바닥면에 있습니다. 동쪽으로 몇 번 더 굴려야 윗면에 올까요? 그 사이에는 어느 면을 거칠까요? 예상한 뒤 주사위를 밀어 보세요.',
      },
      answer: {
        en: 'Two: it goes from the bottom to the west, then to the top.',
        ko: '두 번입니다. 바닥면에서 서쪽 면을 거쳐 윗면으로 갑니다.',
      },
    },
    buildStop(oneValue, 7),
    {
      state: { input: oneValue, step: 6 },
      until: 7,
      minutes: 3,
      title: { en: 'Landing on a 0', ko: '0인 칸에 도착하면' },
      note: {
        en: 'The 7 is on the west face, and the die is about to roll west onto a 0. What do that cell and the bottom face hold afterwards?',
        ko: '7은 서쪽 면에 있습니다. 서쪽으로 굴러 0인 칸에 도착하면, 그 칸과 바닥면에는 각각 어떤 수가 남을까요?',
      },
      answer: {
        en: 'Both hold 7. Only cells are ever cleared.',
        ko: '둘 다 7입니다. 0으로 지워지는 것은 칸뿐입니다.',
      },
    },
    {
      state: { input: walls },
      until: 8,
      minutes: 3,
      title: { en: 'Commands into a wall', ko: '벽에 막히는 명령' },
      note: {
        en: 'A command that leads off the map is ignored: nothing rolls, and nothing is printed. How many lines do these eight commands print?',
        ko: '지도 밖으로 나가는 명령은 무시합니다. 굴리지도 출력하지도 않습니다. 이 명령 여덟 개를 실행하면 몇 줄이 출력될까요?',
      },
      answer: {
        en: 'Four. The 1st, 2nd, 4th and 6th commands hit a wall.',
        ko: '네 줄입니다. 첫째, 둘째, 넷째, 여섯째 명령은 벽에 막힙니다.',
      },
    },
    {
      state: { input: offDiagonal, mistake: 'xy-swapped' },
      until: 2,
      minutes: 3,
      title: { en: 'A trap: x is the row', ko: '함정: x는 행' },
      note: {
        en: 'Here x is 0 and y is 2. One program takes x as the row, and another as the column. The first two commands are both south. How many lines does each print for them?',
        ko: 'x는 0, y는 2입니다. 한 프로그램은 x를 행으로, 다른 프로그램은 열로 읽습니다. 남쪽으로 가는 처음 두 명령에서 각각 몇 줄을 출력할까요?',
      },
      answer: {
        en: 'Two lines from row 0, which is right. None from row 2, the last.',
        ko: '올바르게 0행에서 출발하면 두 줄입니다. 마지막 행인 2행에서 출발하면 벽에 막혀 출력이 없습니다.',
      },
    },
    {
      state: { input: offDiagonal, view: 'solve', step: 3 },
      idea: 0,
      until: 4,
      minutes: 4,
      title: { en: 'The idea: six numbers', ko: '접근 방법: 배열에 담기' },
      note: {
        en: 'Give each side of the die a fixed index in an array, and move only the values. Why does “east = top; bottom = east; …” not roll the die east?',
        ko: '주사위의 방향마다 배열의 인덱스를 정해 두고 값만 옮깁니다. 그런데 ‘동쪽 = 윗면; 바닥면 = 동쪽; …’ 순서로 대입하면 왜 틀릴까요?',
      },
      answer: {
        en: 'The first assignment overwrites the old east, which the second needs. Build a new array from the old one.',
        ko: '첫 대입이 아직 옮기지 않은 동쪽 값을 덮어쓰기 때문입니다. 이전 배열을 보고 새 배열을 만들면 됩니다.',
      },
    },
    {
      state: { input: walls, view: 'solve', code: 'python', step: 3 },
      until: 5,
      minutes: 4,
      title: { en: 'The code', ko: '코드 읽기' },
      note: {
        en: 'For each command, the program tests for a wall, rolls, copies and prints. Would it still be right if it printed before the copy? And before the roll?',
        ko: '명령마다 범위 확인, 굴리기, 옮겨 적기, 출력을 차례로 합니다. 출력을 옮겨 적기 앞으로 옮겨도 맞을까요? 굴리기 앞으로 옮기면 어떨까요?',
      },
      answer: {
        en: 'Before the copy, yes: a copy never changes the top. Before the roll, it would print the old top.',
        ko: '옮겨 적기는 윗면을 바꾸지 않으므로 그 앞은 괜찮습니다. 굴리기 앞에서는 이전 윗면이 출력되어 틀립니다.',
      },
    },
    quizStop('4 5 1 1 14\n2 0 4 0 6\n0 0 7 3 5\n8 1 0 9 0\n0 6 2 0 4\n1 1 1 4 2 2 3 3 3 2 2 4 4 1\n', 6),
    taskStop(offDiagonal, 7, {
      en: 'For each command, move x and y by one cell, unless that leads off the map. Check your code until “Move” is ticked.',
      ko: '명령마다 x와 y를 한 칸 옮기되, 지도 밖이면 건너뜁니다. 채점해서 ‘이동’이 맞으면 성공입니다.',
    }),
  ],
};
