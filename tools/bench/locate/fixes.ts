// The search for a fix: on mutants of each right program in a folder, and on each wrong one as it is.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { languageOf } from '../../../checker/command/languages';
import { Workspace } from '../../../checker/command/workspace';
import { diffOf, isWorthSearching } from '../../../checker/fix/fix';
import { findFix } from '../../../checker/fix/search';
import type { Workshop } from '../../../checker/fix/workshop';
import { judge } from '../../../checker/judge/judge';
import { type Program, withPlainSpaces } from '../../../checker/judge/program';
import { withTimeLimit } from '../../../checker/judge/time-limit';
import { decode } from '../../../common/decode';
import '../../../common/tests/load-engine';
import { type Problem, randomInput } from '../../../common/engine';
import { both, type Mutation, mutated, mutationsOf } from './mutations';
import { Runner } from './runs';

const OWN_PROGRAMS = 'checker/tests/locator/programs';
/** These share no code with the engine, which the proof rests on. */
const SECOND_SOLVERS = { codetree: 'codetree-vector', 14499: '14499-list', 23288: '23288-list', 2116: '2116-values' };
const SECOND_CASES = 40;
const NEVER = new AbortController().signal;

const runner = new Runner();
const outcomes: { group: string; outcome: string; seconds: number }[] = [];

async function agreesWithSecondSolver(program: Program, problem: Problem): Promise<boolean> {
  const path = `${OWN_PROGRAMS}/${SECOND_SOLVERS[problem]}.py`;
  const solver = (await runner.program(path, readFileSync(path, 'utf8'))) as Program;
  for (let seed = 1; seed <= SECOND_CASES; seed++) {
    const [rows = 0, columns = 0] =
      problem === '2116' ? [] : [2 + (seed % 7), 2 + (seed % (problem === 'codetree' ? 7 : 5))];
    const input = randomInput({ problem, size: { rows, columns, steps: 3 * seed }, seed }) as string;
    const [own, second] = [await program.execute(input, NEVER), await solver.execute(input, NEVER)];
    if (own.output.trim().split(/\s+/).join() !== second.output.trim().split(/\s+/).join()) return false;
  }
  return true;
}

/** False where the source does not compile, or passes. */
async function measure(
  group: string,
  name: string,
  source: string,
  problem: Problem,
  workshop: Workshop,
  list: boolean,
) {
  const program = await workshop.programOf(source, NEVER);
  const finding = program && (await judge(program, problem, { stop: NEVER, source }));
  if (!finding?.case || finding.case.ending === 'unrunnable') return false;
  const start = performance.now();
  // Counted in work, so that a busy machine measures the same search.
  const search = (timeUp: AbortSignal) => findFix(workshop, source, finding, NEVER, timeUp);
  const found = isWorthSearching(finding) ? await withTimeLimit(20, NEVER, search) : undefined;
  const seconds = (performance.now() - start) / 1000;
  const missed = isWorthSearching(finding) ? 'missed' : 'not searched';
  const outcome = found ? ((await agreesWithSecondSolver(found.program, problem)) ? 'fixed' : 'NOT RIGHT') : missed;
  outcomes.push({ group: `${group}, ${extname(name.split(' ')[0] ?? '')}`, outcome, seconds });
  if (!list) return true;
  console.log(`${outcome}\t${seconds.toFixed(1)} s\t${name}`);
  for (const { sign, line, text } of diffOf(source, found?.fix.source ?? source)) {
    if (sign !== ' ') console.log(`    ${line} ${sign} ${text.trim()}`);
  }
  return true;
}

/** `count` mutants with one fault, and half as many with two. */
async function measureFile(path: string, count: number, list: boolean, workspace: Workspace): Promise<void> {
  const source = withPlainSpaces(decode(readFileSync(path))).replaceAll('\r', '');
  const problem = Object.keys(SECOND_SOLVERS).find((id) => path.includes(id)) as Problem;
  const program = await languageOf(path)({ path, source, workspace, stop: NEVER });
  const workshop = (await program.workshop?.()) as Workshop;
  const tried = (group: string, text: string, { kind, edits }: Mutation) => {
    const slips = [...edits].map(
      ([index, line]) => `${index + 1}: ${source.split('\n')[index]?.trim()} → ${line.trim()}`,
    );
    return measure(group, `${basename(path)} ${kind} ${slips.slice(0, 4).join(' | ')}`, text, problem, workshop, list);
  };
  if (!(await tried('left wrong', source, { kind: '', edits: new Map() }))) {
    // Each program begins elsewhere in the round of slips, so that a small sample has every kind.
    const mutations = [...mutationsOf(source, path.endsWith('.py'))].slice(source.length % 26);
    const faults: Mutation[] = [];
    for (const mutation of mutations) {
      if (faults.length < count && (await tried('one fault', mutated(source, mutation), mutation)))
        faults.push(mutation);
    }
    for (let index = 1; index < faults.length; index += 2) {
      const pair = both(faults[index - 1] as Mutation, faults[index] as Mutation);
      if (pair) await tried('two faults', mutated(source, pair), pair);
    }
  }
}

export async function benchFixes({
  folder = OWN_PROGRAMS,
  mutants,
  list,
}: {
  folder: string | undefined;
  mutants: number;
  list: boolean;
}) {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(extname).sort()) {
    const workspace = new Workspace();
    await measureFile(join(folder, name), mutants, list, workspace).catch((error) => console.error(name, error));
    await workspace.remove();
  }
  await runner.end();
  for (const group of new Set(outcomes.map((own) => own.group).sort())) {
    const all = outcomes.filter((own) => own.group === group);
    const those = (outcome: string) => all.filter((own) => own.outcome === outcome);
    const times = those('fixed')
      .map(({ seconds }) => seconds)
      .sort((a, b) => a - b);
    const rest = `${those('not searched').length} not searched, ${those('NOT RIGHT').length} not right`;
    console.log(
      `${group}: ${times.length} of ${all.length} fixed, median ${times[times.length >> 1]?.toFixed(1)} s; ${rest}`,
    );
  }
}
