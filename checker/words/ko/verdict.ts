import type { VerdictWords } from '../en/verdict';
import { number } from '../symbols';
import { object, WAYS } from './particles';

const FACES = { top: '윗면', bottom: '바닥면', north: '북쪽 면', south: '남쪽 면', east: '동쪽 면', west: '서쪽 면' };

const when = (step: number) => (step === 0 ? '시작할 때' : `${number(step)}단계가 끝났을 때`);

export const verdict: VerdictWords = {
  titles: {
    passed: '맞았습니다',
    wrong: '틀렸습니다',
    error: '런타임 에러',
    timeout: '끝나지 않음',
    skipped: '건너뜀',
  },
  tally: (passed, all) => `${all}개 중 ${passed}개 통과`,
  skipped: (count) => `${count}개 건너뜀`,
  caseNumber: (index, isShrunk) => (isShrunk ? `${index}번 케이스를 줄인 반례` : `${index}번 케이스`),
  input: '입력',
  expected: '정답',
  got: '내 출력',
  nothing: '(없음)',
  moreLines: (count) => `… ${number(count)}줄 더`,

  syntaxError: (line) => `${line ? `${line}번째 줄에 ` : ''}문법 오류가 있습니다.`,
  crashed: (line) => `${line ? `${line}번째 줄에서` : '실행 중에'} 오류가 났습니다.`,
  endless: '제한 시간이 지나도 끝나지 않았습니다. 무한 루프가 있는지 살펴보세요.',
  flooded: '출력이 1 MB를 넘어 중단했습니다. 무한 루프 안에서 출력하고 있는지 살펴보세요.',
  printedNothing: '아무것도 출력하지 않았습니다.',
  neverRead: '입력을 읽지 않았습니다. 풀이가 함수 안에 있다면 그 함수를 호출하세요.',
  onlyPrints: '답은 맞습니다. 디버그 출력만 지우면 됩니다.',
  printsUncounted: '(디버그 출력은 빼고 셌습니다.)',
  beyondHost: (count) =>
    `케이스 ${count}개는 브라우저의 파이썬으로 실행할 수 없었습니다. \`lru_cache\`를 거치는 깊은 재귀에서 생기는 일로, 코드의 잘못이 아니라 브라우저의 한계입니다.`,
  fileLines: (lines) => `${lines.join(', ')}번째 줄에서 파일을 엽니다. 여기서는 동작하지만 제출하기 전에 지우세요.`,

  blankLine: (line) => (line === 1 ? '출력이 빈 줄로 시작합니다.' : `출력의 ${number(line)}번째 줄이 빈 줄입니다.`),
  leadingSpace: (line) => `출력의 ${number(line)}번째 줄이 공백으로 시작합니다.`,
  endsEarly: (line, expected) => `출력에 ${number(line)}번째 줄이 없습니다. 그 줄의 정답은 \`${expected}\`입니다.`,
  extraLine: (line, found) => `출력의 ${number(line)}번째 줄(\`${found}\`)부터는 없어야 합니다.`,
  wrongLine: (line, expected, found) =>
    `출력의 ${number(line)}번째 줄이 \`${found}\`인데, 정답은 \`${expected}\`입니다.`,

  observed: {
    ...FACES,
    row: '주사위가 있는 행',
    column: '주사위가 있는 열',
    heading: '진행 방향',
    cell: '그 칸에 적힌 수',
    region: '이어진 칸의 개수',
    score: '이번 점수',
    total: '합계',
  },
  printedNumber: (place) => `출력한 ${place}번째 수`,
  heading: (value, way) => `${value}(${WAYS[way]})`,
  inTower: (bottom) => `첫 바닥면이 ${bottom}인 탑에서 틀립니다.`,
  wrongValue: (step, variable, found, observed, expected) =>
    `${when(step)} ${variable}의 값은 ${found}인데, ${observed}의 올바른 값은 ${expected}입니다.`,
  writtenBy: (line) => `${line}번째 줄에서 대입한 값입니다.`,
  leftBy: (line) => `이 단계에서 바뀌어야 하는데, 앞서 ${line}번째 줄에서 대입한 값 그대로입니다.`,
  printedOn: (line) => `출력의 ${number(line)}번째 줄에 있습니다.`,
  stoppedIn: (step) => (step === 0 ? '시작 단계를 끝내지 못했습니다.' : `${number(step)}단계를 끝내지 못했습니다.`),
  untried: (bottom) => `${object(bottom)} 첫 바닥면으로 놓는 경우를 시도하지 않습니다.`,
  wrongOutput: (step) => `출력은 ${number(step)}단계에서 처음 틀립니다. 원인은 그보다 앞에 있을 수 있습니다.`,
  roles: {
    position: '위치',
    die: '주사위',
    heading: '진행 방향',
    map: '지도',
    cell: '칸에 적힌 수',
    region: '이어진 칸의 개수',
    score: '점수',
    total: '합계',
    top: FACES.top,
    bottom: FACES.bottom,
  },
  match: (variables, role) => `${role}: \`${variables}\``,

  matchedAll: (count) =>
    count === 1
      ? '자주 하는 실수 중 다음 실수와 모든 케이스에서 똑같이 동작합니다.'
      : '자주 하는 실수 중 다음 실수들과 모든 케이스에서 똑같이 동작합니다.',
  unlisted: '자주 하는 실수에는 해당하지 않습니다.',
};
