// The stops that ready lessons have in common.
import type { Input } from '../../../common/links/page-state';
import type { Language } from '../words';
import type { Stop } from './lesson';

export const buildStop = (input: Input, minutes: number): Stop => ({
  state: { input, view: 'build' },
  minutes,
  title: { en: 'Build the roll', ko: '굴리기 구현 연습' },
  note: {
    en: 'A roll moves four faces and leaves two alone. In a roll east, which two stay, and where do the other four go? Then work out the other three rolls.',
    ko: '한 칸 굴리면 네 면만 움직입니다. 동쪽으로 굴릴 때 그대로인 두 면은 무엇이고, 나머지는 어디로 갈까요? 다른 세 방향도 생각해 보세요.',
  },
  answer: {
    en: 'North and south stay. Top → east → bottom → west → top.',
    ko: '북쪽 면과 남쪽 면은 그대로이고, 윗면 → 동쪽 → 바닥면 → 서쪽 → 윗면으로 옮겨 갑니다.',
  },
});

/** Students hold results of these quizzes, so their texts stay as they are, and nothing else shows them. */
export const quizStop = (text: string, minutes: number): Stop => ({
  state: { input: { text }, view: 'predict' },
  minutes,
  title: { en: 'Quiz', ko: '퀴즈' },
  note: {
    en: 'A new input. Work out each step before you see it.',
    ko: '새 입력입니다. 주사위가 움직이기 전에 맞혀 보세요.',
  },
});

export const taskStop = (input: Input, minutes: number, task: Record<Language, string>): Stop => ({
  state: { input, view: 'check' },
  minutes,
  title: { en: 'Write one rule', ko: '규칙 하나 짜기' },
  note: {
    en: `Pick a language under “Start from nothing”. ${task.en} Then step through your lines beside the die.`,
    ko: `‘처음부터 짜기’에서 언어를 고르세요. ${task.ko} 채점한 뒤에는 주사위를 보며 내 코드를 한 줄씩 따라가 보세요.`,
  },
});

/** A demo's second scene, where the next step is a roll south. */
export const unfoldScene = (input: Input, step: number): Stop => ({
  state: { input, step, unfold: true },
  until: step + 1,
  note: {
    en: 'Unfolded, a die is just six numbers. Now it rolls south. Which two stay where they are?',
    ko: '펼쳐 보면 주사위는 수 여섯 개일 뿐입니다. 이번에는 남쪽으로 구릅니다. 제자리에 남는 두 면은 어디일까요?',
  },
  answer: {
    en: 'East and west. In code, a roll is four assignments.',
    ko: '동쪽 면과 서쪽 면입니다. 코드에서 굴리기는 대입 네 번입니다.',
  },
});
