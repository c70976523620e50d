import { STACKING_EXAMPLES as examples } from '../problems/stacking/examples';
import type { Stop } from './stop';

export const stackingLesson: Stop[] = [
  {
    state: { input: { text: examples.tour }, tower: 1 },
    en: 'The net shows the first die. Fold it in your head: which letters end up opposite each other? Do opposite faces add up to 7?',
    ko: '전개도는 첫 주사위입니다. 머릿속으로 접어 보세요. 어느 글자끼리 마주 볼까요? 마주 보는 면의 합은 7일까요?',
  },
  {
    state: { input: { text: examples.tour }, step: 1, tower: 1 },
    until: 2,
    en: 'With 1 underneath, 5 is on top. Step to the next die: its bottom has to be 5, so its top is no choice either. Only the turn is free.',
    ko: '1을 바닥에 놓으면 윗면은 5입니다. 다음 주사위를 올려 보세요. 바닥면이 5여야 하니 윗면도 정해집니다. 고를 수 있는 것은 옆면뿐입니다.',
  },
  {
    state: { input: { text: examples.tour }, step: 2, tower: 1, view: 'predict' },
    en: 'Your turn. Find the tower’s top on the new die’s net, and then the face opposite it.',
    ko: '이제 직접 해 볼 차례입니다. 탑의 윗면과 같은 수를 새 주사위의 전개도에서 찾고, 그 맞은편을 찾아보세요.',
  },
  {
    state: { input: { text: examples.onlyFour }, tower: 5 },
    until: 1,
    en: 'The best side is usually 6, and 5 when the 6 is hidden. Step to the first die. What if both are hidden?',
    ko: '가장 큰 옆면은 보통 6이고, 6이 가려지면 5입니다. 첫 주사위를 놓아 보세요. 둘 다 가려지면 어떻게 될까요?',
  },
  {
    state: { input: { text: examples.comeback }, step: 3, tower: 1 },
    until: 7,
    en: 'The first bottom fixes everything, so there are just six towers. After three dice, two of them lead with 18. Bet on a tower, then play to the end.',
    ko: '첫 바닥면이 모든 것을 정하므로 탑은 여섯 개뿐입니다. 세 개를 쌓은 지금 두 탑이 18로 앞섭니다. 이길 탑을 고르고 끝까지 재생해 보세요.',
  },
  {
    state: { input: { text: examples.sixBelow }, step: 5, mistake: 'skips-bottom-6' },
    en: 'No tower can be ruled out in advance. This program’s loop stops at 5, and misses the only tower that reaches 29.',
    ko: '어느 탑도 미리 제외할 수 없습니다. 이 프로그램은 5까지만 시도해서, 유일하게 29가 되는 탑을 놓칩니다.',
  },
  {
    state: { input: { recipe: { problem: '2116', size: { rows: 0, columns: 0, steps: 10_000 }, seed: 1 } } },
    en: 'Here are 10,000 dice. Raise the speed and play. Six towers make 60,000 steps, which a loop does at once; a recursion this deep may overflow.',
    ko: '주사위 10,000개입니다. 속도를 높여 재생해 보세요. 탑 여섯 개면 60,000번이라 반복문으로는 금방이지만, 재귀로는 깊이 제한에 걸릴 수 있습니다.',
  },
  {
    state: { input: { text: examples.onlyFour }, view: 'check' },
    en: 'Now write your own solution. Paste its output here, or run a Python one against the whole test set.',
    ko: '이제 풀이를 작성해 보세요. 출력을 붙여 넣거나, 파이썬 코드라면 테스트 세트 전체로 채점할 수 있습니다.',
  },
];
