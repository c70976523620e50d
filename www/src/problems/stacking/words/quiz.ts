import { object } from '../../../../../common/words/ko/particles';

const en = {
  rules: {
    match: 'Matching the top',
    opposite: 'Opposite faces',
    side: 'The highest side',
  },
  /** `top` is the tower's, and undefined while the tower is empty. */
  prompt(about: 'match' | 'opposite' | 'side', tower: number, top: number | undefined): string {
    if (about === 'match') return `This die goes on the tower that starts on ${tower}. What must its bottom be?`;
    const place = top
      ? `This die goes on a tower with ${top} on top.`
      : `This die starts a tower, with ${tower} underneath.`;
    return `${place} ${about === 'opposite' ? 'What will its own top be?' : 'What is the highest side it can show?'}`;
  },
};

const ko: typeof en = {
  rules: {
    match: '맞닿는 면 맞추기',
    opposite: '마주 보는 면',
    side: '가장 큰 옆면',
  },
  prompt(about, tower, top) {
    if (about === 'match') return `첫 바닥면이 ${tower}인 탑에 이 주사위를 올립니다. 바닥면은 얼마여야 할까요?`;
    const place = top
      ? `윗면이 ${top}인 탑에 이 주사위를 올립니다.`
      : `이 주사위의 ${object(tower)} 바닥에 놓고 시작합니다.`;
    return `${place} ${about === 'opposite' ? '새 윗면은 얼마일까요?' : '가장 큰 옆면은 얼마일까요?'}`;
  },
};

export const QUIZ = { en, ko };
