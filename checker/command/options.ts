import { parseArgs } from 'node:util';
import { languageOfFile } from '../../common/source-language';
import type { Language } from '../../common/words/language';
import { CannotRun } from './cannot-run';
import { findProgram } from './languages/language';

const FLAGS = {
  problem: { type: 'string' },
  lang: { type: 'string' },
  json: { type: 'boolean' },
  fix: { type: 'boolean' },
  open: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function localLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/i.test(locale) ? 'ko' : 'en';
}

/** PowerShell drops the `--` on its way to an npm command, so a command also begins at the first word that names a program. */
function startOfCommand(args: string[]): number {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const start = tokens.find(
    (token) => token.kind === 'positional' && !languageOfFile(token.value) && findProgram(token.value),
  );
  return start?.index ?? args.length;
}

/** Never throws, so that a mistake in the arguments is told in the language and form that they ask for. */
export function readOptions(all: string[]) {
  const args = all[0] === 'check' ? all.slice(1) : all;
  const end = args.includes('--') ? args.indexOf('--') : startOfCommand(args);
  const { values, positionals } = parseArgs({ args: args.slice(0, end), options: FLAGS, strict: false });
  const text = (value: unknown) => (typeof value === 'string' ? value : '');
  const asked = (['ko', 'en'] as const).find((language) => language === values.lang);
  const unknown = Object.keys(values).find((name) => !(name in FLAGS));
  const command = args.slice(args[end] === '--' ? end + 1 : end);

  function fault(): CannotRun | undefined {
    if (unknown) return new CannotRun((words) => `${words.unknownOption(unknown)}\n\n${words.usage}`);
    if (values.lang !== undefined && !asked) return new CannotRun((words) => words.badLanguage);
    if (positionals.length > 1) return new CannotRun((words) => words.manyFiles);
    if (positionals.length + command.length === 0) return new CannotRun((words) => words.usage);
    return undefined;
  }

  return {
    file: positionals[0],
    command,
    problem: values.problem === undefined ? undefined : text(values.problem),
    language: asked ?? localLanguage(),
    json: !!values.json,
    fix: !!values.fix,
    open: !!values.open,
    help: !!values.help,
    fault: fault(),
  };
}

export type Options = ReturnType<typeof readOptions>;
