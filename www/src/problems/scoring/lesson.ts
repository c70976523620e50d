import type { Lesson } from '../../lessons/lesson';
import { SCORING_EXAMPLES as examples } from './examples';

export const lesson: Lesson = [
  {
    state: { input: { text: examples.tour } },
    until: 1,
    note: {
      en: 'Nobody gives this die commands: it follows its arrow. Step forward once, and name its three parts: roll, score, turn.',
      ko: '이 주사위는 명령 없이 화살표를 따라 움직입니다. 한 단계 넘겨 보고 굴리기, 점수, 방향 전환의 세 동작을 확인하세요.',
    },
  },
  {
    state: { input: { text: examples.corners }, step: 1 },
    note: {
      en: 'The green cells are the region: seven 2s, for 14 points. Why do the two 2s at the bottom left not count?',
      ko: '초록색 칸이 점수에 들어갑니다. 2가 적힌 칸이 일곱 개이니 14점입니다. 왼쪽 아래의 2가 적힌 두 칸은 왜 세지 않을까요?',
    },
    answer: {
      en: 'No path of 2s leads to them edge by edge.',
      ko: '상하좌우로 2가 적힌 칸만 밟아서는 그 두 칸에 갈 수 없기 때문입니다.',
    },
  },
  {
    state: { input: { text: examples.threeTurns } },
    until: 6,
    note: {
      en: 'The bottom face steers. Step through these six moves, and find one where it is equal to the cell, one where it is less and one where it is greater.',
      ko: '방향은 바닥면이 정합니다. 여섯 번의 이동을 넘겨 보며 바닥면이 도착한 칸에 적힌 수와 같을 때, 작을 때, 클 때를 하나씩 찾아보세요.',
    },
    answer: {
      en: 'Equal at steps 1, 3 and 5, less at 2 and 4, and greater at 6.',
      ko: '1, 3, 5단계에서 같고, 2, 4단계에서 작고, 6단계에서 큽니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, step: 4 },
    until: 5,
    note: {
      en: 'The arrow points off the map. Step forward: the heading reverses first, and only then does the die roll. The move still counts.',
      ko: '화살표가 지도 밖을 가리킵니다. 한 단계 넘겨 보세요. 방향을 먼저 반대로 바꾸고 나서 구릅니다. 이것도 한 번의 이동입니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, view: 'build' },
    note: {
      en: 'A wrong bottom sends the die the wrong way for good. Build all four rolls, in the face order of your own code.',
      ko: '바닥면이 한 번 틀리면 그 뒤의 경로가 모두 틀립니다. 내 코드의 면 순서로 네 방향 굴리기를 모두 만들어 보세요.',
    },
  },
  {
    state: { input: { text: examples.corners }, view: 'predict' },
    note: {
      en: 'Your turn. Work out the bottom, the region or the turn before each move.',
      ko: '이제 직접 해 볼 차례입니다. 이동하기 전에 바닥면, 이어진 칸의 개수, 회전 방향을 맞혀 보세요.',
    },
  },
  {
    state: { input: { text: examples.tour }, step: 4, mistake: 'bounce-forgotten' },
    until: 5,
    note: {
      en: 'The two dice agree so far. One program does not store the reversed heading. Step forward, and watch the arrows.',
      ko: '지금까지는 두 주사위가 같습니다. 한쪽은 벽에서 바꾼 방향을 저장하지 않습니다. 한 단계 넘기며 화살표를 보세요.',
    },
  },
  {
    state: { input: { text: examples.cycle }, step: 2 },
    until: 18,
    note: {
      en: 'Cell, heading and die have only so many states, so the walk must repeat. Compare step 2 with step 18. How would you total 10¹⁵ moves?',
      ko: '위치, 방향, 주사위의 상태는 유한하므로 언젠가 반복됩니다. 2단계와 18단계를 비교해 보세요. 10¹⁵번 이동했을 때의 총점은 어떻게 구할까요?',
    },
    answer: {
      en: 'The two are the same, so every 16 moves score the same. Multiply one lap’s score by the number of laps, and add the moves before and after.',
      ko: '두 상태가 같으므로 16단계마다 같은 점수가 반복됩니다. 한 바퀴의 점수에 바퀴 수를 곱하고, 앞뒤의 남는 이동을 더하면 됩니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, view: 'check' },
    note: {
      en: 'Now write your own solution. Check it here, and see where it first goes wrong.',
      ko: '이제 풀이를 작성해 보세요. 다 짰으면 여기서 반례를 찾아보세요.',
    },
  },
];
