import type { VerdictWords } from '../en/verdict';
import { number } from '../symbols';
import { mistakes } from './mistakes';
import { lineName, object, ordinal, WAYS } from './particles';

const FACES = { top: '윗면', bottom: '바닥면', north: '북쪽 면', south: '남쪽 면', east: '동쪽 면', west: '서쪽 면' };

const when = (step: number) => (step === 0 ? '시작할 때' : `${number(step)}단계가 끝났을 때`);

export const verdict: VerdictWords = {
  titles: {
    passed: '맞았습니다',
    wrong: '틀렸습니다',
    error: '런타임 에러',
    timeout: '끝나지 않음',
  },
  compileError: '컴파일 에러',
  unfinished: '아직 작성 중',
  undecided: '판정 없음',
  rightAmongOthers: '답은 맞고, 다른 줄이 섞여 있습니다',
  rightHere: '이 입력에서는 맞습니다',
  passedSome: (count) => `실행할 수 있었던 ${count}개는 통과`,
  covered: (tiny) =>
    `자주 하는 실수별 반례와 규칙의 모든 분기, 최대 크기까지 확인했습니다.${tiny > 1 ? ` 작은 무작위 케이스 ${tiny}개도 통과했습니다.` : ''} 온라인 저지는 케이스가 다르고 시간 제한도 더 엄격합니다.`,
  harmlessRead: '여기서는 답에 영향이 없었습니다. 범위를 먼저 확인하고 읽는 편이 안전합니다.',
  refusedLines: (lines) =>
    `온라인 저지가 받지 않을 만한 코드가 있습니다: ${lines.map(({ line, word }) => `${lineName(line)}의 \`${word}\``).join(', ')}. 제출하기 전에 고치세요.`,
  slow: (seconds) => `가장 느린 케이스가 여기서 ${seconds}초 걸렸습니다. 문제의 시간 제한은 2초입니다.`,
  provesOneInput: '이 입력 하나만 확인한 것입니다.',
  rules: {
    move: '이동',
    roll: '굴리기',
    copy: '옮겨 적기',
    print: '출력',
    turn: '방향 전환',
    score: '점수',
    opposite: '맞은편 면',
    tower: '탑 하나',
    side: '최대 옆면',
    best: '여섯 탑 비교',
  },
  ruleStates: { right: '맞음', wrong: '틀림', partly: '지금까지는 맞음', unseen: '아직 확인 안 됨' },
  branches: {
    east: '동쪽',
    west: '서쪽',
    north: '북쪽',
    south: '남쪽',
    wall: '벽',
    toDie: '주사위로 복사',
    toCell: '칸으로 복사',
    greater: 'A > B',
    equal: 'A = B',
    less: 'A < B',
    pairAF: 'A–F',
    pairBD: 'B–D',
    pairCE: 'C–E',
    side6: '옆면 6',
    side5: '옆면 5',
    side4: '옆면 4',
  },
  partly: (rule, held, notRun) =>
    `${rule}: ${held.join(', ')}의 경우는 맞습니다. ${notRun.join(', ')}의 경우는 아직 실행되지 않았습니다.`,
  writeNext: (rule) => `다음은 ‘${rule}’ 규칙입니다. 아직 코드에서 확인되지 않았습니다.`,
  writeRollAndCopy:
    '다음은 ‘굴리기’와 ‘옮겨 적기’ 규칙입니다. 모든 면이 0이면 굴러도 티가 나지 않아서, 수를 옮겨 적어야 굴리기도 확인할 수 있습니다.',
  tally: (passed, all) => `${all}개 중 ${passed}개 통과`,
  skipped: (count) => `${count}개는 실행하지 않음`,
  caseNumber: (index, isShrunk) => (isShrunk ? `${index}번 케이스를 줄인 반례` : `${index}번 케이스`),
  input: '입력',
  expected: '정답',
  got: '내 출력',
  nothing: '(없음)',
  moreLines: (count) => `… ${number(count)}줄 더`,

  syntaxError: (line) => (line ? `${lineName(line)}을 컴파일할 수 없습니다.` : '프로그램을 컴파일할 수 없습니다.'),
  crashed: (line) => `${line ? `${lineName(line)}에서` : '실행 중에'} 오류가 났습니다.`,
  crashedAfterAnswer: (line) =>
    `답은 맞게 출력했지만, 그 뒤에 ${line ? `${lineName(line)}에서 ` : ''}오류로 끝났습니다.`,
  shapes: {
    oneDie: '주사위가 하나일 때',
    oneCell: '지도가 한 칸일 때',
    oneRow: '지도가 한 행일 때',
    oneColumn: '지도가 한 열일 때',
    wide: '열이 행보다 많을 때',
    tall: '행이 열보다 많을 때',
    notSquare: '지도가 정사각형이 아닐 때',
    large: '입력이 클 때',
  },
  crashesOnly: (shape) => `실행한 케이스 가운데 ${shape}만 이 오류가 났습니다.`,
  deepRecursion: ({ limit, depth }) =>
    `파이썬의 재귀 깊이 한도는 ${number(limit)}인데, 이 입력은 단계나 칸마다 한 번씩만 호출해도 ${number(depth)}번입니다. \`sys.setrecursionlimit\`으로 한도를 올리거나 반복문을 쓰세요.`,
  endlessRecursion: ({ limit, depth }) =>
    `재귀 깊이가 ${number(limit)}에 이르렀습니다. 이 입력은 단계나 칸마다 한 번씩 호출해도 ${number(depth)}번뿐이니, 재귀를 끝내는 조건을 살펴보세요.`,
  condition: (line, text = '조건', values = '', result = undefined, isBeforeCall = false) =>
    `${lineName(line)}${isBeforeCall ? '(호출 전)' : ''}: ${[text, values, result === undefined ? '' : result ? '참' : '거짓'].filter(Boolean).join(' → ')}.`,
  keptFromRunning: (line, isSameLine) =>
    `그래서 ${lineName(line)}${isSameLine ? '의 대입' : ''}은 실행되지 않았습니다.`,
  endings: new Map([
    ['SIGSEGV', '세그멘테이션 오류: 인덱스가 범위를 벗어났거나 재귀가 너무 깊습니다'],
    ['SIGFPE', '0으로 나눔'],
    ['SIGABRT', '비정상 종료'],
  ]),
  exitStatus: (status) => `종료 코드가 ${status}입니다. 0이 아니면 채점기는 런타임 에러로 봅니다.`,
  badIndex: ({ line, array, index, size, isWrite }) =>
    `${lineName(line)}에서 \`${array}[${index}]\`${isWrite ? '에 쓰는데' : '의 값을 읽는데'}, \`${array}\`의 크기는 ${number(size)}입니다.`,
  rightByLuck: '여기서는 운 좋게 답이 맞았지만, 다른 컴파일러에서는 런타임 에러가 나거나 답이 달라질 수 있습니다.',
  overflow: '스택 오버플로: 이렇게 작은 케이스에서 넘쳤다면 재귀가 끝나지 않는 것입니다',
  missingReturn: (line) =>
    `${lineName(line)}의 함수가 값을 반환하지 않고 끝납니다. 값을 반환하거나 \`void\`로 바꾸세요.`,
  endless: '제한 시간이 지나도 끝나지 않았습니다. 너무 느리거나 무한 루프가 있습니다.',
  endlessAfterAnswer: '답은 맞게 출력했지만, 제한 시간이 지나도 끝나지 않았습니다.',
  flooded: '출력이 1 MB를 넘어 중단했습니다. 디버그 출력이 있다면 지우고 다시 채점하세요.',
  printedNothing: '아무것도 출력하지 않았습니다.',
  neverRead: '입력도 읽지 않았습니다. 풀이가 함수 안에 있다면 그 함수를 호출하세요.',
  ignoresInput: '표준 입력을 읽지 않아서 케이스가 프로그램에 전달되지 않습니다.',
  heldInput: (line) =>
    `${lineName(line)}의 문자열에 입력이 들어 있고, 표준 입력은 읽지 않습니다. 표준 입력에서 읽도록 바꾸세요.`,
  problemName: (problem) => (problem === 'codetree' ? '23288번 코드트리 버전' : `${problem}번 문제`),
  solvesOther: (name) => `이 프로그램은 ${name}의 답을 출력합니다.`,
  runsOnOther: (name) => `이 문제의 입력에서는 오류가 나지만, ${name}의 입력에서는 끝까지 실행됩니다.`,
  onlyPrints: '답은 맞습니다. 디버그 출력 같은 나머지 줄만 지우면 됩니다.',
  printsUncounted: '(디버그 출력은 빼고 셌습니다.)',
  noAnswer: (expected) => `출력에 답으로 볼 수 있는 줄이 없습니다. \`${expected}\`만 적힌 줄이 있어야 합니다.`,
  onlyLineEnds: '값은 맞지만 줄 바꿈이 빠졌습니다. 한 줄에 하나씩 출력하세요.',
  noLineEnds: '줄 바꿈이 빠졌습니다. 한 줄에 하나씩 출력하세요.',
  wrongNumber: (place, expected = '', found = '') =>
    `또 ${ordinal(place)} 수가 \`${found}\`인데, 정답은 \`${expected}\`입니다.`,
  buried: (count) => `케이스 ${count}개는 디버그 출력이 너무 많아 답을 확인하지 못했습니다. 지우고 다시 채점하세요.`,
  hostLimits: {
    stack: '재귀가 너무 깊어',
    memory: '메모리가 모자라',
    library: 'GCC에만 있는 헤더나 함수가 없어',
    unknown: '깊은 재귀나 메모리 부족 같은 이유로',
    exceptions: 'C++ 예외를 지원하지 않아',
  },
  beyondHost: (count, why) =>
    `브라우저에서는 ${why} 케이스 ${count}개를 실행하지 못했습니다. 코드의 잘못이 아니라 브라우저의 한계입니다.`,
  fileLines: (lines) =>
    `${lines.map(lineName).join(', ')}에서 파일을 엽니다. 여기서는 동작하지만 제출하기 전에 지우세요.`,

  blankLine: (line) => (line === 1 ? '출력이 빈 줄로 시작합니다.' : `출력의 ${lineName(line)}이 빈 줄입니다.`),
  leadingSpace: (line) => `출력의 ${lineName(line)}이 공백으로 시작합니다.`,
  endsEarly: (line, expected) => `출력에 ${lineName(line)}이 없습니다. 그 줄의 정답은 \`${expected}\`입니다.`,
  extraLine: (line, found) => `출력의 ${lineName(line)}(\`${found}\`)부터는 없어야 합니다.`,
  wrongLine: (line, expected, found) => `출력의 ${lineName(line)}이 \`${found}\`인데, 정답은 \`${expected}\`입니다.`,

  observed: {
    ...FACES,
    row: '주사위가 있는 행',
    column: '주사위가 있는 열',
    heading: '진행 방향',
    cell: '지도의 칸',
    score: '이번 점수',
    total: '합계',
  },
  indexOf: (face) => `${face} 인덱스`,
  heading: (value, way) => `${value}(${WAYS[way]})`,
  onMap: (value, onMap, isRow) => `${value}(지도의 ${onMap}${isRow ? '행' : '열'})`,
  inTower: (bottom) => `첫 바닥면이 ${bottom}인 탑에서 틀립니다.`,
  wrongValue: (step, variable, found, observed, expected) =>
    `${variable}의 값이 ${observed}에 해당한다고 보면, ${when(step)} 올바른 값은 ${expected}인데 실제 값은 ${found}입니다.`,
  writtenBy: (line) => `${lineName(line)}에서 대입한 값입니다.`,
  startOrRolls:
    '처음 주사위의 옆면 배치가 틀렸거나, 방향별 굴리기가 서로 바뀌었습니다. 값만으로는 둘을 가릴 수 없습니다.',
  unchanged: '이 단계에서 바뀌어야 하는데 그대로입니다.',
  stoppedIn: (step) => (step === 0 ? '시작 단계를 끝내지 못했습니다.' : `${number(step)}단계를 끝내지 못했습니다.`),
  untried: (bottom) => `${object(bottom)} 첫 바닥면으로 놓는 경우를 시도하지 않습니다.`,
  wrongOutput: (step) => `${number(step)}단계에서 출력이 틀립니다.`,
  wrongAtEnd: '읽어 낸 값은 마지막 단계까지 맞습니다. 그 값으로 답을 만드는 부분을 살펴보세요.',
  alreadyWrong: (steps) => `${number(steps)}단계까지만 실행해도 출력이 틀립니다. 원인은 그보다 앞에 있을 수 있습니다.`,
  noLine: {
    unparsed: '추적기가 읽지 못하는 문법이 있어 틀린 줄은 찾지 못했습니다.',
    uncompiled: '추적용 사본이 컴파일되지 않아 틀린 줄은 찾지 못했습니다.',
    differs:
      '추적용 사본의 출력이 원본과 달라 틀린 줄은 찾지 못했습니다. 초기화하지 않은 변수를 읽으면 그럴 수 있습니다.',
    untraceable: '파이썬, 자바, C++ 파일만 추적할 수 있어 틀린 줄은 찾지 못했습니다.',
    unreadable: '채점기가 추적 기록을 읽지 못해 틀린 줄은 찾지 못했습니다.',
    unmatched: '어느 변수가 무엇인지 알아내지 못해 틀린 줄은 찾지 못했습니다.',
  },
  roles: {
    position: '위치',
    die: '주사위',
    heading: '진행 방향',
    map: '지도',
    score: '점수',
    total: '합계',
    top: FACES.top,
    bottom: FACES.bottom,
  },
  match: (variables, role) => `${role}: ${variables}`,
  compared: (matches) => `변수를 이렇게 읽었습니다 — ${matches.join(' · ')}`,

  mistakes: mistakes.known,
  mistakesFrom: {
    states: (count) => `변수의 값이 자주 하는 실수 중 다음 ${count === 1 ? '실수와' : '실수들과'} 일치합니다.`,
    outputs: (count) => `모든 케이스에서 다음 ${count === 1 ? '실수와' : '실수들과'} 출력이 같습니다.`,
    oneOutput: (count) =>
      `자주 하는 실수 중 다음 ${count === 1 ? '실수와' : '실수들과'} 출력이 같습니다. 우연히 같을 수도 있으니 추측일 뿐입니다.`,
  },
};
