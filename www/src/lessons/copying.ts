import { COPYING_EXAMPLES as examples } from '../problems/copying/examples';
import type { Stop } from './stop';

export const copyingLesson: Stop[] = [
  {
    state: { input: { text: examples.oneValue } },
    until: 1,
    en: 'A blank die, and one 7 on the map. Step forward: the die lands on the 7 and picks it up. Which face has it now?',
    ko: '모든 면이 0인 주사위와 7이 하나 있는 지도입니다. 한 단계 넘기면 주사위가 7을 가져갑니다. 7은 어느 면에 있을까요?',
  },
  {
    state: { input: { text: examples.oneValue }, step: 1 },
    until: 3,
    en: 'The 7 is on the bottom, where only the net shows it. How many more rolls east until it is on top? Guess, then step forward and watch the net.',
    ko: '7은 바닥면에 있어 전개도에서만 보입니다. 동쪽으로 몇 번 더 굴리면 윗면에 올까요? 예상해 보고, 전개도를 보며 한 단계씩 넘겨 보세요.',
  },
  {
    state: { input: { text: examples.oneValue }, view: 'build' },
    en: 'A roll moves four faces and leaves two alone. Write the roll east yourself, then the other three. Those assignments are the heart of the solution.',
    ko: '한 번 구르면 네 면이 움직이고 두 면은 그대로입니다. 동쪽 굴리기를 직접 쓰고 나머지 세 방향도 해 보세요. 이 대입문이 풀이의 핵심입니다.',
  },
  {
    state: { input: { text: examples.oneValue }, step: 6 },
    until: 7,
    en: 'On the way back, the 7 is about to land on a 0. Step forward: the cell gets a copy, and the bottom keeps its 7.',
    ko: '돌아오는 길에 7이 0인 칸에 닿으려 합니다. 한 단계 넘겨 보세요. 칸에 복사되고, 바닥면의 7도 그대로 남습니다.',
  },
  {
    state: { input: { text: examples.walls } },
    until: 8,
    en: 'Half of these eight commands run into a wall. Such a command rolls nothing and prints nothing. How many lines will the output have?',
    ko: '명령 여덟 개 중 절반이 벽에 막힙니다. 막힌 명령은 굴리지도 출력하지도 않습니다. 출력은 모두 몇 줄일까요?',
  },
  {
    state: { input: { text: examples.tour }, step: 2, view: 'predict' },
    en: 'Your turn. Use the net to work out each step before you see it.',
    ko: '이제 직접 해 볼 차례입니다. 전개도를 보고 다음 단계를 먼저 맞혀 보세요.',
  },
  {
    state: { input: { text: examples.offDiagonal }, mistake: 'xy-swapped' },
    until: 8,
    en: 'Here x is 0 and y is 2. One die takes x as the row, the other as the column. Step on, and watch the two rows of output: how many lines does each die print?',
    ko: 'x는 0, y는 2입니다. 한쪽은 x를 행으로, 다른 쪽은 열로 읽었습니다. 단계를 넘기며 아래 두 줄의 출력을 보세요. 각각 몇 줄을 출력할까요?',
  },
  {
    state: { input: { text: examples.secondLap }, step: 2, mistake: 'cell-not-cleared' },
    until: 4,
    en: 'This program forgets to clear the cell. The lit cell is already wrong, yet its output stays right for a long time. Small samples miss such mistakes.',
    ko: '이 프로그램은 칸을 0으로 만들지 않습니다. 불이 들어온 칸이 벌써 다른데도 출력은 한참 동안 맞습니다. 작은 예제로는 이런 실수를 놓칩니다.',
  },
  {
    state: { input: { text: examples.secondLap }, view: 'check' },
    en: 'Now write your own solution. Paste its output here, or run a Python one against the whole test set.',
    ko: '이제 풀이를 작성해 보세요. 출력을 붙여 넣거나, 파이썬 코드라면 테스트 세트 전체로 채점할 수 있습니다.',
  },
];
