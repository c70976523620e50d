// What is said of the search for a fix, on the page and in the command.
import { lineName } from './ko/particles';

interface Proved {
  lines: number[];
  dropsPrints: boolean;
  cases: number;
}

const en = {
  searching: 'Looking for a small change that makes it pass…',
  none: 'No small change was found that makes it pass.',
  found: ({ lines, dropsPrints, cases }: Proved) =>
    `Changing ${lines.length > 1 ? 'lines' : 'line'} ${new Intl.ListFormat('en-GB').format(lines.map(String))}${dropsPrints ? ', with the debug prints taken out,' : ''} makes it pass all ${cases} cases.`,
  show: 'Show the change',
  apply: 'Make this change',
  withChange: 'With the change',
  revised: 'A change was found that makes it pass. Comparing the two programs replaces the reading above:',
  addFlag: 'Add --fix to see the change.',
  notContained: 'No changes were tried, since the program may write files or start processes.',
};

const ko: typeof en = {
  searching: '조금만 고쳐서 통과할 수 있는지 찾는 중…',
  none: '조금만 고쳐서 통과하는 방법은 찾지 못했습니다.',
  found: ({ lines, dropsPrints, cases }) =>
    `${dropsPrints ? '디버그 출력을 지우고 ' : ''}${lines.map(lineName).join(', ')}을 고치면 케이스 ${cases}개를 모두 통과합니다.`,
  show: '고칠 내용 보기',
  apply: '이대로 고치기',
  withChange: '고친 뒤',
  revised: '통과하도록 고치는 방법을 찾았습니다. 고치기 전과 후를 비교한 아래 결과가 위의 해석보다 정확합니다.',
  addFlag: '고칠 내용을 보려면 --fix를 붙이세요.',
  notContained: '파일을 쓰거나 프로세스를 실행할 수 있는 코드여서 고쳐 보지 않았습니다.',
};

export const FIX_WORDS = { en, ko };
