// Backticks mark code.

import type { Direction, Face } from '../../../../common/engine';
import { verdict as enVerdict } from '../../../../common/words/en/verdict';
import { verdict as koVerdict } from '../../../../common/words/ko/verdict';
import { number } from '../../../../common/words/symbols';
import { inLanguage } from '../../ui/page';

const en = {
  verdict: enVerdict,

  code: 'My code',
  codePlaceholder: 'Paste your program here, or drop its file.\nPython, Java or C++, finished or not.',
  keys: 'Tab indents. Esc leaves the editor.',
  bringBack: 'Bring back the earlier code',
  unsaved: 'This browser is not keeping your code. Copy it before you leave.',
  fromNothing: 'Start from nothing',
  fromNothingAbout: 'The input is read for you. Add one rule at a time.',
  firstTime: 'First time here?',
  seeABugAbout: 'We check a short program of ours with one fault.',
  seeABug: 'See a bug caught',
  nowYours: 'Now try your own',

  check: 'Check my code',
  runsIn: {
    python: 'Python runs in this page.',
    cpp: 'C++ runs in this page.',
    java: 'Java runs in your own IDE, not in this page.',
  },
  firstDownload: (megabytes: number) =>
    `The first check downloads ${megabytes} MB, and C++ needs about 600 MB of memory.`,
  notInOneFile: 'The one-file edition checks Java only. For Python and C++, use the website or the command.',
  runOnInput: 'Run on this input',
  stop: 'Stop',
  stopped: 'Stopped.',
  loading: { python: 'Loading Python…', cpp: 'Loading the C++ compiler…' },
  starting: { python: 'Starting Python…', cpp: 'Compiling…' },
  staysHere: 'Your code stays in this browser.',
  licence: { python: 'Python runs on Pyodide (licence)', cpp: 'C++ is compiled by clang (licence)' },
  loadFailed: {
    python: 'Python could not be loaded. It needs the network the first time. Check again, or use the command.',
    cpp: 'The C++ compiler could not be loaded. It needs the network the first time. Check again, or use the command.',
  },
  phases: {
    running: 'Running the cases…',
    shrinking: 'A case failed. Making it smaller…',
    locating: 'A case failed. Looking for the cause…',
  },

  rules: 'The rules',
  old: 'Earlier code',
  fromCommand: 'From the command',
  fromOutput: 'Pasted output',
  unreadableLink: 'The finding in this link cannot be read. It may be from a newer command: reload, and try again.',
  showCase: 'Show this case',
  caseStates: {
    passed: 'passed',
    failed: 'failed',
    buried: 'too many prints to find the answer',
    beyondHost: 'more than this browser can run',
    notRun: 'not run, since a failure was already known or the check was stopped',
  },
  toStep: (step: number) => `Go to step ${number(step)}`,
  checkAs: (problem: string) => `Check it as ${problem}`,
  nextProblem: (name: string) => `Next problem: ${name}`,

  hints: ['the idea', 'the lines'],
  hint: (place: number, count: number, name: string) => `Hint ${place} of ${count}: ${name}`,
  rollHint: ({ way, ring, axis }: { way: Direction; ring: readonly Face[]; axis: Face[] }) =>
    `Keep the six faces by where they point. Rolling ${way} moves ${ring.join(' → ')}, and leaves ${axis.join(' and ')} alone. Read all four old values before you write any.`,
  inSolution: 'Our solution does it like this:',

  stepping: {
    previous: 'Previous statement (↑)',
    next: 'Next statement (↓)',
    line: (line: number) => `Line ${line}`,
    inStep: (step: number) => (step === 0 ? 'before step 1' : `in step ${number(step)}`),
    help: 'Step through your code with the arrows. Press a value to go back to the line that last changed it.',
    ended: 'The program ended here.',
    cut: (statements: number) => `The record ends here, after ${number(statements)} statements. The program went on.`,
    conditions: 'The conditions under which this line ran',
    isTrue: 'true',
    isFalse: 'false',
    beforeCall: 'before this call',
    variables: 'Variables',
    toLastChange: 'Go to its last change',
    onMap: 'On map',
    lay: (name: string, origin: number) => `Lay ${name} over the map, as (row, column) from (${origin}, ${origin})`,
    useOrder: (name: string) => `Use the face order of ${name} on the whole page`,
  },

  trueRun: 'The right rules',
  ownRun: 'Your program',
  earlierRun: 'Your earlier program',
  ownState: (step: number) => (step === 0 ? 'As it starts.' : `After step ${number(step)}.`),
  noOwnState: 'No values of yours for this step.',

  output: 'Your output',
  outputPlaceholder: 'Or paste what your program prints for this input.',
  waiting: 'Run your program on the input, and paste what it prints.',
  javaResult: 'This is what the Java check printed. Press “Check my code”, and paste it in the field that appears.',
  nextTrap: (place: number, count: number) => `Try the next trap (${place} of ${count})`,
  lastTrap: 'That was the last trap. Paste your code to run the large cases too.',
  pasteCode: 'Paste the program itself, and it is traced to the variable and the line.',
  tooLong: (steps: number) => `Mistakes are not named or played for inputs of more than ${number(steps)} steps.`,
  watch: 'Watch side by side',
  tellApart: 'Load a small input that tells them apart',
  gallery: 'Common mistakes',

  otherWays: 'Check on your own computer',
  commandAbout:
    'Save this file beside your program, and run the line below. It takes any language, and links back here. It needs Node 20.12 or later, and your compiler.',
  commandFromSite:
    'Save `dice-check.mjs` from the website beside your program, and run the line below. It needs Node 20.12 or later, and your compiler.',
  downloadFailed: 'It could not be downloaded. Check the network, and try again.',
  testSet: 'The test set as files',
  testSetAbout:
    'Unzip it, and run these lines there, with your program in place of `./a.out` or `./a.exe`. They list the cases that fail. Drop one on this page.',
};

