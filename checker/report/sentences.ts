// Puts a judgement into words, the same for the page and the command.
import type { Difference, Direction } from '../engine';
import type { Attempt } from '../judge/attempt';
import { countOf, type Judgement } from '../judge/judge';
import type { ProgramError } from '../judge/program';
import type { FirstWrong, Match } from '../locator';
import type { VerdictWords } from '../words/en/verdict';

const LONGEST_LINE = 120;

export function tally(judgement: Judgement, words: VerdictWords): string {
  const passed = words.tally(countOf(judgement, 'passed'), judgement.cases.length);
  const skipped = countOf(judgement, 'skipped') + countOf(judgement, undefined);
  return skipped > 0 ? `${passed}, ${words.skipped(skipped)}` : passed;
}

export function differenceSentence({ line, expected, found }: Difference, words: VerdictWords): string {
  if (found === undefined) return line === 1 ? words.printedNothing : words.endsEarly(line, expected ?? '');
  if (found === '') return words.blankLine(line);
  if (expected === undefined) return words.extraLine(line, found);
  return found.trimStart() === expected ? words.leadingSpace(line) : words.wrongLine(line, expected, found);
}

/** What went wrong, as it is seen from outside. */
export function symptoms({ execution, difference, hasPrints, onlyPrints }: Attempt, words: VerdictWords): string[] {
  const { ending, error, readInput } = execution;
  if (ending === 'unrunnable') return [words.syntaxError(error?.line)];
  if (ending === 'crashed') return [words.crashed(error?.line)];
  if (ending === 'interrupted') return [words.endless];
  if (ending === 'flooded') return [words.flooded];
  if (onlyPrints) return [words.onlyPrints];
  const sentences = difference ? [differenceSentence(difference, words)] : [];
  if (hasPrints) sentences.push(words.printsUncounted);
  return readInput === false ? [...sentences, words.neverRead] : sentences;
}

export const errorText = ({ name, message }: ProgramError) => (message ? `${name}: ${message}` : name);

/** Things to know that are no part of the verdict. */
export function remarks(judgement: Judgement, words: VerdictWords): string[] {
  const beyondHost = countOf(judgement, 'skipped');
  return [
    ...(beyondHost > 0 ? [words.beyondHost(beyondHost)] : []),
    ...(judgement.fileLines.length > 0 ? [words.fileLines(judgement.fileLines)] : []),
  ];
}

function valueSentences(wrong: Extract<FirstWrong, { kind: 'value' }>, words: VerdictWords): string[] {
  const { step, variable, observed, headings, line, stale, outputLine } = wrong;
  const name = variable.startsWith('#') ? words.printedNumber(variable.slice(1)) : `\`${variable}\``;
  const shown = (value: string, way: Direction | undefined) => (way ? words.heading(value, way) : value);
  const found = shown(wrong.found, headings?.found);
  const expected = shown(wrong.expected, headings?.expected);
  const sentences = [words.wrongValue(step, name, found, words.observed[observed], expected)];
  if (line) sentences.push(stale ? words.leftBy(line) : words.writtenBy(line));
  if (outputLine) sentences.push(words.printedOn(outputLine));
  return sentences;
}

/** A line that wrote a value in an earlier step, when it was right, is not at fault. */
export const faultyLineOf = (wrong: FirstWrong | undefined) =>
  wrong?.kind === 'value' && !wrong.stale ? wrong.line : undefined;

export function firstWrongSentence(wrong: FirstWrong, words: VerdictWords): string {
  if (wrong.kind === 'untried') return words.untried(wrong.tower ?? 0);
  if (wrong.kind === 'output') return words.wrongOutput(wrong.step);
  const sentences = wrong.kind === 'value' ? valueSentences(wrong, words) : [words.stoppedIn(wrong.step)];
  return (wrong.tower ? [words.inTower(wrong.tower), ...sentences] : sentences).join(' ');
}

/** Six places of one list are named by the list. */
export function matchSentence({ role, variables }: Match, words: VerdictWords): string {
  const held = variables.filter(Boolean);
  const owners = new Set(held.map((name) => name.replace(/(\[[^\]]*\])+$|\.\w+$/, '')));
  const isOneValue = held.length > 2 && owners.size === 1;
  return words.match((isOneValue ? [...owners] : held).join(', '), words.roles[role]);
}

/** At most `count` short lines of a text, among them line `around`. */
export function excerpt(text: string, count: number, words: VerdictWords, around = 1): string[] {
  if (!text.trim()) return [words.nothing];
  const lines = text.trimEnd().split(/\r?\n/);
  const from = around > count ? around - Math.ceil(count / 2) : 0;
  const shown = lines.slice(from, from + count);
  const after = lines.length - from - shown.length;
  return [
    ...(from > 0 ? [words.moreLines(from)] : []),
    ...shown.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)),
    ...(after > 0 ? [words.moreLines(after)] : []),
  ];
}
