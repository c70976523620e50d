import type { ReadyLesson } from '../../lessons/lesson';
import { quizStop, taskStop } from '../../lessons/shared-stops';

// The notes state these inputs' numbers, so the lesson has its own copies of them.
const tour = { text: '6\n2 6 3 1 5 4\n4 2 1 3 5 6\n4 5 6 1 2 3\n4 2 1 3 6 5\n3 1 6 2 5 4\n1 5 3 2 6 4\n' };
const onlyFour = { text: '5\n1 5 4 6 3 2\n6 5 3 2 4 1\n2 4 5 1 6 3\n6 4 1 3 5 2\n1 3 5 4 6 2\n' };
const sixBelow = { text: '5\n1 5 3 2 6 4\n5 4 3 2 1 6\n5 2 3 6 4 1\n2 6 3 4 5 1\n2 6 1 5 4 3\n' };
const comeback = {
  text: '7\n1 4 2 3 6 5\n6 1 3 5 2 4\n4 2 3 6 5 1\n5 4 3 2 1 6\n3 6 5 1 2 4\n6 4 2 3 1 5\n3 5 4 1 2 6\n',
};

export const lesson: ReadyLesson = {
  goal: {
    en: 'See that the first bottom decides a whole tower, and solve the problem by building all six.',
    ko: '첫 바닥면이 탑 전체를 결정한다는 것을 이해하고, 여섯 가지 탑을 모두 쌓아 답을 구할 수 있다.',
  },
  demo: [
    {
      state: { input: onlyFour, tower: 5, zoom: 1.3 },
      until: 1,
      note: {
        en: 'This die is rolled over to stand on its 5. Which number ends up on top?',
        ko: '이 주사위를 굴려 5가 바닥에 닿게 놓습니다. 윗면은 얼마일까요?',
      },
      answer: {
        en: 'The 6! Here, opposite faces need not add up to 7.',
        ko: '6입니다. 이 주사위들은 마주 보는 면의 합이 꼭 7은 아닙니다.',
      },
    },
    {
      state: { input: onlyFour, step: 1, tower: 5, unfold: true },
      note: {
        en: 'Unfolded, a die is just six numbers, A to F. If this one stood on its 4, what would be on top?',
        ko: '펼쳐 보면 주사위는 A부터 F까지 수 여섯 개일 뿐입니다. 4를 바닥에 놓는다면 윗면은 얼마일까요?',
      },
      answer: {
        en: 'The 3, as C faces E. In code, one small array holds the pairs.',
        ko: 'C의 맞은편인 E의 3입니다. 코드에서는 작은 배열 하나면 됩니다.',
      },
    },
    {
      state: { input: onlyFour, step: 1, tower: 5, zoom: 1.1, mistake: 'same-bottom' },
      until: 2,
      listing: [' for die in dice:', '     top = opposite(die, bottom)', '+    bottom = top'],
      note: {
        en: 'Faces that touch must match. What has this code forgotten?',
        ko: '맞닿는 면의 수는 같아야 합니다. 이 코드는 무엇을 빠뜨렸을까요?',
      },
      answer: {
        en: 'Each die’s top is the next one’s bottom.',
        ko: '아래 주사위의 윗면이 다음 주사위의 바닥면이 되어야 합니다.',
      },
    },
  ],
  stops: [
    {
      state: { input: tour, tower: 2 },
      minutes: 5,
      title: { en: 'Read the problem', ko: '문제 읽기' },
      note: {
        en: 'Stack the dice so that touching faces match, and make one side’s sum as large as you can. Fold the first die’s net. What do its three pairs of opposite faces add up to?',
        ko: '맞닿는 면의 수가 같도록 쌓아, 한 옆면의 합을 최대로 만듭니다. 첫 주사위의 전개도를 접어 보세요. 마주 보는 면 세 쌍의 합은 각각 얼마일까요?',
      },
      answer: {
        en: 'A–F make 6, B–D 7 and C–E 8. Unlike an ordinary die’s, they are not all 7.',
        ko: 'A–F는 6, B–D는 7, C–E는 8입니다. 보통 주사위와 달리 항상 7은 아닙니다.',
      },
    },
    {
      state: { input: tour, step: 1, tower: 2 },
      until: 2,
      minutes: 4,
      title: { en: 'The next die', ko: '다음 주사위 올리기' },
      note: {
        en: 'The first die stands on 2, so 4 is on top. The second die has 4 2 1 3 5 6 on faces A to F. What must its bottom be, and what is then on its top?',
        ko: '첫 주사위의 바닥면이 2이면 윗면은 4입니다. 두 번째 주사위의 A~F 면은 4 2 1 3 5 6입니다. 이 주사위의 바닥면과 윗면은 각각 얼마가 될까요?',
      },
      answer: {
        en: 'Bottom 4, on A, and so top 6, on F. Neither is a choice.',
        ko: '바닥면은 A의 4, 윗면은 그 맞은편인 F의 6입니다. 둘 다 고를 여지가 없습니다.',
      },
    },
    {
      state: { input: onlyFour, tower: 5 },
      until: 1,
      minutes: 4,
      title: { en: 'The best side', ko: '가장 큰 옆면' },
      note: {
        en: 'A die can still be turned, to show the highest of its four sides. The first die here is 1 5 4 6 3 2. What can it show if it stands on its 5? Afterwards, push it onto another face.',
        ko: '주사위를 옆으로 돌리면 네 옆면 중 가장 큰 수를 앞에 둘 수 있습니다. 1 5 4 6 3 2인 첫 주사위의 5를 바닥에 놓으면 가장 큰 옆면은 얼마일까요? 그다음 주사위를 밀어 다른 면으로도 세워 보세요.',
      },
      answer: {
        en: '4, since the 6 is then on top. The best side is always 6, 5 or 4.',
        ko: '6이 윗면으로 가므로 4입니다. 가장 큰 옆면은 언제나 6, 5, 4 중 하나입니다.',
      },
    },
    {
      state: { input: comeback, step: 3, tower: 3 },
      until: 7,
      minutes: 5,
      title: { en: 'Six towers', ko: '여섯 개의 탑' },
      note: {
        en: 'Each first bottom gives one tower. After three dice, two towers lead with 18, and the one that starts on 3 has only 16. Is it safe to drop the towers that are behind?',
        ko: '첫 바닥면마다 탑이 하나씩 나옵니다. 세 개를 쌓은 지금 두 탑이 18로 앞서고, 3으로 시작한 탑은 16입니다. 뒤처진 탑은 그만 쌓아도 될까요?',
      },
      answer: {
        en: 'No. The tower that starts on 3 wins, with 40.',
        ko: '안 됩니다. 3으로 시작한 탑이 40으로 역전합니다.',
      },
    },
    {
      state: { input: comeback, view: 'solve', step: 3, tower: 3 },
      idea: 2,
      minutes: 4,
      title: { en: 'The idea: try all six', ko: '접근 방법: 모두 쌓아 보기' },
      note: {
        en: 'A die can be placed in 24 ways, yet only the first bottom is a real choice. With 10,000 dice, how many times must a die be placed to try every tower?',
        ko: '주사위 하나를 놓는 방법은 24가지이지만, 정말로 고를 것은 첫 바닥면뿐입니다. 주사위가 10,000개라면 모든 탑을 쌓는 데 주사위를 몇 번 놓아야 할까요?',
      },
      answer: {
        en: '6 × 10,000 = 60,000, which a loop does at once.',
        ko: '6 × 10,000 = 60,000번입니다. 반복문으로 금방 끝납니다.',
      },
    },
    {
      state: { input: sixBelow, step: 4, mistake: 'skips-bottom-6' },
      until: 5,
      minutes: 3,
      title: { en: 'A trap: one tower short', ko: '함정: 빠진 탑 하나' },
      note: {
        en: 'One program takes its first bottoms from range(1, 6), and passes most inputs. Here it prints 28, where 29 is right. On which inputs is it wrong?',
        ko: '첫 바닥면을 range(1, 6)으로 고르는 프로그램은 대부분의 입력을 통과하지만, 여기서는 정답 29 대신 28을 출력합니다. 어떤 입력에서 틀릴까요?',
      },
      answer: {
        en: 'Where the tower that starts on 6 beats all five others. The range stops at 5.',
        ko: '6으로 시작한 탑만 최댓값이 되는 입력입니다. range(1, 6)은 5에서 끝납니다.',
      },
    },
    {
      state: { input: tour, view: 'solve', code: 'python', step: 1, tower: 2 },
      until: 2,
      minutes: 5,
      title: { en: 'The code', ko: '코드 읽기' },
      note: {
        en: 'One loop picks the first bottom, and another goes up the tower. Faces A to F have the indexes 0 to 5, and an array gives each one’s opposite. Why would 5 - i not do?',
        ko: '바깥 반복문은 첫 바닥면을 고르고, 안쪽 반복문은 탑을 쌓습니다. A~F의 인덱스가 0~5일 때, 맞은편의 인덱스를 배열 대신 5 - i로 구하면 왜 틀릴까요?',
      },
      answer: {
        en: 'It pairs B with E and C with D, but B faces D and C faces E.',
        ko: 'B–E, C–D를 짝짓기 때문입니다. 실제로는 B–D, C–E가 마주 봅니다.',
      },
    },
    quizStop('6\n4 1 2 5 3 6\n5 1 6 2 4 3\n4 3 6 2 5 1\n5 6 2 3 1 4\n2 3 1 4 6 5\n1 4 6 5 2 3\n', 7),
    taskStop(onlyFour, 8, {
      en: 'Let the bottom be 1. For each die, find the bottom’s index, read the top opposite it, and make that the next bottom. Check until “Opposite faces” is ticked.',
      ko: '바닥면을 1로 두고, 주사위마다 바닥면의 인덱스를 찾아 맞은편의 윗면을 구한 뒤 다음 바닥면으로 삼습니다. ‘맞은편 면’이 맞으면 성공입니다.',
    }),
  ],
};