const SIDES = { top: '윗면', bottom: '바닥면', north: '북쪽', south: '남쪽', east: '동쪽', west: '서쪽' };

const ko: typeof en = {
  verdict: koVerdict,

  code: '내 코드',
  codePlaceholder: '코드를 붙여 넣거나 파일을 끌어다 놓으세요.\n파이썬, 자바, C++ 모두 되고,\n덜 짠 코드도 됩니다.',
  keys: 'Tab은 들여쓰기, Esc는 편집기 나가기',
  bringBack: '이전 코드 되살리기',
  unsaved: '코드가 브라우저에 저장되지 않습니다. 나가기 전에 복사해 두세요.',
  fromNothing: '처음부터 짜기',
  fromNothingAbout: '입력을 읽는 코드에서 시작해 규칙을 하나씩 더하세요.',
  firstTime: '처음이신가요?',
  seeABugAbout: '한 군데가 틀린 짧은 예제 코드를 채점해 봅니다.',
  seeABug: '버그 잡는 모습 보기',
  nowYours: '이제 내 코드로 해 보기',

  check: '채점하기',
  runsIn: {
    python: '파이썬은 이 페이지에서 실행합니다.',
    cpp: 'C++는 이 페이지에서 실행합니다.',
    java: '자바는 이 페이지가 아니라 내 IDE에서 실행합니다.',
  },
  firstDownload: (megabytes) => `처음 한 번 ${megabytes} MB를 내려받고, C++ 실행에는 메모리가 600 MB쯤 필요합니다.`,
  notInOneFile: '파일 하나짜리 버전은 자바만 채점합니다. 파이썬과 C++는 웹사이트나 명령어를 이용하세요.',
  runOnInput: '이 입력으로 실행',
  stop: '중지',
  stopped: '중지했습니다.',
  loading: { python: '파이썬을 불러오는 중…', cpp: 'C++ 컴파일러를 불러오는 중…' },
  starting: { python: '파이썬을 시작하는 중…', cpp: '컴파일하는 중…' },
  staysHere: '코드는 이 브라우저 밖으로 나가지 않습니다.',
  licence: { python: '파이썬은 Pyodide로 실행합니다 (라이선스)', cpp: 'C++는 clang으로 컴파일합니다 (라이선스)' },
  loadFailed: {
    python: '파이썬을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다. 다시 채점하거나 명령어를 이용하세요.',
    cpp: 'C++ 컴파일러를 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다. 다시 채점하거나 명령어를 이용하세요.',
  },
  phases: {
    running: '케이스를 실행하는 중…',
    shrinking: '반례를 찾았습니다. 더 작게 줄이는 중…',
    locating: '반례를 찾았습니다. 원인을 찾는 중…',
  },

  rules: '규칙',
  old: '이전 코드의 결과',
  fromCommand: '명령어로 채점',
  fromOutput: '붙여 넣은 출력',
  unreadableLink: '이 링크의 채점 결과를 읽을 수 없습니다. 더 새로운 버전에서 만든 것일 수 있으니 새로 고침해 보세요.',
  showCase: '이 반례 보기',
  caseStates: {
    passed: '통과',
    failed: '실패',
    buried: '출력이 너무 많아 답을 찾지 못함',
    beyondHost: '이 브라우저의 한계를 넘음',
    notRun: '이미 반례를 찾았거나 중지해서 실행하지 않음',
  },
  toStep: (step) => `${number(step)}단계로 가기`,
  checkAs: (problem) => `${problem}에서 채점하기`,
  nextProblem: (name) => `다음 문제: ${name}`,

  hints: ['아이디어', '코드'],
  hint: (place, count, name) => `힌트 ${place}/${count}: ${name}`,
  rollHint: ({ way, ring, axis }) =>
    `여섯 면을 향하는 방향별로 저장하세요. ${SIDES[way]}으로 굴리면 값이 ${ring.map((face) => SIDES[face]).join(' → ')}으로 옮겨 가고, ${axis.map((face) => SIDES[face]).join('과 ')}은 그대로입니다. 덮어쓰기 전에 원래 값 네 개를 먼저 읽어 두세요.`,
  inSolution: '풀이에서는 이렇게 씁니다.',

  stepping: {
    previous: '이전 문장 (↑)',
    next: '다음 문장 (↓)',
    line: (line) => `${line}번째 줄`,
    inStep: (step) => (step === 0 ? '시작 전' : `${number(step)}단계`),
    help: '화살표로 코드를 한 줄씩 따라가 보세요. 값을 누르면 그 값을 마지막으로 바꾼 줄로 돌아갑니다.',
    ended: '프로그램이 여기서 끝났습니다.',
    cut: (statements) => `기록은 문장 ${number(statements)}개까지입니다. 프로그램은 그 뒤로도 계속 실행되었습니다.`,
    conditions: '이 줄이 실행된 조건',
    isTrue: '참',
    isFalse: '거짓',
    beforeCall: '호출 전',
    variables: '변수',
    toLastChange: '마지막으로 바뀐 곳으로 가기',
    onMap: '지도에',
    lay: (name, origin) => `${name} 지도에 겹쳐 보기: (행, 열) 순서, 첫 칸은 (${origin}, ${origin})`,
    useOrder: (name) => `${name}의 면 순서를 페이지 전체에 쓰기`,
  },

  trueRun: '올바른 규칙',
  ownRun: '내 프로그램',
  earlierRun: '이전 프로그램',
  ownState: (step) => (step === 0 ? '시작할 때의 값입니다.' : `${number(step)}단계가 끝났을 때의 값입니다.`),
  noOwnState: '이 단계에는 내 프로그램의 값이 없습니다.',

  output: '내 출력',
  outputPlaceholder: '또는 이 입력으로 실행한 출력을 붙여 넣으세요.',
  waiting: '이 입력으로 프로그램을 실행한 결과를 붙여 넣으세요.',
  javaResult: '자바 채점 파일의 결과입니다. ‘채점하기’를 누르면 나오는 칸에 붙여 넣으세요.',
  nextTrap: (place, count) => `다음 함정 입력 해 보기 (${place}/${count})`,
  lastTrap: '마지막 함정 입력이었습니다. 코드를 붙여 넣으면 큰 케이스까지 채점합니다.',
  pasteCode: '코드를 붙여 넣으면 틀린 변수와 줄까지 추적합니다.',
  tooLong: (steps) => `${number(steps)}단계가 넘는 입력에서는 실수를 찾거나 재생하지 않습니다.`,
  watch: '나란히 보기',
  tellApart: '어느 실수인지 가려낼 입력 불러오기',
  gallery: '자주 하는 실수',

  otherWays: '내 컴퓨터에서 채점하기',
  commandAbout:
    '이 파일을 내 코드와 같은 폴더에 저장하고 아래 명령어를 실행하세요. 어떤 언어든 채점하고, 여기서 볼 수 있는 링크를 알려 줍니다. Node 20.12 이상과 컴파일러가 필요합니다.',
  commandFromSite:
    '웹사이트에서 `dice-check.mjs`를 받아 내 코드와 같은 폴더에 두고 아래 명령어를 실행하세요. Node 20.12 이상과 컴파일러가 필요합니다.',
  downloadFailed: '내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.',
  testSet: '테스트 세트 파일',
  testSetAbout:
    '압축을 푼 폴더에서 아래 명령어를 실행하세요. `./a.out`이나 `./a.exe` 자리에는 내 프로그램의 실행 명령을 씁니다. 틀린 케이스의 이름이 나오면 그 파일을 이 페이지에 끌어다 놓으세요.',
};

export const words = () => inLanguage({ en, ko });
export const stepWords = () => words().stepping;
