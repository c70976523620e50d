import { type FileLanguage, languageOfFile } from '../../../common/source-language';
import type { Program } from '../../judge/program';
import { CannotRun } from '../cannot-run';
import type { Workspace } from '../workspace';
import { c, cpp } from './c';
import { java } from './java';
import { javascript } from './javascript';
import { findProgram, type Language } from './language';
import { python } from './python';

const LANGUAGES: Record<FileLanguage, Language> = { python, java, cpp, c, javascript };

export function languageOf(path: string): Language {
  const language = languageOfFile(path);
  if (!language) throw new CannotRun((words) => words.unknownLanguage(path));
  return LANGUAGES[language];
}

/** Runs `command` as it is, in the current folder. */
export function anyCommand(command: string[], workspace: Workspace): Program {
  const [name = ''] = command;
  if (!findProgram(name)) throw new CannotRun((words) => words.noSuchCommand(name));
  return {
    async execute(input, interrupt) {
      const execution = await workspace.runCase({ command, cwd: '.' }, input, interrupt);
      // It may have read /dev/stdin, which leaves no sign.
      return { ...execution, readInput: undefined };
    },
  };
}
