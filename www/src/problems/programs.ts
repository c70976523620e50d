// Our own programs: starter code that only reads the input, and a short program with one fault.
import type { Problem } from '../../../common/engine';
import type { SourceLanguage } from '../../../common/source-language';
import { problemOf } from '.';

const FILES = import.meta.glob<string>('./*/programs/*/*', { query: '?raw', import: 'default', eager: true });

export const LANGUAGE_NAMES: Record<SourceLanguage, string> = { python: 'Python', java: 'Java', cpp: 'C++' };
export const FILE_NAMES: Record<SourceLanguage, string> = { python: 'main.py', java: 'Main.java', cpp: 'main.cpp' };

/** A checkout on Windows may have changed the line ends. */
const textOf = (edition: Problem, name: string) =>
  (FILES[`./${problemOf(edition).kind}/programs/${edition}/${name}`] ?? '').replaceAll('\r\n', '\n');

export const starterOf = (edition: Problem, language: SourceLanguage) => textOf(edition, FILE_NAMES[language]);

export const buggyProgramOf = (problem: Problem) => textOf(problem, 'bug.py');
