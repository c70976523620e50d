import { FIX_WORDS } from '../../../common/words/fix';
import { verdict } from '../../../common/words/ko/verdict';
import type { Words } from './en';

export const ko: Words = {
  verdict,
  fix: FIX_WORDS.ko,

  usage: `사용법: dice-playground check 파일 [옵션]
        dice-playground check [옵션] -- 실행 명령…
        (또는 node dice-check.mjs …)

.java, .cpp, .c, .py, .js 풀이나 임의의 명령을 테스트 세트로 채점하고,
틀리면 작은 반례를 찾아 줍니다.

  --problem 번호  14499, 23288, 2116, codetree. 생략하면 경로나 소스에서 찾습니다.
  --fix         통과하도록 고치는 방법을 찾으면 보여 줍니다. 파일은 그대로 둡니다.
  --open          반례를 브라우저로 엽니다.
  --json          결과를 JSON 객체 하나로 출력합니다.
  --lang ko|en    생략하면 이 컴퓨터의 언어를 씁니다.

종료 코드: 통과 0, 반례 있음 1, 실행하지 못함 2`,
  unknownOption: (name) => `없는 옵션입니다: ${name}`,
  badLanguage: '--lang에는 ko나 en을 쓰세요.',
  manyFiles: '파일은 하나만 지정하세요. 공백이 있는 경로는 따옴표로 감싸고, 실행 명령은 -- 뒤에 쓰세요.',
  unreadable: (path) => `파일을 읽을 수 없습니다: ${path}`,
  unknownLanguage: (path) =>
    `${path}: .java, .cpp, .c, .py, .js 파일이 아닙니다. 직접 빌드한 뒤 실행 명령을 -- 뒤에 쓰세요.`,
  noSuchCommand: (name) => `실행할 프로그램을 찾을 수 없습니다: ${name}`,
  whichProblem: (ids) => `어느 문제의 풀이인가요? (${ids})`,
  needsProblem: (ids) => `어느 문제의 풀이인가요? --problem 뒤에 다음 중 하나를 쓰세요: ${ids}`,
  missingTool: {
    java: 'javac를 찾을 수 없습니다. JDK를 설치하고 bin 폴더를 PATH에 넣거나 JAVA_HOME을 설정하세요.',
    cpp: 'g++나 clang++를 찾을 수 없습니다. 설치하고 PATH에 넣으세요. Visual Studio를 쓴다면 거기서 빌드한 .exe를 -- 뒤에 쓰세요.',
    c: 'gcc나 clang을 찾을 수 없습니다. 설치하고 PATH에 넣으세요. Visual Studio를 쓴다면 거기서 빌드한 .exe를 -- 뒤에 쓰세요.',
    python: '파이썬 3.9 이상을 찾을 수 없습니다. 설치하고 PATH에 넣으세요.',
  },
  emptyFile: (path) => `파일이 비어 있습니다. 편집기에서 저장했는지 확인하세요: ${path}`,
  brokenJdk:
    'javac가 있지만 동작하지 않아 프로그램을 실행해 보지 못했습니다. macOS라면 JDK가 설치되지 않은 것입니다. JDK(8 이상)를 설치하거나 JAVA_HOME을 설정하세요. javac의 메시지:',
  noMain: '프로그램에 main 메서드가 없습니다.',
  compileError: '컴파일 에러가 났습니다.',
  cannotStart: '프로그램을 시작할 수 없습니다.',
  unexpected: '채점 도구에서 오류가 났습니다.',
  stopped: '중지했습니다.',

  compiling: '컴파일하는 중…',
  running: (index, all) => `채점하는 중… ${index}/${all}`,
  shrinking: '반례를 줄이는 중…',
  locating: '원인을 찾는 중…',

  watch: '눈으로 확인하기 (--open을 붙이면 바로 열립니다):',
  cannotOpen: '브라우저를 열 수 없습니다. 링크를 복사해 여세요.',
};
