import { verdict } from '../../../common/words/en/verdict';
import { FIX_WORDS } from '../../../common/words/fix';

export const en = {
  verdict,
  fix: FIX_WORDS.en,

  usage: `Usage: dice-playground check FILE [options]
       dice-playground check [options] -- COMMAND…
       (or: node dice-check.mjs …)

Runs a .java, .cpp, .c, .py or .js solution, or any command, against the test set,
and shows a small input that it fails.

  --problem ID  14499, 23288, 2116 or codetree. By default, the number in the path or the source.
  --fix         Show the change that makes it pass, if one is found. The file is left as it is.
  --open        Open the failing case in a browser.
  --json        Print one JSON object.
  --lang ko|en  By default, the language of this computer.

Exits with 0 on a pass, 1 on a failing case, and 2 if the program could not be run.`,
  unknownOption: (name: string) => `There is no option “${name}”.`,
  badLanguage: '--lang takes ko or en.',
  manyFiles: 'Give one file. Put a path with spaces in quotes, and a command after --.',
  unreadable: (path: string) => `Cannot read the file ${path}.`,
  unknownLanguage: (path: string) =>
    `${path} is not a .java, .cpp, .c, .py or .js file. Build it yourself, and give the command that runs it after --.`,
  noSuchCommand: (name: string) => `Cannot find a program “${name}” to run.`,
  whichProblem: (ids: string) => `Which problem does it solve? (${ids})`,
  needsProblem: (ids: string) => `Which problem does it solve? Add --problem with one of: ${ids}.`,
  missingTool: {
    java: 'Cannot find javac. Install a JDK and put its bin folder on PATH, or set JAVA_HOME.',
    cpp: 'Cannot find g++ or clang++. Install one and put it on PATH. With Visual Studio, build the program there, and give its .exe after --.',
    c: 'Cannot find gcc or clang. Install one and put it on PATH. With Visual Studio, build the program there, and give its .exe after --.',
    python: 'Cannot find Python 3.9 or later. Install it and put it on PATH.',
  },
  emptyFile: (path: string) => `${path} is empty. Save it in your editor, and check again.`,
  brokenJdk:
    'javac is there but does not work, so your program was not tried. On macOS that means that no JDK is installed. Install a JDK (8 or later), or set JAVA_HOME to one. javac said:',
  noMain: 'The program has no main method to start from.',
  compileError: 'The program does not compile.',
  cannotStart: 'The program could not be started.',
  unexpected: 'The check itself failed.',
  stopped: 'Stopped.',

  compiling: 'Compiling…',
  running: (index: number, all: number) => `Running case ${index} of ${all}…`,
  shrinking: 'Making the failing case smaller…',
  locating: 'Looking for the cause…',

  watch: 'Watch it (or add --open):',
  cannotOpen: 'No browser could be opened. Copy the link into one.',
};

export type Words = typeof en;
