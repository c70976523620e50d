// From the options to a result: reads the file, compiles it, judges it and makes the link.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decode } from '../../common/decode';
import { loadEngine } from '../../common/engine';
import type { Progress } from '../../common/judge';
import type { Finding, JudgedCase } from '../../common/judge/finding';
import { MOST_LINKED_CHARACTERS, writeFinding } from '../../common/links/finding';
import { packLink } from '../../common/links/link';
import { errorText, quote } from '../../common/report/sentences';
import type { Language } from '../../common/words/language';
import { isContained } from '../fix/contained';
import { isWorthSearching } from '../fix/fix';
import { findFix } from '../fix/search';
import type { Fixable } from '../fix/workshop';
import { judge } from '../judge/judge';
import { type Program, withPlainSpaces } from '../judge/program';
import { stepThrough, withConditions } from '../judge/record';
import { withFix } from '../judge/runs';
import { CannotRun } from './cannot-run';
import { anyCommand, languageOf } from './languages';
import type { Options } from './options';
import { chooseProblem } from './problem';
import type { Result } from './report';
import { siteAddress } from './site';
import type { Words } from './words/en';
import type { Workspace } from './workspace';

export interface Surroundings {
  words: Words;
  workspace: Workspace;
  stop: AbortSignal;
  showProgress: (text: string) => void;
  /** Hears the result before a fix is looked for. */
  onFinding: (result: Result) => void;
}

function readSource(path: string): string {
  try {
    return withPlainSpaces(decode(readFileSync(path)));
  } catch {
    throw new CannotRun((words) => words.unreadable(path));
  }
}

const progressText = (progress: Progress, words: Words) =>
  progress.phase === 'running'
    ? words.running(Math.min(progress.ran + 1, progress.all), progress.all)
    : words[progress.phase];

async function linkTo(finding: Finding, failed: JudgedCase, lang: Language): Promise<string> {
  const { step, tower } = finding.firstWrong ?? {};
  // For a page that cannot read the finding. It would call a right output right, not knowing of the crash after it.
  const output = finding.verdict === 'wrong' ? failed.output.slice(0, MOST_LINKED_CHARACTERS) || '\n' : undefined;
  const state = { input: { text: failed.input }, finding: writeFinding(finding, failed), output, step, tower, lang };
  return siteAddress() + (await packLink({ ...state, view: 'check' }));
}

function refuseIfUnrunnable({ case: failed }: Finding, source: string, { verdict }: Words): void {
  const error = failed?.ending === 'unrunnable' && failed.error;
  if (!error) return;
  const detail = [...quote(source, error.line), errorText(error, verdict)].join('\n');
  throw new CannotRun((words) => (error.line ? verdict.syntaxError(error.line) : words.cannotStart), detail);
}

/** A record can only explain a wrong value or a crash. The verdict stands without one. */
async function explained(program: Program, finding: Finding, stop: AbortSignal): Promise<Finding> {
  const { case: failed, firstWrong } = finding;
  if (!failed || (firstWrong?.kind !== 'value' && failed.ending !== 'crashed')) return finding;
  return withConditions(finding, await stepThrough(program, finding, failed.input, stop).catch(() => undefined));
}

export async function check(options: Options, surroundings: Surroundings): Promise<Result> {
  const { words, workspace, stop, showProgress, onFinding } = surroundings;
  const { file, command } = options;
  const path = file ?? '';
  const source = file === undefined ? '' : readSource(file);
  const language = command.length === 0 ? languageOf(path) : undefined;
  const problem = await chooseProblem(options, source, words, stop);

  showProgress(words.compiling);
  await loadEngine();
  const program: Fixable = (await language?.({ path, source, workspace, stop })) ?? anyCommand(command, workspace);
  if (language && !source.trim()) throw new CannotRun(({ emptyFile }) => emptyFile(path));
  const onProgress = (progress: Progress) => showProgress(progressText(progress, words));
  const resultOf = async (found: Finding, fix?: Result['fix']): Promise<Result> => {
    const finding = await explained(program, found, stop);
    const subject = `${problem} · ${file === undefined ? command.join(' ') : basename(file)}`;
    const link = finding.case && (await linkTo(finding, finding.case, options.language));
    return { finding, subject, source, fix, link };
  };
  const finding = await judge(program, problem, { stop, onProgress, source });
  refuseIfUnrunnable(finding, source, words);
  const result = await resultOf(finding);
  onFinding(result);
  const workshop = isWorthSearching(finding) && !stop.aborted && (await program.workshop?.());
  if (!workshop) return result;
  if (!isContained(source)) return { ...result, fix: 'notContained' };
  showProgress(words.fix.searching);
  const found = await findFix(workshop, source, finding, stop).catch((error) =>
    stop.aborted ? undefined : Promise.reject(error),
  );
  if (!found) return { ...result, fix: 'none' };
  return resultOf(await withFix(finding, program, found.program, stop), found.fix);
}
