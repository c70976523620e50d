import type { Lesson } from '../../lessons/lesson';
import { COPYING_EXAMPLES as examples } from './examples';

export const lesson: Lesson = [
  {
    state: { input: { text: examples.oneValue } },
    until: 1,
    note: {
      en: 'A blank die, and one 7 on the map. Step forward: the die lands on the 7 and picks it up. Which face has it now?',
      ko: '모든 면이 0인 주사위와 7이 하나 있는 지도입니다. 한 단계 넘기면 주사위가 7을 가져갑니다. 7은 어느 면에 있을까요?',
    },
    answer: {
      en: 'The bottom face.',
      ko: '바닥면입니다.',
    },
  },
  {
    state: { input: { text: examples.oneValue }, step: 1 },
    until: 3,
    note: {
      en: 'The 7 is on the bottom. How many more rolls east until it is on top? Guess, then step forward and watch the net.',
      ko: '7은 바닥면에 있습니다. 동쪽으로 몇 번 더 굴리면 윗면에 올까요? 예상해 보고, 전개도를 보며 한 단계씩 넘겨 보세요.',
    },
    answer: {
      en: 'Two more: the 7 goes from the bottom to the west, then to the top.',
      ko: '두 번입니다. 7은 바닥면에서 서쪽 면을 거쳐 윗면으로 갑니다.',
    },
  },
  {
    state: { input: { text: examples.oneValue }, view: 'build' },
    note: {
      en: 'A roll moves four faces and leaves two alone. Write the roll east yourself, then the other three. Those assignments are the heart of the solution.',
      ko: '한 칸 굴리면 네 면이 움직이고 두 면은 그대로입니다. 동쪽으로 굴리는 코드를 직접 만들고 나머지 세 방향도 해 보세요. 이 대입문이 풀이의 핵심입니다.',
    },
  },
  {
    state: { input: { text: examples.oneValue }, step: 6 },
    until: 7,
    note: {
      en: 'On the way back, the 7 is about to land on a 0. Step forward: the cell gets a copy, and the bottom keeps its 7.',
      ko: '돌아오는 길에 7이 적힌 면이 0인 칸에 닿을 차례입니다. 한 단계 넘겨 보세요. 7이 칸에 복사되고, 바닥면의 7도 그대로 남습니다.',
    },
  },
  {
    state: { input: { text: examples.walls } },
    until: 8,
    note: {
      en: 'Half of these eight commands run into a wall. Such a command rolls nothing and prints nothing. How many lines will the output have?',
      ko: '명령 여덟 개 중 절반이 벽에 막힙니다. 막힌 명령은 굴리지도 출력하지도 않습니다. 출력은 모두 몇 줄일까요?',
    },
    answer: {
      en: 'Four lines, one for each command that moves the die.',
      ko: '네 줄입니다. 주사위가 실제로 움직인 명령만 출력합니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, view: 'predict' },
    note: {
      en: 'Your turn. Use the net to work out each step before you see it.',
      ko: '이제 직접 해 볼 차례입니다. 전개도를 보고 다음 단계를 먼저 맞혀 보세요.',
    },
  },
  {
    state: { input: { text: examples.offDiagonal }, mistake: 'xy-swapped' },
    until: 8,
    note: {
      en: 'Here x is 0 and y is 2. One die takes x as the row, the other as the column. Step on, and watch the two rows of output: how many lines does each die print?',
      ko: 'x는 0, y는 2입니다. 한쪽은 x를 행으로, 다른 쪽은 열로 읽었습니다. 단계를 넘기며 아래에 나오는 두 주사위의 출력을 비교해 보세요. 각각 몇 줄을 출력할까요?',
    },
    answer: {
      en: 'Eight lines by the right rules, and five with x and y swapped.',
      ko: '올바른 주사위는 여덟 줄, x와 y를 바꿔 읽은 주사위는 다섯 줄입니다.',
    },
  },
  {
    state: { input: { text: examples.secondLap }, step: 2, mistake: 'cell-not-cleared' },
    until: 11,
    note: {
      en: 'This program forgets to clear the cell. The marked cells are already wrong, yet small samples miss that. On which line do the outputs first differ?',
      ko: '이 프로그램은 칸을 0으로 만들지 않습니다. 표시된 칸이 벌써 다른데도 작은 예제로는 드러나지 않습니다. 출력은 몇 번째 줄에서 처음 달라질까요?',
    },
    answer: {
      en: 'Line 11: it prints 5, where 2 is right.',
      ko: '11번째 줄입니다. 정답은 2인데 5를 출력합니다.',
    },
  },
  {
    state: { input: { text: examples.secondLap }, view: 'check' },
    note: {
      en: 'Now write your own solution. Check it here, and see where it first goes wrong.',
      ko: '이제 풀이를 작성해 보세요. 여기서 반례와 처음 틀리는 단계를 찾을 수 있습니다.',
    },
  },
];
