// The single facts of a finding, in words. Backticks mark code.

import type { Difference, Direction } from '../engine';
import type { Condition, Finding, FirstWrong, JudgedCase, Match, ProgramError, Tally } from '../judge';
import type { VerdictWords } from '../words/en/verdict';

const LONGEST_LINE = 120;

const shortened = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

export function tallyText({ all, passed, notRun, beyondHost }: Tally, words: VerdictWords): string {
  const skipped = notRun + beyondHost;
  return skipped > 0 ? `${words.tally(passed, all)}, ${words.skipped(skipped)}` : words.tally(passed, all);
}

function differenceSentence({ line, expected, found }: Difference, words: VerdictWords): string {
  if (found === undefined) return line === 1 ? words.printedNothing : words.endsEarly(line, expected ?? '');
  if (found === '') return words.blankLine(line);
  if (expected === undefined) return words.extraLine(line, found);
  return found.trimStart() === expected ? words.leadingSpace(line) : words.wrongLine(line, expected, found);
}

function outputSentences({ difference, hasPrints, hasNoLineEnds }: JudgedCase, words: VerdictWords): string[] {
  if (!difference) return [hasNoLineEnds ? words.onlyLineEnds : words.onlyPrints];
  if (hasNoLineEnds)
    return [words.noLineEnds, words.wrongNumber(difference.line, difference.expected, difference.found)];
  if (!hasPrints) return [differenceSentence(difference, words)];
  const hasNoAnswer = difference.line === 1 && difference.found === undefined;
  return hasNoAnswer
    ? [words.noAnswer(difference.expected ?? '')]
    : [differenceSentence(difference, words), words.printsUncounted];
}

/** What went wrong on a failing case, as it is seen from outside. */
export function symptomText({ heldInputLine, verdict }: Finding, failed: JudgedCase, words: VerdictWords): string {
  const { ending, error, readInput, isAnswerRight, output } = failed;
  if (ending === 'unrunnable') return words.syntaxError(error?.line);
  if (ending === 'crashed') return isAnswerRight ? words.crashedAfterAnswer(error?.line) : words.crashed(error?.line);
  if (ending === 'interrupted') return isAnswerRight ? words.endlessAfterAnswer : words.endless;
  if (ending === 'flooded') return words.flooded;
  if (verdict === 'error') return words.rightByLuck;
  if (readInput !== false) return outputSentences(failed, words).join(' ');
  if (heldInputLine) return words.heldInput(heldInputLine);
  return output.trim() ? words.ignoresInput : `${words.printedNothing} ${words.neverRead}`;
}

export function errorText({ name, message }: ProgramError, words: VerdictWords): string {
  const status = /^exit (\d+)$/.exec(name)?.[1];
  if (status) return words.exitStatus(status);
  if (name === 'stack') return words.overflow;
  const meaning = words.endings.get(name) ?? message;
  return meaning ? `${name}: ${meaning}` : name;
}

export function crashText({ crashShape, recursion }: Finding, words: VerdictWords): string {
  if (recursion) return (recursion.isEndless ? words.endlessRecursion : words.deepRecursion)(recursion);
  return crashShape ? words.crashesOnly(words.shapes[crashShape]) : '';
}

const asCode = (text: string | undefined) => text && `\`${shortened(text).replaceAll('`', "'")}\``;

export function conditionsText(conditions: Condition[], words: VerdictWords): string {
  const sentences = conditions.map(({ line, text, values, result, isBeforeCall, skippedLine }, index) => {
    const tested = words.condition(line, asCode(text), asCode(values), result, isBeforeCall);
    const isLastOfItsLine = skippedLine && skippedLine !== conditions[index + 1]?.skippedLine;
    return isLastOfItsLine ? `${tested} ${words.keptFromRunning(skippedLine, skippedLine === line)}` : tested;
  });
  return sentences.join(' ');
}

function valueSentences(wrong: Extract<FirstWrong, { kind: 'value' }>, words: VerdictWords): string[] {
  const { step, variable, observed, headings, line, isIndex, isUnchanged, mapOffset, isStartOrRolls } = wrong;
  const name = `\`${variable}\``;
  const shown = (value: string, way: Direction | undefined) => {
    if (mapOffset) return words.onMap(value, Number(value) + mapOffset, observed === 'row');
    return way ? words.heading(value, way) : value;
  };
  const found = shown(wrong.found, headings?.found);
  const expected = shown(wrong.expected, headings?.expected);
  const meaning = isIndex ? words.indexOf(words.observed[observed]) : words.observed[observed];
  const sentences = [words.wrongValue(step, name, found, meaning, expected)];
  if (isStartOrRolls) sentences.push(words.startOrRolls);
  else if (line) sentences.push(words.writtenBy(line));
  else if (isUnchanged) sentences.push(words.unchanged);
  return sentences;
}

export function firstWrongText(wrong: FirstWrong, words: VerdictWords): string {
  if (wrong.kind === 'untried') return words.untried(wrong.tower ?? 0);
  if (wrong.kind === 'shorter') return words.alreadyWrong(wrong.step);
  if (wrong.kind === 'output') return wrong.rule === 'print' ? words.wrongOutput(wrong.step) : words.wrongAtEnd;
  const sentences = wrong.kind === 'value' ? valueSentences(wrong, words) : [words.stoppedIn(wrong.step)];
  return (wrong.tower ? [words.inTower(wrong.tower), ...sentences] : sentences).join(' ');
}

/** Six places of one list are named by the list. */
export function matchText({ role, variables, isIndex }: Match, words: VerdictWords): string {
  const held = variables.filter(Boolean);
  const owners = new Set(held.map((name) => name.replace(/(\[[^\]]*\])+$|\.\w+$/, '')));
  const isOneValue = held.length > 2 && owners.size === 1;
  const names = (isOneValue ? [...owners] : held).join(', ');
  const meaning = isIndex && role !== 'die' ? words.indexOf(words.roles[role]) : words.roles[role];
  return words.match(`\`${names}\``, meaning);
}

/** A line of the program with its number, or nothing where either is not known. */
export function quote(source: string | undefined, line: number | undefined): string[] {
  const text = line && source?.split(/\r\n?|\n/)[line - 1]?.trim();
  return text ? [`${line} | ${shortened(text)}`] : [];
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
    ...shown.map(shortened),
    ...(after > 0 ? [words.moreLines(after)] : []),
  ];
}
