// A judgement as text for a terminal, or as the object that --json prints.
import { styleText } from 'node:util';
import type { Attempt } from '../judge/attempt';
import type { Judgement } from '../judge/judge';
import type { ProgramError } from '../judge/program';
import {
  errorText,
  excerpt,
  faultyLineOf,
  firstWrongSentence,
  matchSentence,
  remarks,
  symptoms,
  tally,
} from '../report/sentences';
import type { Words } from './words';

const INPUT_LINES = 24;
const OUTPUT_LINES = 12;

export interface Result {
  judgement: Judgement;
  /** The problem and the file. */
  subject: string;
  source: string;
  link: string | undefined;
  /** A line that would print the state, in the program's language. */
  printLine: string | undefined;
}

const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/** A program's output must not steer the terminal. */
export const harmless = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, (found) => (found === '\r' ? '' : '�'));

const block = (title: string, lines: string[]) =>
  [paint('bold', title), ...lines.map((line) => `  ${harmless(line)}`)].join('\n');

const sourceLine = (source: string, line: number | undefined) =>
  line && source ? [`${line} | ${source.split('\n')[line - 1]?.trim() ?? ''}`] : [];

function errorLine(error: ProgramError, words: Words): string {
  const status = /^exit (\d+)$/.exec(error.name)?.[1];
  return status
    ? words.exitStatus(status)
    : errorText({ ...error, message: words.endings[error.name] ?? error.message });
}

function failureBlocks({ judgement, source }: Result, failure: Attempt, words: Words): string[] {
  const { verdict } = words;
  const { input, expected, execution, difference, hasPrints } = failure;
  const { error, output, stderr } = execution;
  const crash = error ? [...sourceLine(source, error.line), errorLine(error, words)] : [];
  const caseName = verdict.caseNumber(judgement.caseNumber ?? 0, judgement.isShrunk);
  return [
    block(harmless(symptoms(failure, verdict).join(' ')), crash),
    block(`${verdict.input} · ${caseName}`, excerpt(input, INPUT_LINES, verdict)),
    block(verdict.expected, excerpt(expected, OUTPUT_LINES, verdict, difference?.line)),
    block(verdict.got, excerpt(output, OUTPUT_LINES, verdict, hasPrints ? 1 : difference?.line)),
    stderr.trim() && block('stderr', excerpt(stderr, OUTPUT_LINES, verdict)),
  ];
}

function causeBlocks({ judgement, source, printLine }: Result, words: Words): string[] {
  const { verdict } = words;
  const { located, mistakes, isUnlisted } = judgement;
  const blocks: string[] = [];
  if (located?.firstWrong) {
    const { firstWrong, matches } = located;
    const line = faultyLineOf(firstWrong);
    const matched = matches.length > 0 ? [`(${matches.map((match) => matchSentence(match, verdict)).join('; ')})`] : [];
    const advice = printLine && matches.length === 0 ? [words.addPrint, `  ${printLine}`] : [];
    const sentence = firstWrongSentence(firstWrong, verdict);
    blocks.push(block(words.firstWrong, [sentence, ...sourceLine(source, line), ...matched, ...advice]));
  }
  if (mistakes.length > 0) {
    const described = mistakes.map((id) => words.mistakes[id]?.join(': ') ?? id);
    blocks.push(block(verdict.matchedAll(mistakes.length), described));
  }
  return isUnlisted ? [...blocks, verdict.unlisted] : blocks;
}

export function asText(result: Result, words: Words): string {
  const { judgement, subject, link } = result;
  const { failure, verdict = 'skipped' } = judgement;
  const title = paint(failure ? 'red' : 'green', `${failure ? '✕' : '✓'} ${words.verdict.titles[verdict]}`);
  return [
    `${paint('bold', title)} · ${tally(judgement, words.verdict)} · ${subject}`,
    ...(failure ? [...failureBlocks(result, failure, words), ...causeBlocks(result, words)] : []),
    ...remarks(judgement, words.verdict),
    link && `${words.watch}\n${link}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function asObject({ judgement: { verdict, failure, mistakes, located }, link }: Result): object {
  if (!failure) return { verdict };
  const wrong = located?.firstWrong;
  const value = wrong?.kind === 'value' ? wrong : undefined;
  return {
    verdict,
    input: failure.input,
    expected: failure.expected,
    output: failure.execution.output,
    mistakes,
    step: wrong?.step ?? null,
    tower: wrong?.tower,
    variable: value?.variable,
    line: value?.line ?? failure.execution.error?.line,
    link,
  };
}
