import { WAYS } from '../../../../common/words/ko/particles';
import { number } from '../../../../common/words/symbols';
import { copying } from '../../problems/copying/words/ko';
import { scoring } from '../../problems/scoring/words/ko';
import { stacking } from '../../problems/stacking/words/ko';
import type { en } from '../en';

const common: typeof en.common = {
  name: '주사위 놀이터',
  tagline: '눈으로 푸는 코딩 테스트',
  problems: '문제',
  otherLanguage: 'English',
  darkTheme: '어두운 화면',
  lightTheme: '밝은 화면',
  close: '닫기',
  copy: '복사',
  copied: '복사됨',
  copyByHand: '직접 선택해 복사하세요',
  newVersion: '새 버전이 준비되었습니다.',
  fault: '놀이터에서 오류가 났습니다. 놀이터의 잘못이며, 작성한 내용은 그대로 있습니다.',
  reload: '새로고침',
  notLoaded: '이 화면을 불러오지 못했습니다. 인터넷 연결을 확인하고 새로고침해 주세요. 작성한 내용은 그대로 있습니다.',
  things: '할 일',
  views: { watch: '문제 이해', solve: '풀이 보기', check: '내 코드' },
  teach: '수업',
  share: '공유',

  statement: '문제 전체 보기',
  format: '입력',
  output: '출력',
  limits: '제한',

  input: '입력',
  inputPlaceholder: '세 문제 중 아무 입력이나 붙여 넣으세요',
  paste: '입력 붙여넣기',
  otherProblem: (name) => `지금 내용은 ‘${name}’의 입력으로 읽힙니다. 계속 입력하거나, 그 문제에서 여세요.`,
  openIn: (problem) => `${problem}번에서 열기`,
  faultOnInput:
    '이 입력을 처리하다 놀이터에서 오류가 났습니다. 입력이 아니라 놀이터의 잘못입니다. 내용은 그대로 있으니, 예제 앞뒤의 글을 지우거나 다른 입력을 넣어 보세요.',
  examples: '예제',
  random: '랜덤 입력',
  open: '파일 열기',
  undo: '되돌리기',
  redo: '다시 실행',
  dropHere: '파일을 놓으면 열립니다',
  large: (name, characters) =>
    `${name ?? '이 내용'}: 너무 길어서(${number(characters)}자) 여기에 표시하지 않습니다. 새로 입력하면 바뀝니다.`,
  edition: '코드트리 버전',
  rows: '행',
  columns: '열',
  seed: '시드',
  make: '만들기',
  another: '새 시드',

  answer: '정답',
  reveal: '정답 공개',
  lines: (count) => `${number(count)}줄`,
  noOutput: '출력이 없습니다.',
  firstLines: (shown, all) =>
    `전체 ${number(all)}줄 중 처음 ${number(shown)}줄입니다. 복사를 누르면 전체가 복사됩니다.`,

  stage: '3D 주사위.',
  stageKeys: '방향키로 주사위를 밉니다. Shift와 방향키로 회전, W A S D로 이동, +와 −로 확대·축소합니다.',
  towerKeys: '1~6 키로 탑을 고릅니다. ',
  noStepLeft: '마지막 단계까지 모두 끝났습니다.',
  nothingToShow: '올바른 입력을 넣으면 여기에 주사위가 나타납니다.',
  toInput: '입력란으로 가기',
  tools: '보기와 편집',
  flat: '평면으로 보기',
  resetView: '시점 초기화',
  north: '북',
  faces: { top: '윗면', bottom: '바닥', north: '북', south: '남', east: '동', west: '서' },
  position: '위치',
  state: '현재 단계의 상태',

  beats: '이 단계의 규칙',
  searching: '같은 수로 이어진 칸을 하나씩 세고 있습니다.',
  playback: '재생 조작',
  play: '재생',
  pause: '일시 정지',
  back: '이전 단계',
  forward: '다음 단계',
  step: '단계',
  steps: '단계별 표',
  timeline: '재생 위치',
  stepsPerSecond: (rate) => `초당 ${rate}단계`,
  speed: '속도',

  net: '주사위의 여섯 면',
  assignments: (motion) => `${WAYS[motion]}으로 ${motion.endsWith('clockwise') ? '돌리기' : '굴리기'}`,
  noAssignments: '주사위를 굴리면 대입문 네 개가 여기에 나옵니다.',
  myOrder: '내 코드의 면 순서로 바꾸기',
  moveSlot: '내 배열의 순서에 맞게 끌어 옮기거나, 누른 다음 옮길 자리를 누르세요',
  countFrom: (slot) => `${slot}부터 세기`,

  edit: '편집',
  done: '완료',
  row: '행',
  column: '열',
  value: '값',
  between: (min, max) => `${number(min)} 이상 ${number(max)} 이하의 수를 입력하세요.`,
  startHere: '여기서 출발',
};

const stage: typeof en.stage = {
  unfold: '펼치기',
  unfoldHint: '주사위를 전개도로 펼치기',
  wholeMap: '전체 지도: 주사위가 지나온 길과 지금 보이는 부분',
  loop: '사이클',
  bottom: '바닥면',
  cell: '칸',
  output: '출력',
  heading: '방향',
  score: '점수',
  start: '시작',
  beneath: '아래 주사위',
  sides: '옆면',
};

export const ko = { number, common, stage, copying, scoring, stacking };
