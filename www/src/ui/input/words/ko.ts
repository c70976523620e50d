import type { Field, Part } from '../../../../../common/engine';
import { lineName, ordinal, subject } from '../../../../../common/words/ko/particles';
import { number } from '../../../../../common/words/symbols';
import type { reader as english } from './en';

/** Each ends in its topic particle. */
const FIELDS: Record<Field, string> = {
  rows: '세로 크기 N은',
  columns: '가로 크기 M은',
  side: '지도의 크기 n은',
  startRow: '시작 행 x는',
  startColumn: '시작 열 y는',
  startCell: '시작 칸에 적힌 수는',
  cell: '칸에 적힌 수는',
  commands: '명령의 개수 K는',
  command: '명령은',
  moves: '이동 횟수 K는',
  dice: '주사위의 개수 N은',
  face: '면에 적힌 수는',
};
const PARTS: Record<Part, string> = { row: '행이', die: '주사위가', commands: '명령이' };

const range = (min: number, max: number) => (min === max ? number(min) : `${number(min)} 이상 ${number(max)} 이하`);

export const reader: typeof english = {
  place: ({ line, column }) => `${lineName(line)}, ${ordinal(column)} 글자`,
  fault(fault, found) {
    switch (fault.kind) {
      case 'empty':
        return '아직 입력된 숫자가 없습니다. 입력을 붙여 넣거나 예제를 골라 보세요.';
      case 'tooLarge':
        return `입력이 한도인 ${fault.limit / 2 ** 20} MiB보다 큽니다.`;
      case 'unknownProblem':
        return `첫째 줄에는 수가 5개(14499), 3개(23288), 2개(코드트리) 또는 1개(2116) 있어야 하는데 ${number(fault.found)}개입니다.`;
      case 'ambiguous':
        return `여러 문제(${fault.problems.join(', ')})의 입력으로 읽을 수 있습니다. 첫째 줄 뒤에서 줄을 바꿔 주세요.`;
      case 'notANumber':
        return `정수가 와야 할 자리에 다른 값이 있습니다: “${found}”`;
      case 'count': {
        const what = { commands: '명령이', row: '이 행에는 수가', die: '이 주사위에는 수가' }[fault.part];
        return `${what} ${number(fault.expected)}개 있어야 하는데 ${number(fault.found)}개입니다.`;
      }
      case 'missing':
        return `${PARTS[fault.part]} ${number(fault.expected)}개 있어야 하는데 ${number(fault.found)}개에서 끝납니다.`;
      case 'extra':
        return `첫째 줄대로라면 ${PARTS[fault.part]} ${number(fault.expected)}개인데 그보다 많습니다. 출력이라면 위에 “출력:”이라고 적어 주세요.`;
      case 'outOfRange':
        return `${FIELDS[fault.field]} ${range(fault.min, fault.max)}${fault.min === fault.max ? '이어야' : '여야'} 하는데 ${found}입니다.`;
      case 'repeatedFace':
        return `주사위에는 1~6이 한 번씩 있어야 하는데 ${subject(found.normalize('NFKC'))} 두 번 나옵니다.`;
      case 'noSuchCase':
        return `이 입력의 케이스는 ${fault.cases}개인데 링크는 그 뒤의 케이스를 가리킵니다.`;
      case 'noCase':
        return `${lineName(fault.lines)}까지 읽었지만 케이스를 찾지 못했습니다. 입력에 해당하는 줄만 붙여 넣어 보세요.`;
      case 'unclearFirstLine':
        return '이 줄이 입력의 첫째 줄인지 분명하지 않습니다. 첫째 줄에는 숫자만 적거나 이 줄을 지워 주세요.';
    }
  },
  hints: {
    swappedStart: 'x와 y가 바뀌지 않았나요? x가 행, y가 열입니다.',
    swappedSize: 'N과 M이 바뀌지 않았나요? N이 세로, M이 가로 크기입니다.',
    countsFromOne: 'x와 y는 1이 아니라 0부터 셉니다.',
    letterForDigit: '숫자 0 대신 알파벳 O, 1 대신 l처럼 글자가 섞여 있습니다.',
    negative: '음수는 쓸 수 없습니다.',
    decimal: '소수는 쓸 수 없습니다.',
    thousands: '큰 수는 쉼표 없이 적고, 두 수라면 사이를 띄어 주세요.',
    unspaced: '수와 수 사이를 공백으로 구분해 주세요.',
  },
  unsaved: '새로고침하면 이 입력은 사라집니다. ‘공유’에서 파일로 저장하세요.',
  beyondOriginal: (limits) =>
    `문제의 제한을 벗어난 입력입니다. 원래 ${limits.map(({ field, min, max }) => `${FIELDS[field]} ${range(min, max)}`).join(', ')}입니다.`,
  notice(notice) {
    switch (notice.kind) {
      case 'severalCases':
        return `케이스가 ${notice.count}개 들어 있습니다.`;
      case 'output':
        return `${lineName(notice.line)}부터 적힌 출력은 정답과 ${notice.matches ? '같습니다' : '다릅니다'}.`;
      case 'unread':
        return `${lineName(notice.line)}의 수는 완전한 케이스도 출력도 아니어서 무시했습니다.`;
      case 'countedDice':
        return `첫째 줄의 N이 없어서 2116번의 주사위 ${number(notice.count)}개로 읽었습니다.`;
      case 'lineNumbers':
        return '줄마다 맨 앞에 있는 수는 줄 번호로 보고 건너뛰었습니다.';
      case 'wordedFirstLine':
        return `${lineName(notice.line)}의 문장에 있는 수를 차례대로 ${notice.problem}의 첫째 줄로 읽었습니다.`;
    }
  },
  showPlace: '위치 보기',
  titles: (lines) => `제목으로 보고 건너뛴 줄: ${lines}`,
  pickCase: '케이스',
  caseName: (index, line, problem) => `케이스 ${index}: ${lineName(line)}, ${problem}`,
  unreadableFile: '파일을 읽지 못했습니다.',
  notText: '텍스트 파일이 아닙니다. 사진이나 엑셀 파일이라면 그 안의 숫자를 복사해 붙여 넣어 주세요.',
  links: {
    unreachable: '링크를 여는 데 필요한 파일을 불러오지 못했습니다. 인터넷 연결을 확인하고 새로고침해 주세요.',
    cut: '링크가 중간에 잘렸습니다. 메신저에서 흔한 일이니 전체 링크나 입력 파일을 다시 받아 보세요.',
    omitted:
      '입력이 너무 길거나 케이스가 없어서 이 주소에 담기지 않았고, 브라우저에도 남아 있지 않습니다. 다시 열거나 붙여 넣어 주세요. 받은 링크라면 입력 파일을 요청하세요.',
    damagedLesson: '수업 자료가 손상되어 열 수 없습니다. 다시 받아 보세요.',
    longLesson: '수업이 한도(50장면, 500,000자)를 넘습니다.',
    damaged: '링크가 손상되어 열 수 없습니다. 다시 받아 보세요.',
    oversized: '링크에 담긴 입력이 한도(압축을 푼 뒤 32 MiB)보다 큽니다.',
    newer: '더 새로운 버전에서 만든 링크입니다. 새로고침해 업데이트한 뒤 다시 열어 주세요.',
  },
  leaveLink: '내 입력으로 돌아가기',
};
