// What the file says in the console, as formats for Java. Every character must be in CP949.
import type { Language } from '../../../common/words/language';

const en = {
  checking: 'Checking your program...',
  passed: 'PASSED: all %d cases, and hundreds of small ones.',
  finished: 'DIFFERENT: on this input, the output is not the answer.',
  crashed: 'ERROR: the program crashed on this input.',
  interrupted: 'DID NOT FINISH on this input. Look for a loop that never ends.',
  flooded: 'DID NOT FINISH: it printed more than 1 MB. Look for a print in a loop that never ends.',
  line: '  Line %d',
  input: '[Input]',
  expected: '[Expected]',
  got: '[Got]',
  nothing: '(nothing)',
  moreLines: '... and %d more',
  searching: 'Looking for a small change that makes it pass, for up to 20 seconds...',
  fixed: 'Found one. The page will name its line. (dice-fix:%d:%s:)',
  pastePass: 'To see this on the page, copy all of this console (Ctrl+A, Ctrl+C) and paste it there.',
  pasteFailure: 'To see where it goes wrong, copy all of this console (Ctrl+A, Ctrl+C) and paste it into the page.',
};

const ko: typeof en = {
  checking: '채점하는 중...',
  passed: '맞았습니다: 케이스 %d개와 작은 입력 수백 개를 모두 통과했습니다.',
  finished: '다릅니다: 아래 입력에서 출력이 정답과 같지 않습니다.',
  crashed: '런타임 에러: 아래 입력에서 오류가 났습니다.',
  interrupted: '끝나지 않음: 아래 입력에서 무한 루프에 빠지는지 살펴보세요.',
  flooded: '끝나지 않음: 출력이 1 MB를 넘었습니다. 무한 루프 안에서 출력하는지 살펴보세요.',
  line: '  %d번째 줄',
  input: '[입력]',
  expected: '[정답]',
  got: '[내 출력]',
  nothing: '(없음)',
  moreLines: '... %d줄 더',
  searching: '조금만 고쳐서 통과할 수 있는지 20초 동안 찾는 중...',
  fixed: '찾았습니다. 고칠 줄은 페이지에서 알려 줍니다. (dice-fix:%d:%s:)',
  pastePass: '페이지에서도 보려면 이 콘솔 전체를 복사해(Ctrl+A, Ctrl+C) 붙여 넣으세요.',
  pasteFailure: '어디서 틀렸는지 보려면 이 콘솔 전체를 복사해(Ctrl+A, Ctrl+C) 페이지에 붙여 넣으세요.',
};

export type ConsoleWords = typeof en;

export const CONSOLE_WORDS: Record<Language, ConsoleWords> = { en, ko };
