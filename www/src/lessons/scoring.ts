import { SCORING_EXAMPLES as examples } from '../problems/scoring/examples';
import type { Stop } from './stop';

export const scoringLesson: Stop[] = [
  {
    state: { input: { text: examples.tour } },
    until: 1,
    en: 'Nobody gives this die commands: it follows its arrow. Step forward once, and name its three parts: roll, score, turn.',
    ko: '이 주사위는 명령 없이 화살표를 따라 움직입니다. 한 단계 넘겨 보고 굴리기, 점수, 회전의 세 동작을 확인하세요.',
  },
  {
    state: { input: { text: examples.corners }, step: 1 },
    en: 'The lit cells are the region: seven 2s, for 14 points. Why do the two 2s at the bottom left not count?',
    ko: '불이 들어온 칸이 영역입니다. 2가 일곱 칸이니 14점입니다. 왼쪽 아래에 있는 2 두 개는 왜 세지 않을까요?',
  },
  {
    state: { input: { text: examples.threeTurns } },
    until: 6,
    en: 'The bottom face steers. Step through these six moves, and find one where it is equal to the cell, one where it is less and one where it is greater.',
    ko: '방향은 바닥면이 정합니다. 여섯 번의 이동을 넘겨 보며 바닥면이 칸과 같을 때, 작을 때, 클 때를 하나씩 찾아보세요.',
  },
  {
    state: { input: { text: examples.tour }, step: 4 },
    until: 5,
    en: 'The arrow points off the map. Step forward: the heading reverses first, and only then does the die roll. The move still counts.',
    ko: '화살표가 지도 밖을 가리킵니다. 한 단계 넘겨 보세요. 방향을 먼저 뒤집고 나서 구릅니다. 이것도 한 번의 이동입니다.',
  },
  {
    state: { input: { text: examples.tour }, view: 'build' },
    en: 'A wrong bottom sends the die the wrong way for good. Build all four rolls, in the face order of your own code.',
    ko: '바닥면이 한 번 틀리면 그 뒤의 경로가 모두 틀립니다. 내 코드의 면 순서로 네 방향 굴리기를 모두 만들어 보세요.',
  },
  {
    state: { input: { text: examples.corners }, view: 'predict' },
    en: 'Your turn. Work out the bottom, the region or the turn before each move.',
    ko: '이제 직접 해 볼 차례입니다. 이동하기 전에 바닥면, 영역, 회전을 맞혀 보세요.',
  },
  {
    state: { input: { text: examples.tour }, step: 4, mistake: 'bounce-forgotten' },
    until: 5,
    en: 'The two dice agree so far. One program does not store the reversed heading. Step forward, and watch the arrows.',
    ko: '지금까지는 두 주사위가 같습니다. 한쪽은 뒤집은 방향을 저장하지 않습니다. 한 단계 넘기며 화살표를 보세요.',
  },
  {
    state: { input: { text: examples.cycle }, step: 2 },
    en: 'Cell, heading and die have only so many states, so the walk must repeat. Compare step 2 with step 18. How would you total 10¹⁵ moves?',
    ko: '위치, 방향, 주사위의 상태는 유한하므로 언젠가 반복됩니다. 2단계와 18단계를 비교해 보세요. 10¹⁵번 이동한 점수는 어떻게 구할까요?',
  },
  {
    state: { input: { text: examples.tour }, view: 'check' },
    en: 'Now write your own solution. The map never changes, so each region needs finding only once. Then check it here.',
    ko: '이제 풀이를 작성해 보세요. 지도가 바뀌지 않으니 영역은 한 번씩만 구하면 됩니다. 다 쓰면 여기서 확인하세요.',
  },
];
