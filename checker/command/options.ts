import { parseArgs } from 'node:util';
import type { Language } from '../words/language';
import { CannotRun } from './cannot-run';

const FLAGS = {
  problem: { type: 'string' },
  lang: { type: 'string' },
  json: { type: 'boolean' },
  open: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function localLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/i.test(locale) ? 'ko' : 'en';
}

/** Never throws, so that a mistake in the arguments is told in the language and form that they ask for. */
export function readOptions(all: string[]) {
  const args = all[0] === 'check' ? all.slice(1) : all;
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const { values, positionals } = parseArgs({ args: args.slice(0, end), options: FLAGS, strict: false });
  const text = (value: unknown) => (typeof value === 'string' ? value : '');
  const asked = (['ko', 'en'] as const).find((language) => language === values.lang);
  const unknown = Object.keys(values).find((name) => !(name in FLAGS));
  const command = args.slice(end + 1);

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
    open: !!values.open,
    help: !!values.help,
    fault: fault(),
  };
}

export type Options = ReturnType<typeof readOptions>;
