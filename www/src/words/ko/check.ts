import type { check as english } from '../en/check';
import { number } from '../symbols';

export const check: typeof english = {
  myOutput: '내 프로그램의 출력',
  pasteOutput: '출력을 붙여 넣으세요',
  waiting: '어떤 언어든 좋습니다. 이 입력으로 실행한 결과를 위에 붙여 넣으세요.',
  matches: '올바른 출력입니다.',
  matchesEmpty: '이 입력은 출력이 없으므로 빈 출력이 정답입니다.',
  differs: ({ line, expected, found }, manyLines) => {
    if (found === undefined && line === 1) return `아무것도 출력하지 않았습니다. 첫 줄의 정답은 ${expected}입니다.`;
    if (found === undefined) return `${number(line)}번째 줄이 없습니다. 그 줄의 정답은 ${expected}입니다.`;
    if (expected === undefined) return `${number(line)}번째 줄(“${found}”)부터는 없어야 하는 출력입니다.`;
    return `${manyLines ? `${number(line)}번째 줄의 ` : ''}정답은 ${expected}인데 내 출력은 “${found}”입니다.`;
  },
  toCommand: (step) => `${number(step)}번째 명령으로 가기`,
  consistentWith: '다음 실수의 출력과 일치합니다.',
  byChance: '우연히 같을 수도 있으니 코드에서 확인해 보세요.',
  noneMatch: '여기서 아는 실수 중에는 이렇게 출력하는 것이 없습니다.',
  skipped: (steps) => `${number(steps)}단계가 넘는 입력에서는 실수를 찾거나 재생하지 않습니다.`,
  watch: '나란히 보기',
  tellApart: '이 실수들을 구별하는 작은 입력 불러오기',
  gallery: '자주 하는 실수',

  testSet: 'C++, Java 등을 위한 테스트 세트',
  testSetAbout:
    '함정, 랜덤, 최대 크기 케이스가 NAME.in과 NAME.out으로 들어 있습니다. 압축을 풀고 아래 명령 중 하나를 실행한 뒤, 틀린 .in 파일을 이 페이지에 끌어다 놓으세요.',
  download: '테스트 세트 내려받기',
  howToRun: '사용 방법',

  python: (problem) => `${problem} 파이썬 풀이`,
  pythonAbout: '이 브라우저 안에서만 테스트 세트로 채점합니다. 실행 시간은 채점 서버와 다릅니다.',
  codePlaceholder: '코드를 붙여 넣으세요',
  noPython: '파일 하나짜리 버전에는 파이썬이 없습니다. 웹사이트나 아래의 테스트 세트를 이용하세요.',
  runCode: '채점하기',
  stop: '중지',
  stopped: '중지했습니다.',
  loading: '파이썬을 불러오는 중…',
  loadFailed: '파이썬을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.',
  shrinking: '틀린 케이스를 줄이는 중…',
  cases: (passed, all) => `${all}개 중 ${passed}개 통과`,
  verdicts: { passed: '통과', wrong: '틀렸습니다', error: '실행 오류', timeout: '강제 종료' },
  tooSlow: (seconds) => `${seconds}초가 지나도 끝나지 않았습니다.`,
  flooded: '출력이 너무 많습니다.',
  onLine: (line) => `내 코드 ${line}번째 줄:`,
  failingCase: (name, shrunk) =>
    `${name}에서 실패했습니다. 이 케이스를 ${shrunk ? '작게 줄여 ' : ''}입력에 넣었습니다. 되돌리기를 누르면 원래 입력으로 돌아갑니다.`,
  suspects: (titles) => `테스트 세트 전체에서 다음 실수와 똑같이 동작합니다: ${titles}`,
  licence: '파이썬은 Pyodide로 실행합니다 (라이선스)',
};
