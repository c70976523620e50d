// A finding as text for a terminal, or as the object that --json prints.
import { isDeepStrictEqual, styleText } from 'node:util';
import { createPatch } from 'diff';
import { type Finding, faultyLineOf } from '../../common/judge/finding';
import { type Part, reportOf } from '../../common/report/report';
import { quote } from '../../common/report/sentences';
import type { Fix } from '../fix/fix';
import type { Words } from './words/en';

const EXCERPT_LINES = 24;
const COLOURS = {
  good: 'green',
  bad: 'red',
  neutral: 'bold',
  right: 'green',
  wrong: 'red',
  partly: 'yellow',
  unseen: 'dim',
} as const;

export interface Result {
  finding: Finding;
  /** The problem and the file. */
  subject: string;
  source: string;
  link: string | undefined;
  /** Undefined where there was nothing to search for. */
  fix?: Fix | 'none' | 'notContained' | undefined;
}

const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/** A program's output must not steer the terminal. */
export const harmless = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, (found) => (found === '\r' ? '' : '�'));

const block = (title: string, lines: string[]) => [title, ...lines.map((line) => `  ${harmless(line)}`)].join('\n');

function blocksOf(part: Part): string[] {
  const text = harmless(part.text);
  if ('excerpts' in part) return [text, ...part.excerpts.map(({ title, lines }) => block(paint('bold', title), lines))];
  if (part.kind === 'mistakes') {
    const described = part.mistakes.map(({ title, explanation }) => `${title}: ${explanation}`);
    return [block(text, described)];
  }
  if (part.kind === 'otherProblem') return [block(paint('bold', text), [`--problem ${part.problem}`])];
  const isMain = part.kind === 'lead' || part.kind === 'firstWrong';
  return [block(isMain ? paint('bold', text) : text, part.code ?? [])];
}

export function asText({ finding, subject, source, link }: Result, words: Words): string {
  const report = reportOf(finding, { words: words.verdict, excerptLines: EXCERPT_LINES, source });
  const rules = report.rules.map(({ sign, name, state, stateName }) => {
    const isSettled = state === 'right' || state === 'wrong';
    return paint(COLOURS[state], isSettled ? `${sign} ${name}` : `${sign} ${name} (${stateName})`);
  });
  const title = paint('bold', paint(COLOURS[report.tone], report.title));
  const head = [title, report.tally, harmless(subject)].filter(Boolean).join(' · ');
  const blocks = [head, rules.join('   '), ...report.parts.flatMap(blocksOf), link && `${words.watch}\n${link}`];
  return blocks.filter(Boolean).join('\n\n');
}

const claimsOf = ({ finding: { rules, firstWrong } }: Result) => [
  rules,
  firstWrong?.step,
  firstWrong?.kind === 'value' && firstWrong.variable,
];

export const claimsTheSame = (one: Result, other: Result) => isDeepStrictEqual(claimsOf(one), claimsOf(other));

export function fixText({ fix, source }: Result, path: string, showsChange: boolean, words: Words): string {
  if (typeof fix !== 'object') return fix ? words.fix[fix] : '';
  const found = paint('bold', words.fix.found(fix));
  const quoted = fix.lines.flatMap((line) => quote(source, line));
  if (!showsChange) return `${block(found, quoted)}\n${words.fix.addFlag}`;
  return `${found}\n\n${harmless(createPatch(path, source, fix.source).replace(/^Index.*\n=+\n/, ''))}`.trimEnd();
}

export function asObject({ finding, link, fix: outcome }: Result): object {
  const fix = typeof outcome === 'object' ? { lines: outcome.lines, source: outcome.source } : undefined;
  const { verdict, case: failed, rules, mistakes, firstWrong } = finding;
  if (!failed) return { verdict };
  return {
    verdict,
    input: failed.input,
    expected: failed.expected,
    output: failed.output,
    rules,
    mistakes,
    step: firstWrong?.step ?? null,
    tower: firstWrong?.tower,
    variable: firstWrong?.kind === 'value' ? firstWrong.variable : undefined,
    line: fix?.lines[0] ?? faultyLineOf(finding),
    fix,
    link,
  };
}
