import type { Command } from '../../../../../common/engine';
import { WAYS } from '../../../../../common/words/ko/particles';

const en = {
  rules: {
    roll: 'Rolling the faces',
    wall: 'A command into a wall',
    toBottom: 'Landing on a number',
    toCell: 'Landing on a 0',
  },
  nothing: 'Nothing',
  prompt: ({ code, direction }: Command, about: 'print' | 'bottom' | 'cell') =>
    `The next command is ${code}: ${direction}. ${
      {
        print: 'What does it print?',
        bottom: 'When it is done, what is on the bottom of the die?',
        cell: 'When it is done, what is in the cell under the die?',
      }[about]
    }`,
};

const ko: typeof en = {
  rules: {
    roll: '주사위 굴리기',
    wall: '벽에 막히는 명령',
    toBottom: '0이 아닌 칸에 도착',
    toCell: '0인 칸에 도착',
  },
  nothing: '출력 없음',
  prompt: ({ code, direction }, about) =>
    `다음 명령은 ${code}, ${WAYS[direction]}입니다. ${
      {
        print: '무엇을 출력할까요?',
        bottom: '명령이 끝나면 바닥면에 적힌 수는 얼마일까요?',
        cell: '명령이 끝나면 도착한 칸에 적힌 수는 얼마일까요?',
      }[about]
    }`,
};

export const QUIZ = { en, ko };
