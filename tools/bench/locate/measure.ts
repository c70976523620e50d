// Makes one program's mutants, and grades the locator on each.
import { readFileSync } from 'node:fs';
import { withPlainSpaces } from '../../../checker/judge/program';
import type { Problem } from '../../../common/engine';
import { type Located, locate, locateByFix, type TracedRun } from '../../../common/judge';
import { fixOf } from './fixes';
import { type Grades, grade, suspectRules, type Truth, unwritten } from './grades';
import { type Labelled, labelsOf } from './labels';
import { both, type Mutation, mutated, mutationsOf } from './mutations';
import { isRight, type Runner, type Runs } from './runs';
import { Comparison } from './truth';

const PROBLEMS: Problem[] = ['14499', '23288', 'codetree', '2116'];
/** Of a program's mutants, the share that have two faults. */
const PAIRS = 1 / 6;

export interface Original {
  path: string;
  source: string;
  problem: Problem;
  runs: Runs;
  labelled: Labelled;
}

export interface Mutant {
  original: Original;
  mutation: Mutation;
  /** The failing run, then the probes. */
  runs: TracedRun[];
  truth: Truth;
  located: Located;
  grades: Grades;
  isFixed?: boolean;
}

const onInputOf = ({ cases, probes }: Runs, run: TracedRun) =>
  [...cases, ...probes].find(({ input }) => input === run.input) ?? run;

/** The program, or why it cannot be used. */
export async function readOriginal(path: string, runner: Runner): Promise<Original | string> {
  const source = withPlainSpaces(readFileSync(path, 'utf8')).replaceAll('\r', '');
  const named = PROBLEMS.filter((problem) => path.includes(problem));
  for (const problem of named.length > 0 ? named : PROBLEMS) {
    const runs = await runner.runs(path, source, problem, true);
    if (!runs) return 'it does not compile, or cannot be traced';
    if (![...runs.cases, ...runs.probes].every(isRight)) continue;
    const labelled = labelsOf([...runs.cases, ...runs.probes]);
    return labelled ? { path, source, problem, runs, labelled } : 'its steps could not be labelled';
  }
  return 'it is not right';
}

/** Undefined where the mutant does not compile, or passes every case. `parts` are the mutants that it combines. */
async function measure(original: Original, mutation: Mutation, runner: Runner, parts: Mutant[] = []) {
  const { path, source, problem, labelled } = original;
  const runs = await runner.runs(path, mutated(source, mutation), problem);
  const failing = runs?.cases.at(-1);
  if (!runs || !failing || isRight(failing)) return undefined;
  const all = [failing, ...runs.probes];
  const compared = (run: TracedRun, own = labelled) => new Comparison(own, onInputOf(original.runs, run), run);
  const comparisons = all.map((run) => compared(run));
  // A rule that is not written yet is no fault, so the first wrong step is among the others.
  const missing = unwritten(labelled, comparisons);
  const written = new Map([...labelled.labels].filter(([, { quantity }]) => !missing.includes(quantity)));
  const [{ departures, departuresInTurn }] = comparisons as [Comparison];
  const others = missing.length > 0 ? compared(failing, { ...labelled, labels: written }).departures : [];
  const truth = {
    departures,
    departuresInTurn: [...departuresInTurn, ...others],
    suspects: [...suspectRules(comparisons), ...parts.flatMap((part) => part.truth.suspects)],
    isUnfinished: missing.length > 0,
  };
  const located = locate(failing, runs.probes);
  return { original, mutation, runs: all, truth, located, grades: grade(located, truth, mutation) };
}

/** The mutant with what a fix shows of it. Its original is one such fix. */
export function byFix(mutant: Mutant, fixed = mutant.original.runs): Mutant {
  const fixedRuns = mutant.runs.map((run) => onInputOf(fixed, run));
  const located = locateByFix(mutant.runs, fixedRuns);
  return { ...mutant, located, grades: grade(located, mutant.truth, mutant.mutation) };
}

/** The mutant with the finding that stands once the search for a fix has ended. */
export async function afterSearch(mutant: Mutant, runner: Runner): Promise<Mutant> {
  const { path, problem } = mutant.original;
  const source = mutated(mutant.original.source, mutant.mutation);
  const fix = await runner.kept(`fix ${source}`, () => fixOf(path, source, problem, runner));
  if (fix?.isRight === false) console.log(`NOT RIGHT, says the second solver:\n${fix.source}`);
  const fixed = fix && (await runner.runs(path, fix.source, problem, true));
  return { ...(fixed ? byFix(mutant, fixed) : mutant), isFixed: !!fix };
}

export async function mutantsOf(original: Original, count: number, runner: Runner): Promise<Mutant[]> {
  const singles: Mutant[] = [];
  const pairs: Mutant[] = [];
  for (const mutation of mutationsOf(original.source, original.path.endsWith('.py'))) {
    if (singles.length >= count * (1 - PAIRS)) break;
    const mutant = await measure(original, mutation, runner);
    if (mutant) singles.push(mutant);
  }
  const inSteps = singles.filter(({ truth }) => truth.departures.length > 0);
  for (const [place, first] of inSteps.entries()) {
    const second = inSteps[inSteps.length - 1 - place] ?? first;
    const mutation = both(first.mutation, second.mutation);
    if (!mutation || 2 * place >= inSteps.length || singles.length + pairs.length >= count) continue;
    const mutant = await measure(original, mutation, runner, [first, second]);
    if (mutant) pairs.push(mutant);
  }
  return [...singles, ...pairs];
}
