// Our own programs: starter code that only reads the input, and a short program with one fault.
import type { Problem } from '../../../common/engine';
import type { SourceLanguage } from '../../../common/source-language';
import { problemOf } from '.';

const FILES = import.meta.glob<string>('./*/programs/*/*', { query: '?raw', import: 'default', eager: true });

export const LANGUAGE_NAMES: Record<SourceLanguage, string> = { python: 'Python', java: 'Java', cpp: 'C++' };
export const FILE_NAMES: Record<SourceLanguage, string> = { python: 'main.py', java: 'Main.java', cpp: 'main.cpp' };

/** A checkout on Windows may have changed the line ends. */
const textOf = (id: Problem, name: string) =>
  (FILES[`./${problemOf(id).kind}/programs/${id}/${name}`] ?? '').replaceAll('\r\n', '\n');

/** A square map has no `m` to read. */
const squared = (starter: string) => starter.replace(/, m( = in\.nextInt\(\))?| >> m/g, '').replace(/\bm\b/g, 'n');

export function starterOf(edition: Problem, language: SourceLanguage): string {
  const { id, squareEditions } = problemOf(edition);
  const starter = textOf(id, FILE_NAMES[language]);
  return squareEditions?.includes(edition) ? squared(starter) : starter;
}

export const buggyProgramOf = (problem: Problem) => textOf(problem, 'bug.py');
