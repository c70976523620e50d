import type { share as english } from '../en/share';
import { number } from '../symbols';

export const share: typeof english = {
  share: '공유',
  link: '이 입력과 단계로 가는 링크',
  showQr: 'QR 코드',
  qr: '현재 단계의 QR 코드',
  embed: '블로그에 넣기',
  openFull: '놀이터에서 열기',
  save: '저장',
  saveInput: '입력',
  saveOutput: '출력',
  savePicture: '그림',
  oneFile: '놀이터를 파일 하나로 내려받기',
  oneFileUse: '인터넷 없이 USB에서도 열립니다.',
  tooLongForChat: (length) =>
    `링크가 ${number(length)}자라 메신저에서 잘릴 수 있습니다. 입력을 파일로 보내거나, 시드만 담기는 랜덤 입력을 써 보세요.`,
  tooLongForQr:
    '링크가 너무 길어 QR 코드에 담을 수 없습니다. 입력을 파일로 저장하거나 더 작은 입력, 랜덤 입력을 써 보세요.',
  localhost:
    'localhost 링크라 이 컴퓨터에서만 열립니다. --host로 실행했을 때 나오는 주소로 접속하거나 입력을 파일로 보내세요.',
  noAddress: '파일로 실행 중이고 공개 주소가 없어 링크를 공유할 수 없습니다. 입력을 파일로 보내세요.',
};
