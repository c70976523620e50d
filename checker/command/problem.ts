// Which problem a program solves.
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Problem } from '../../common/engine';
import { CannotRun } from './cannot-run';
import type { Options } from './options';
import type { Words } from './words/en';

const numbered = (id: string) => new RegExp(`(?<!\\d)0*${id}(?!\\d)`);

/** What names each problem in a path or a source. Codetree's edition goes by its title. */
const SIGNS: Record<Problem, RegExp> = {
  14499: numbered('14499'),
  23288: numbered('23288'),
  2116: numbered('2116'),
  codetree: /정육면체.?한.?번.?더/,
};
const PROBLEMS = Object.keys(SIGNS) as Problem[];
const IDS = PROBLEMS.join(', ');

const problemNamed = (name: string) => PROBLEMS.find((id) => id === name.trim().toLowerCase());

/** Undefined where a text names none, or several. */
function problemIn(text: string): Problem | undefined {
  const named = PROBLEMS.filter((id) => SIGNS[id].test(text.normalize()));
  return named.length === 1 ? named[0] : undefined;
}

async function ask(words: Words, stop: AbortSignal): Promise<Problem | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const prompt = () => process.stderr.write(`${words.whichProblem(IDS)} `);
  stop.addEventListener('abort', () => terminal.close());
  prompt();
  for await (const line of terminal) {
    const problem = problemNamed(line);
    if (problem) {
      terminal.close();
      return problem;
    }
    prompt();
  }
  stop.throwIfAborted();
  return undefined;
}

/** The nearest clue counts: the command, the file's name and folder, its source, then the folders above. */
export async function chooseProblem(
  options: Options,
  source: string,
  words: Words,
  stop: AbortSignal,
): Promise<Problem> {
  const { problem: given, file, command } = options;
  const path = resolve(file ?? '.').split(/[\\/]/);
  const [name = '', ownFolder = '', ...outerFolders] = path.reverse();
  const texts = [command.join(' '), name, ownFolder, source, ...outerFolders];
  let problem = given === undefined ? texts.map(problemIn).find(Boolean) : problemNamed(given);
  if (!problem && process.stdin.isTTY) problem = await ask(words, stop);
  if (!problem) throw new CannotRun(({ needsProblem }) => needsProblem(IDS));
  return problem;
}
