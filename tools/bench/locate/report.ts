// Measures every program in a folder, and prints the tables of docs/locating.md.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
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
  const part = (name: 'step' | 'variable' | 'line' | 'rules') =>
    (['right', 'false', 'not given'] as const).map((grade) => share(all, (own) => own[name] === grade)).join(' ');
  const parts = { step: part('step'), variable: part('variable'), line: part('line'), rules: part('rules') };
  return { mutants: all.length, ...parts, 'any false': share(all, isFalse) };
}

function printTable(title: string, mutants: Mutant[], groupOf: (mutant: Mutant) => string): void {
  const groups = [...new Set(mutants.map(groupOf))].sort();
  const gradesOf = (group: string) => mutants.filter((own) => groupOf(own) === group).map((own) => own.grades);
  console.log(`\n${title}: right, false, not given`);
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
    const mutants = typeof original === 'string' ? [] : await mutantsOf(original, count, runner);
    const exact = mutants.filter(({ grades }) => grades.step === 'right').length;
    console.log(
      typeof original === 'string'
        ? `${name}: left out, as ${original}`
        : `${name}: ${exact} of ${mutants.length} at the step`,
    );
    const shortfalls = mutants.filter(
      ({ grades }) => isFalse(grades) || (grades.fault === 'value' && grades.variable !== 'right'),
    );
    if (list) for (const mutant of shortfalls) console.log(describe(mutant));

    all.push(...mutants);
  }
  const inValues = all.filter(({ grades }) => grades.fault === 'value');
  printTable('By what goes wrong', all, ({ grades }) => grades.fault);
  printTable('All', all, () => 'all');
  printTable('Where a variable goes wrong, by problem', inValues, ({ original }) => original.problem);
  printTable('Where a variable goes wrong, by change', inValues, ({ mutation }) => mutation.kind);
  const lined = inValues.filter(({ grades }) => grades.line !== 'not given');
  console.log(`Of the lines named, ${share(lined, ({ grades }) => grades.isMutatedLine)} are a line that was changed,`);
  console.log(`and ${share(lined, ({ grades }) => grades.line === 'unchecked')} cannot be checked.`);
  await runner.end();
}
