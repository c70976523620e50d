// From the options to a result: reads the file, compiles it, judges it and makes the link.
import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { loadEngine } from '../engine';
import { type Attempt, outputWithPrints } from '../judge/attempt';
import { countOf, type Judgement, judge } from '../judge/judge';
import { withPlainSpaces } from '../judge/program';
import { packLink } from '../links/link';
import { printLine } from '../locator';
import { errorText } from '../report/sentences';
import type { Language } from '../words/language';
import { CannotRun } from './cannot-run';
import { anyCommand, languageOf } from './languages';
import type { Options } from './options';
import { chooseProblem } from './problem';
import type { Result } from './report';
import { siteAddress } from './site';
import type { Words } from './words';
import type { Workspace } from './workspace';

/** An output's first difference lies well within this. */
const MOST_LINKED_CHARACTERS = 100_000;
const PRINTING_LANGUAGES: Record<string, 'java' | 'cpp'> = { '.java': 'java', '.cpp': 'cpp', '.cc': 'cpp' };

export interface Surroundings {
  words: Words;
  workspace: Workspace;
  stop: AbortSignal;
  showProgress: (text: string) => void;
}

/** Always as UTF-8. What is not, such as CP949 in a comment, becomes replacement characters. */
function readSource(path: string): string {
  try {
    return withPlainSpaces(readFileSync(path, 'utf8'));
  } catch {
    throw new CannotRun((words) => words.unreadable(path));
  }
}

function progressText(judgement: Judgement, words: Words): string {
  const { phase, cases } = judgement;
  if (phase !== 'running') return phase === 'done' ? '' : words[phase];
  return words.running(Math.min(cases.length, cases.length - countOf(judgement, undefined) + 1), cases.length);
}

async function linkTo({ located }: Judgement, failure: Attempt, lang: Language): Promise<string> {
  const { step, tower } = located?.firstWrong ?? {};
  const printed = outputWithPrints(failure).slice(0, MOST_LINKED_CHARACTERS);
  // The page would call it right, not knowing that the program went on to crash.
  const wouldMislead = failure.verdict !== 'wrong' && ['', failure.expected].includes(printed.trim());
  const output = wouldMislead ? undefined : printed || '\n';
  return siteAddress() + (await packLink({ input: { text: failure.input }, view: 'check', output, step, tower, lang }));
}

function refuseIfUnrunnable({ failure }: Judgement, source: string): void {
  const { ending, error } = failure?.execution ?? {};
  if (ending !== 'unrunnable' || !error) return;
  const { line } = error;
  if (!line) throw new CannotRun((words) => words.cannotStart, errorText(error));
  const detail = `${line} | ${source.split('\n')[line - 1]?.trim() ?? ''}\n${errorText(error)}`;
  throw new CannotRun((words) => words.verdict.syntaxError(line), detail);
}

export async function check(options: Options, { words, workspace, stop, showProgress }: Surroundings): Promise<Result> {
  const { file, command } = options;
  const source = file === undefined ? '' : readSource(file);
  const language = file !== undefined && command.length === 0 ? languageOf(file) : undefined;
  const problem = await chooseProblem({ given: options.problem, file, source, command }, words, stop);

  showProgress(words.compiling);
  await loadEngine();
  const program = (await language?.({ path: file ?? '', source, workspace, stop })) ?? anyCommand(command, workspace);
  const onProgress = (judgement: Judgement) => showProgress(progressText(judgement, words));
  const judgement = await judge(program, problem, { stop, onProgress });
  refuseIfUnrunnable(judgement, source);

  const printing = PRINTING_LANGUAGES[extname(file ?? '')];
  return {
    judgement,
    subject: `${problem} · ${file === undefined ? command.join(' ') : basename(file)}`,
    source,
    link: judgement.failure && (await linkTo(judgement, judgement.failure, options.language)),
    printLine: printing && printLine(problem, printing),
  };
}
