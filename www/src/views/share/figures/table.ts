// The table of steps.
import { momentAt, problemOfStep } from '../../../problems';
import { endOf } from '../../../problems/timeline';
import { escaped, type Subject, stepsOf } from './subject';

export const MOST_TABLE_STEPS = 1000;

/** The first row holds the headings. */
export function stepTable(subject: Subject): string[][] {
  const { run, tower, words } = subject;
  const rows = stepsOf(subject).map((index) => {
    const moment = momentAt(run, endOf(index), tower);
    return problemOfStep(moment.step).tableRow(moment, words);
  });
  return [rows[0]?.map(({ label }) => label) ?? [], ...rows.map((row) => row.map(({ value }) => value))];
}

export function asMarkdown([headings = [], ...rows]: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('');
}

export function asHtml([headings = [], ...rows]: string[][]): string {
  const line = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>\n`;
  const body = rows.map((row) => line('td', row)).join('');
  return `<table>\n<thead>\n${line('th', headings)}</thead>\n<tbody>\n${body}</tbody>\n</table>\n`;
}
