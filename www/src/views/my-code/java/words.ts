import type { Refusal } from '../../../../../checker/java/self-check/file';
import type { Rejection } from '../../../../../checker/java/self-check/result';
import { inLanguage } from '../../../ui/page';

const en = {
  title: 'Java is checked in your IDE',
  copy: (name: string) => `Copy ${name}`,
  save: 'Save as a file',
  edited: 'The code has changed. Press the button again for its file.',
  paste: 'In Eclipse or IntelliJ, click your package in the project tree and paste. That makes a new file: run it.',
  pasteAgain: (name: string) => `Next time, paste over ${name}, never over your own file.`,
  result: 'What the console printed',
  resultPlaceholder: 'Copy the whole console, and paste it here',
  anotherResult: 'Paste another run’s console here',
  unparsed:
    'The code could not be read here, so the file will find a failing case but no line. It may have a syntax error.',
  trouble: 'The file does not run',
  sameLines: 'An error has the same line number as in your own code. Fix it there, and check again.',
  inTerminal: (name: string) =>
    `In a terminal, save the file beside your own, in its package’s folder, and run “java ${name}” there.`,
  withoutTracing: 'My own code compiles: make a plain file, which finds a failing case but no line',
  loadFailed: 'A part of the page could not be loaded. Check the connection, and press the button again.',
  refusals: {
    noMain: 'There is no class with a main method here. Paste the whole file.',
    generated: 'This is the file that the page made. Paste your own program here.',
    sameName: 'The checking file is called DiceCheck too, and would take the place of yours. Rename your class.',
  } satisfies Record<Refusal, string>,
  rejections: {
    none: 'There is no result in this text. Run the file, click in its console, select all and copy.',
    cut: 'The result is cut short. Click in the console, select all and copy again. If the console dropped its start, raise its limit.',
    damaged: 'The result was changed on the way. Copy it again, straight from the console.',
    otherVersion: 'Another version of this page made that file. Copy the file again, and run it.',
    otherCode:
      'This result is of other code than the editor’s. Copy the file again, paste it over the old one, and run it.',
    otherProblem: 'This result is for another problem. Open that one, or copy the file again and run it.',
  } satisfies Record<Rejection['fault'], string>,
};

const ko: typeof en = {
  title: '자바는 내 IDE에서 채점합니다',
  copy: (name) => `${name} 복사`,
  save: '파일로 저장',
  edited: '코드가 바뀌었습니다. 버튼을 다시 눌러 새 파일을 만드세요.',
  paste: '이클립스나 인텔리제이의 프로젝트 목록에서 패키지를 누르고 붙여 넣으세요. 새로 생긴 파일을 실행합니다.',
  pasteAgain: (name) => `다음부터는 내 파일이 아닌 ${name}에 덮어쓰세요.`,
  result: '콘솔에 나온 내용',
  resultPlaceholder: '콘솔 전체를 복사해 여기에 붙여 넣으세요',
  anotherResult: '다시 실행했다면 콘솔을 여기에 붙여 넣으세요',
  unparsed: '코드를 해석하지 못해 반례만 찾고 틀린 줄은 찾지 못합니다. 문법 오류가 있을 수 있습니다.',
  trouble: '파일이 실행되지 않나요?',
  sameLines: '오류의 줄 번호는 내 코드와 같습니다. 내 코드에서 고친 뒤 다시 채점하세요.',
  inTerminal: (name) => `터미널에서는 내 파일이 있는 패키지 폴더에 저장하고, 그 폴더에서 “java ${name}”를 실행하세요.`,
  withoutTracing: '내 코드는 컴파일됩니다: 틀린 줄 없이 반례만 찾는 파일로 만들기',
  loadFailed: '페이지의 일부를 불러오지 못했습니다. 연결을 확인하고 버튼을 다시 누르세요.',
  refusals: {
    noMain: 'main 메서드가 있는 클래스가 없습니다. 파일 전체를 붙여 넣으세요.',
    generated: '이 페이지가 만든 채점용 파일입니다. 여기에는 내 코드를 붙여 넣으세요.',
    sameName: '채점용 파일의 이름도 DiceCheck여서 내 파일을 덮어쓰게 됩니다. 클래스 이름을 바꾸세요.',
  },
  rejections: {
    none: '채점 결과가 들어 있지 않습니다. 파일을 실행한 뒤 콘솔을 누르고 전체를 선택해 복사하세요.',
    cut: '결과가 잘렸습니다. 콘솔을 누르고 전체를 선택해 다시 복사하세요. 콘솔에서 앞부분이 사라졌다면 콘솔의 버퍼 크기를 늘리세요.',
    damaged: '결과가 옮기는 도중에 바뀌었습니다. 콘솔에서 바로 다시 복사하세요.',
    otherVersion: '다른 버전의 페이지에서 만든 파일입니다. 파일을 다시 복사해 실행하세요.',
    otherCode: '편집기에 있는 코드와 다른 코드의 결과입니다. 파일을 다시 복사해 덮어쓰고 실행하세요.',
    otherProblem: '다른 문제의 결과입니다. 그 문제를 열거나, 파일을 다시 복사해 실행하세요.',
  },
};

export const words = () => inLanguage({ en, ko });
