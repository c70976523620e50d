import { number } from '../../../../common/words/symbols';
import { inLanguage } from '../../ui/page';

const en = {
  how: 'Bring the stage to what you want to show, and write what to say or ask there.',
  note: 'Note',
  stopAnswer: 'Answer to reveal (optional)',
  opensAs: 'Opens as',
  mistake: 'Mistake to compare',
  noMistake: 'None',
  until: 'Clicker plays to step',
  minutes: 'Minutes',
  addStop: 'Add a stop',
  saveStop: (stop: number) => `Save stop ${stop}`,
  saved: (stop: number) => `Stop ${stop} is saved.`,
  cancel: 'Cancel',

  atStep: (step: string) => `step ${step}`,
  editStop: (stop: number) => `Edit stop ${stop}`,
  moveUp: (stop: number) => `Move stop ${stop} up`,
  moveDown: (stop: number) => `Move stop ${stop} down`,
  removeStop: (stop: number) => `Remove stop ${stop}`,
  undoChange: 'Undo the last change to the lesson',
  goal: 'The lesson’s goal (optional)',
  play: 'Play the lesson',
  saveFile: 'Save as a file',
  openFile: 'Add from a file',
  clear: 'Remove all',
  confirmClear: 'Remove every stop of your lesson?',
  addReady: (problem: string) => `Add ${problem}’s lesson`,

  unreadable: 'The input cannot be read, so this is no stop yet. Fix the input first.',
  badUntil: (first: number, last: number) =>
    `This stop opens at step ${number(first)}, so the clicker can play to a step from ${number(first)} to ${number(last)}. Change that field, or leave it empty.`,
  badMinutes: (most: number) => `Give the minutes as a whole number from 1 to ${most}, or leave them empty.`,
  tooLong:
    'A lesson holds up to 50 stops and 500,000 characters, inputs included, so nothing was changed. A random input takes almost no room.',
  notCopied:
    'No file or link holds these changes, and a browser may erase them. Save a file, or copy the link in Share.',
  notKept: 'This browser is not keeping the lesson. Save it as a file.',
};

const ko: typeof en = {
  how: '보여 줄 입력과 단계로 이동한 뒤, 설명이나 질문을 적으세요.',
  note: '설명',
  stopAnswer: '나중에 공개할 답 (선택)',
  opensAs: '보여 줄 화면',
  mistake: '나란히 볼 실수',
  noMistake: '없음',
  until: '프레젠터로 넘길 끝 단계',
  minutes: '시간 (분)',
  addStop: '장면 추가',
  saveStop: (stop) => `${stop}번 장면 저장`,
  saved: (stop) => `${stop}번 장면을 저장했습니다.`,
  cancel: '취소',

  atStep: (step) => `${step}단계`,
  editStop: (stop) => `${stop}번 장면 고치기`,
  moveUp: (stop) => `${stop}번 장면 위로`,
  moveDown: (stop) => `${stop}번 장면 아래로`,
  removeStop: (stop) => `${stop}번 장면 삭제`,
  undoChange: '수업의 마지막 변경 되돌리기',
  goal: '학습 목표 (선택)',
  play: '수업 시작',
  saveFile: '파일로 저장',
  openFile: '파일에서 가져오기',
  clear: '모두 삭제',
  confirmClear: '내 수업의 장면을 모두 삭제할까요?',
  addReady: (problem) => `${problem} 수업 가져오기`,

  unreadable: '입력을 읽을 수 없어 장면으로 저장하지 않았습니다. 입력을 먼저 고쳐 주세요.',
  badUntil: (first, last) =>
    `이 장면은 ${number(first)}단계에서 시작합니다. 끝 단계는 ${number(first)}부터 ${number(last)}까지의 수로 적거나 비워 두세요.`,
  badMinutes: (most) => `시간은 1부터 ${most}까지의 정수로 적거나 비워 두세요.`,
  tooLong:
    '수업 하나에 장면은 50개, 글자는 입력을 포함해 500,000자까지만 담을 수 있어 반영하지 않았습니다. 랜덤 입력은 용량을 거의 차지하지 않습니다.',
  notCopied: '바뀐 내용이 브라우저에만 있어 지워질 수 있습니다. 파일로 저장하거나 ‘공유’에서 링크를 복사해 두세요.',
  notKept: '이 수업은 브라우저에 저장되지 않습니다. 파일로 저장하세요.',
};

export const words = () => inLanguage({ en, ko });
