import type { Lesson } from '../../lessons/lesson';
import { STACKING_EXAMPLES as examples } from './examples';

export const lesson: Lesson = [
  {
    state: { input: { text: examples.tour }, tower: 1 },
    note: {
      en: 'The net shows the first die. Fold it in your head: which letters end up opposite each other? Do opposite faces add up to 7?',
      ko: '첫 번째 주사위의 전개도입니다. 머릿속으로 접어 보세요. 어느 글자끼리 마주 볼까요? 마주 보는 면의 합은 7일까요?',
    },
    answer: {
      en: 'A–F, B–D and C–E. They need not add up to 7: here A and F make 10.',
      ko: 'A–F, B–D, C–E가 마주 봅니다. 합이 7이라는 보장은 없습니다. 이 주사위는 A와 F의 합이 10입니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, step: 1, tower: 1 },
    until: 2,
    note: {
      en: 'With 1 underneath, 5 is on top. Step to the next die: its bottom has to be 5, so its top is no choice either. Only the turn is free.',
      ko: '1을 바닥에 놓으면 윗면은 5입니다. 다음 주사위를 올려 보세요. 바닥면이 5여야 하니 윗면도 정해집니다. 고를 수 있는 것은 옆면뿐입니다.',
    },
  },
  {
    state: { input: { text: examples.tour }, view: 'predict' },
    note: {
      en: 'Your turn. Find the tower’s top on the new die’s net, and then the face opposite it.',
      ko: '이제 직접 해 볼 차례입니다. 탑의 윗면과 같은 수를 새 주사위의 전개도에서 찾고, 그 맞은편을 찾아보세요.',
    },
  },
  {
    state: { input: { text: examples.onlyFour }, tower: 5 },
    until: 1,
    note: {
      en: 'The best side is usually 6, and 5 when the 6 is hidden. Step to the first die. What if both are hidden?',
      ko: '가장 큰 옆면은 보통 6이고, 6이 가려지면 5입니다. 첫 주사위를 놓아 보세요. 둘 다 가려지면 어떻게 될까요?',
    },
    answer: {
      en: 'The best side is then 4.',
      ko: '가장 큰 옆면은 4가 됩니다.',
    },
  },
  {
    state: { input: { text: examples.comeback }, step: 3, tower: 1 },
    until: 7,
    note: {
      en: 'The first bottom fixes everything, so there are just six towers. After three dice, two of them lead with 18. Bet on a tower, then play to the end.',
      ko: '첫 바닥면이 모든 것을 정하므로 탑은 여섯 개뿐입니다. 세 개를 쌓은 지금 두 탑이 18로 앞섭니다. 이길 탑을 고르고 끝까지 재생해 보세요.',
    },
    answer: {
      en: 'The tower that starts on 3 wins with 40, though it had only 16.',
      ko: '첫 바닥면이 3인 탑입니다. 16으로 뒤처져 있다가 40으로 역전합니다.',
    },
  },
  {
    state: { input: { text: examples.sixBelow }, step: 5, mistake: 'skips-bottom-6' },
    note: {
      en: 'No tower can be ruled out in advance. This program’s loop stops at 5, and misses the only tower that reaches 29.',
      ko: '어느 탑도 미리 제외할 수 없습니다. 이 프로그램은 5까지만 시도해서, 유일하게 29가 되는 탑을 놓칩니다.',
    },
  },
  {
    state: { input: { recipe: { problem: '2116', size: { rows: 0, columns: 0, steps: 10_000 }, seed: 1 } } },
    until: 10_000,
    note: {
      en: 'Here are 10,000 dice. Six towers make 60,000 steps, which a loop does at once; a recursion this deep may overflow.',
      ko: '주사위 10,000개입니다. 탑 여섯 개를 다 쌓아도 60,000번이라 반복문으로는 금방이지만, 재귀로는 깊이 제한에 걸릴 수 있습니다.',
    },
  },
  {
    state: { input: { text: examples.onlyFour }, view: 'check' },
    note: {
      en: 'Now write your own solution. Check it here, and see where it first goes wrong.',
      ko: '이제 풀이를 작성해 보세요. 여기서 반례와 처음 틀리는 단계를 찾을 수 있습니다.',
    },
  },
];
