import type { Direction } from '../../../../common/engine';
import { WAYS } from '../../../../common/words/ko/particles';
import { inLanguage } from '../../ui/page';

const en = {
  title: 'Build the roll',
  task: (direction: Direction) => `The die rolls ${direction}. Which old face does each new one take?`,
  legend: 'Each face is marked with its index before the roll.',
  direction: 'Direction',
  compare: 'Compare',
  before: 'Before',
  yourDie: 'Your die',
  trueDie: 'The true die',
  allRight: 'All six faces are right.',
  facesDiffer: (faces: string) => `These faces differ: ${faces}.`,
  otherRoll: (direction: Direction) => `What you built is the roll to the ${direction}.`,
  rollsDone: (count: number) => `${count} of 4 rolls done`,
  reset: 'Start over',
  confirmReset: 'Clear all four rolls?',
};

const ko: typeof en = {
  title: '굴리기 구현 연습',
  task: (direction) => `${WAYS[direction]}으로 한 칸 굴리면 각 면에는 굴리기 전의 어느 면이 올까요?`,
  legend: '면에 적힌 수는 굴리기 전의 인덱스입니다.',
  direction: '방향',
  compare: '비교하기',
  before: '굴리기 전',
  yourDie: '내 주사위',
  trueDie: '올바른 주사위',
  allRight: '여섯 면이 모두 맞습니다.',
  facesDiffer: (faces) => `틀린 면: ${faces}.`,
  otherRoll: (direction) => `지금 만든 식은 ${WAYS[direction]}으로 굴릴 때의 식입니다.`,
  rollsDone: (count) => `네 방향 중 ${count}개 완료`,
  reset: '처음부터 다시',
  confirmReset: '네 방향에 작성한 내용을 모두 지울까요?',
};

export const words = () => inLanguage({ en, ko });
