import { number } from '../../../../common/words/symbols';
import { inLanguage } from '../../ui/page';

const en = {
  link: 'Link to this input and step',
  lessonLink: 'Link to the lesson',
  showQr: 'QR code',
  qr: 'QR code of this step',
  embed: 'Embed in a blog',
  openFull: 'Open in the playground',
  save: 'Save',
  saveInput: 'Input',
  saveOutput: 'Output',
  oneFile: 'Download the playground as one file',
  oneFileUse: 'It works from a USB stick, with no network.',
  tooLongForChat: (length: number) =>
    `At ${number(length)} characters, chats may cut this link. Send a file, or use a random input, which travels as its seed.`,
  tooLongForQr: 'It is too long for a QR code.',
  tooLongForLink:
    'No link holds this: it is too long, or has no case. Send it as a file, which the playground’s Open button reads.',
  stopOnly: 'The whole lesson is too long for a QR code, so this one opens this stop alone.',
  inputAsFile: 'Save the input as a file',
  lessonAsFile: 'Save the lesson as a file',
  notDownloaded: 'The file could not be downloaded. Check the network, and try again.',

  enlarge: 'Press to fill the screen',
  more: 'Figures and files',
  onScreen: 'The stage as it is now',
  savePicture: 'Picture',
  holdToKeep: 'If nothing was saved, hold or right-click the picture to keep it.',
  nets: (step: number) => `Net before and after step ${number(step)}`,
  netAs: (format: string) => `Save the nets as ${format}`,
  from: 'From step',
  to: 'To step',
  table: 'Copy the table as',
  makingGif: 'Making the GIF',
  cancel: 'Cancel',
  badRange: (last: number) => `Choose steps from 0 to ${number(last)}, the earlier one first.`,
  longRange: (gif: number, table: number) => `A GIF holds up to ${gif} steps, and a table ${number(table)}.`,
  before: 'Before',
  after: 'After',
  movedFaces: (step: number) => `Step ${number(step)}: the marked faces change.`,
  noRoll: (step: number) => `Step ${number(step)}: the die does not roll.`,

  localhost:
    'This link points at localhost, so it opens on this computer only. Serve with --host and open the address it prints, or send the input as a file.',
  phonesCannotReach:
    'Phones cannot open this: localhost is this computer alone. Use the public site, or serve with --host and open the address that it prints.',
  noAddress:
    'This copy runs from a file and has no public address, so its links cannot be shared. Send the input as a file.',
};

const ko: typeof en = {
  link: '지금 입력과 단계를 여는 링크',
  lessonLink: '수업 링크',
  showQr: 'QR 코드',
  qr: '현재 단계의 QR 코드',
  embed: '블로그에 넣기',
  openFull: '놀이터에서 열기',
  save: '저장',
  saveInput: '입력',
  saveOutput: '출력',
  oneFile: '놀이터를 파일 하나로 내려받기',
  oneFileUse: '인터넷 없이 USB에서도 열립니다.',
  tooLongForChat: (length) =>
    `링크가 ${number(length)}자여서 메신저에서 잘릴 수 있습니다. 파일로 보내거나, 시드만 담기는 랜덤 입력을 써 보세요.`,
  tooLongForQr: '너무 길어서 QR 코드에는 담을 수 없습니다.',
  tooLongForLink:
    '너무 길거나 케이스가 없어서 링크로 만들 수 없습니다. 파일로 보내면 놀이터의 ‘파일 열기’로 열 수 있습니다.',
  stopOnly: '수업 전체는 QR 코드에 담기지 않아, 이 QR 코드는 지금 장면만 엽니다.',
  inputAsFile: '입력을 파일로 저장',
  lessonAsFile: '수업을 파일로 저장',
  notDownloaded: '파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.',

  enlarge: '누르면 크게 보입니다',
  more: '그림과 파일',
  onScreen: '지금 보이는 화면',
  holdToKeep: '저장되지 않았다면 그림을 길게 누르거나 우클릭해 저장하세요.',
  savePicture: '그림',
  nets: (step) => `${number(step)}단계 전후의 전개도`,
  netAs: (format) => `전개도를 ${format}로 저장`,
  from: '시작 단계',
  to: '끝 단계',
  table: '단계별 표 복사',
  makingGif: 'GIF 만드는 중',
  cancel: '취소',
  badRange: (last) => `0부터 ${number(last)} 사이에서, 시작 단계를 끝 단계보다 작게 입력하세요.`,
  longRange: (gif, table) => `GIF는 ${gif}단계까지, 표는 ${number(table)}단계까지 담을 수 있습니다.`,
  before: '이전',
  after: '이후',
  movedFaces: (step) => `${number(step)}단계: 표시한 면의 값이 바뀝니다.`,
  noRoll: (step) => `${number(step)}단계: 주사위가 구르지 않습니다.`,

  localhost:
    'localhost 링크라 이 컴퓨터에서만 열립니다. --host로 실행했을 때 나오는 주소로 접속하거나 입력을 파일로 보내세요.',
  phonesCannotReach:
    'localhost는 이 컴퓨터만의 주소라 휴대폰에서는 열리지 않습니다. 공개된 사이트를 쓰거나, --host로 실행했을 때 나오는 주소로 접속하세요.',
  noAddress: '파일로 실행 중이고 공개 주소가 없어 링크를 공유할 수 없습니다. 입력을 파일로 보내세요.',
};

export const share = () => inLanguage({ en, ko });
