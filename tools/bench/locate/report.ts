// Measures every program in a folder, and prints the tables of docs/locating.md.
import { readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import '../../../common/tests/load-engine';
import { type Grades, isFalse } from './grades';
import { type Mutant, mutantsOf, readOriginal } from './measure';
import { Runner } from './runs';

const OWN_PROGRAMS = 'checker/tests/locator/programs';
const SOURCE_FILE = /\.(py|java|c|cc|cpp|cxx)$/;

interface Options {
  folder: string | undefined;
  /** For each program. */
  mutants: number;
  cache: string | undefined;
  /** Also prints each mutant that does not get its step, or is told something false. */
  list: boolean;
}

function share<T>(items: T[], is: (item: T) => boolean): string {
  return items.length > 0 ? `${((100 * items.filter(is).length) / items.length).toFixed(1)}%` : '-';
}

function row(all: Grades[]) {
  const inValues = all.filter(({ fault }) => fault === 'value');
  return {
    mutants: all.length,
    'right step and variable': share(inValues, ({ variable }) => variable === 'right'),
    'right line': share(inValues, ({ line }) => line === 'right'),
    'any part false': share(all, isFalse),
  };
}

function printTable(title: string, mutants: Mutant[], groupOf: (mutant: Mutant) => string): void {
  const groups = [...new Set(mutants.map(groupOf))].sort();
  const gradesOf = (group: string) => mutants.filter((own) => groupOf(own) === group).map((own) => own.grades);
  console.log(`\n${title}`);
  console.table(Object.fromEntries(groups.map((group) => [group, row(gradesOf(group))])));
}

function describe({ original, mutation, truth, located, grades }: Mutant): string {
  const lines = original.source.split('\n');
  const edits = [...mutation.edits]
    .slice(0, 2)
    .map(([index, text]) => `  ${index + 1}: ${lines[index]?.trim()}  →  ${text.trim()}`);
  const differences = truth.departures[0]?.differences.map(({ path, quantity }) => `${path}=${quantity}`);
  return [
    `${isFalse(grades) ? 'FALSE' : 'NO STEP'} ${basename(original.path)} ${Object.values(grades).join(', ')}`,
    ...edits,
    `  true: step ${truth.departures[0]?.step}, ${[...new Set(differences)].slice(0, 6).join(', ')}`,
    `  said: ${JSON.stringify(located.firstWrong)} ${located.rules.map(({ rule, state }) => `${rule}:${state}`).join(' ')}`,
    `  read: ${located.matches.map(({ role, variables }) => `${role} ${variables.join(' ')}`).join('; ')}`,
  ].join('\n');
}

export async function benchLocator({ folder, mutants: count, cache, list }: Options): Promise<void> {
  const runner = new Runner(cache);
  const root = folder ?? OWN_PROGRAMS;
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => SOURCE_FILE.test(name));
  const all: Mutant[] = [];
  for (const name of names.sort()) {
    const original = await readOriginal(join(root, name), runner);
    if (typeof original === 'string') {
      console.log(`${name}: left out, as ${original}`);
      continue;
    }
    const mutants = await mutantsOf(original, count, runner);
    console.log(
      `${name}: ${mutants.filter(({ grades }) => grades.step === 'right').length} of ${mutants.length} at the step`,
    );
    const shortfalls = mutants.filter(
      ({ grades }) => isFalse(grades) || (grades.fault === 'value' && grades.variable !== 'right'),
    );
    if (list) for (const mutant of shortfalls) console.log(describe(mutant));

    all.push(...mutants);
  }
  printTable('By change', all, ({ mutation }) => mutation.kind);
  printTable('By problem', all, ({ original }) => original.problem);
  printTable('By language', all, ({ original }) => extname(original.path));
  printTable('All', all, () => 'all');
  await runner.end();
}
