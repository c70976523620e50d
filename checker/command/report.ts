// A finding as text for a terminal, or as the object that --json prints.
import { styleText } from 'node:util';
import { type Finding, faultyLineOf } from '../../common/judge/finding';
import { type Part, reportOf } from '../../common/report/report';
import type { Words } from './words';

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
  const rules = report.rules.map(({ sign, name, state, stateName }) =>
    paint(
      COLOURS[state],
      state === 'right' || state === 'wrong' ? `${sign} ${name}` : `${sign} ${name} (${stateName})`,
    ),
  );
  return [
    [paint('bold', paint(COLOURS[report.tone], report.title)), report.tally, harmless(subject)]
      .filter(Boolean)
      .join(' · '),
    rules.join('   '),
    ...report.parts.flatMap(blocksOf),
    link && `${words.watch}\n${link}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function asObject({ finding, link }: Result): object {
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
    line: faultyLineOf(finding),
    link,
  };
}
