import { verdict } from '../../../../../checker/words/ko/verdict';
import { number } from '../../../../../checker/words/symbols';
import type { debug as english } from './en';

export const debug: typeof english = {
  verdict,

  code: '내 코드',
  codePlaceholder: '풀이를 붙여 넣거나 파일을 끌어다 놓으세요.\n파이썬은 이 페이지에서 바로 실행합니다.',
  keys: 'Tab은 들여쓰기, Esc는 편집기 나가기',
  bringBack: '이전 코드 되살리기',
  unsaved: '코드가 브라우저에 저장되지 않습니다. 나가기 전에 복사해 두세요.',
  noPython: '파일 하나짜리 버전에는 파이썬이 없습니다. 출력을 붙여 넣거나 명령어를 이용하세요.',
  find: '반례 찾기',
  runOnInput: '이 입력으로 실행',
  stop: '중지',
  stopped: '중지했습니다.',
  loading: '파이썬을 불러오는 중…',
  pythonAbout: '코드는 이 브라우저 밖으로 나가지 않습니다.',
  licence: '파이썬은 Pyodide로 실행합니다 (라이선스)',
  loadFailed: '파이썬을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.',
  retry: '다시 시도',
  phases: {
    running: '케이스를 실행하는 중…',
    shrinking: '반례를 찾았습니다. 더 작게 줄이는 중…',
    locating: '반례를 찾았습니다. 처음 틀리는 단계를 찾는 중…',
  },
  rightHere: '이 입력에서는 맞습니다',
  showCase: '이 반례 보기',
  toStep: (step) => `${number(step)}단계로 가기`,

  trueRun: '올바른 규칙',
  ownRun: '내 프로그램',
  ownState: (step) => (step === 0 ? '시작할 때의 값입니다.' : `${number(step)}단계가 끝났을 때의 값입니다.`),
  noOwnState: '이 단계에는 내 프로그램의 값이 없습니다.',
  instead: (found, expected) => `${found} (올바른 값: ${expected})`,

  output: '내 출력',
  outputPlaceholder:
    '또는 이 입력으로 실행한 출력을 붙여 넣으세요. 어떤 언어든 되고, 디버그 출력이 있으면 더 좋습니다.',
  waiting: '이 입력으로 프로그램을 실행한 결과를 위에 붙여 넣으세요.',
  matches: '올바른 출력입니다.',
  matchesEmpty: '이 입력은 출력이 없으므로 빈 출력이 정답입니다.',
  rightByLuck: '이 입력에서는 답이 맞지만, 디버그 출력에 틀린 값이 있습니다.',
  printsAgree: '디버그 출력의 값은 올바른 값과 일치합니다.',
  printsUnmatched: '나머지 줄은 어느 단계의 값인지 알아내지 못했습니다.',
  guess: (count) =>
    `자주 하는 실수 중 아래 ${count === 1 ? '실수와' : '실수들과'} 출력이 같습니다. 우연히 같을 수도 있으니 추측일 뿐입니다.`,
  noneMatch: '자주 하는 실수 중에는 출력이 같은 것이 없습니다.',
  tooLong: (steps) => `${number(steps)}단계가 넘는 입력에서는 실수를 찾거나 재생하지 않습니다.`,
  watch: '나란히 보기',
  tellApart: '어느 실수인지 가려낼 입력 불러오기',
  addPrint: '출력문 한 줄로 틀린 단계 찾기',
  addPrintHow: '변수 이름을 내 코드에 맞게 바꿔 각 단계의 끝에 넣고, 새 출력을 붙여 넣으세요.',
  gallery: '자주 하는 실수',

  otherLanguages: 'Java, C++ 등 다른 언어',
  recognised: { java: 'Java 코드는 내 컴퓨터에서 채점합니다.', cpp: 'C와 C++ 코드는 내 컴퓨터에서 채점합니다.' },
  commandAbout:
    '이 파일을 내 코드와 같은 폴더에 저장하고 아래 명령어를 실행하세요. 반례를 찾아, 여기서 볼 수 있는 링크를 알려 줍니다. Node 20과 컴파일러가 필요합니다.',
  commandFromSite:
    '웹사이트에서 `dice-check.mjs`를 받아 내 코드와 같은 폴더에 두고 아래 명령어를 실행하세요. Node 20과 컴파일러가 필요합니다.',
  downloadFailed: '내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.',
  testSet: '테스트 세트 파일',
  download: '테스트 세트 내려받기',
  testSetAbout:
    '압축을 푼 폴더에서 아래 명령어를 실행하세요. `./a.out`이나 `./a.exe` 자리에는 내 프로그램의 실행 명령을 씁니다. 틀린 케이스의 이름이 나오면 그 파일을 이 페이지에 끌어다 놓으세요.',
};
