// Measures every program in a folder, and prints the tables of docs/locating.md.
import { readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import '../../../common/tests/load-engine';
import { isFalse } from './grades';
import { afterSearch, byFix, type Mutant, mutantsOf, readOriginal } from './measure';
import { OWN_PROGRAMS, Runner } from './runs';

const SOURCE_FILE = /\.(py|java|c|cc|cpp|cxx)$/;

interface Options {
  folder: string | undefined;
  /** For each program. */
  mutants: number;
  cache: string | undefined;
  /** Also prints each mutant that does not get its step, or is told something false. */
  list: boolean;
  /** Grades only one mutant in so many, after the search for its fix. 0 searches for none. */
  fixes: number;
}

function share<T>(items: T[], is: (item: T) => boolean): string {
  return items.length > 0 ? `${((100 * items.filter(is).length) / items.length).toFixed(1)}%` : '-';
}

function row(all: Mutant[]) {
  const inValues = all.map(({ grades }) => grades).filter(({ fault }) => fault === 'value');
  return {
    mutants: all.length,
    fixed: share(
      all.filter(({ isFixed }) => isFixed !== undefined),
      ({ isFixed }) => !!isFixed,
    ),
    'right step and variable': share(inValues, ({ variable }) => variable === 'right'),
    'right line': share(inValues, ({ line }) => line === 'right'),
    'any part false': share(all, ({ grades }) => isFalse(grades)),
  };
}

function printTable(title: string, mutants: Mutant[], groupOf: (mutant: Mutant) => string): void {
  const groups = [...new Set(mutants.map(groupOf))].sort();
  const rowOf = (group: string) => row(mutants.filter((own) => groupOf(own) === group));
  console.log(`\n${title}`);
  console.table(Object.fromEntries(groups.map((group) => [group, rowOf(group)])));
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

export async function benchLocator({ folder, mutants: count, cache, list, fixes }: Options): Promise<void> {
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
    const mutants: Mutant[] = [];
    // Each program begins elsewhere in the round of slips, so that a small sample has every kind.
    for (const [place, mutant] of (await mutantsOf(original, count, runner)).entries()) {
      if (fixes === 0) mutants.push(mutant);
      else if ((place + original.source.length) % fixes === 0) mutants.push(await afterSearch(mutant, runner));
    }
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
  const proved = fixes === 0 ? all.map((own) => byFix(own)) : [];
  printTable('With its original as the fix', proved, ({ original }) => extname(original.path));
  await runner.end();
}
