// Reads what a self-checking file printed. docs/java.md has the format.
import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { isProblem, type Problem } from '../../../common/engine';
import { type FinishedRun, findingOfRuns, loadJudge, locate } from '../../../common/judge';
import type { Finding } from '../../../common/judge/finding';
import type { Execution } from '../../judge/program';
import { type Stepping, steppingOf } from '../../judge/record';
import { factsOf } from '../../judge/source-facts';
import { withOutline } from '../../syntax/outline';
import { inOwnNames, withOwnNames } from '../source';
import { casesOf } from './cases';
import { outlineFor } from './file';
import { hashOf, hashOfSource, type Label } from './label';

const VERSION = '1';
const START = /dice-result:(\d+):/g;
const BODY = /^(\d+):([0-9a-f]+):([\w+/=]*)(:dice-end)?/;
/** In `DiceCheck$CheckedProgram$Main.dice is null`, the learner knows only `Main.dice`. */
const NESTING = 'DiceCheck$CheckedProgram$';

interface Entry {
  case: number;
  /** The lines that opened a file. */
  passed?: number[];
  failed?: Execution;
  traced?: Execution;
  record?: string;
}

export interface CheckResult {
  label: Label;
  failing: { case: number; execution: Execution } | undefined;
  entries: Entry[];
}

/** `none`: the text holds no result. `otherVersion`: the file was made by another release of the page. */
export type Unreadable = 'none' | 'cut' | 'damaged' | 'otherVersion';

export type Rejection = { fault: Unreadable | 'otherCode' } | { fault: 'otherProblem'; problem: Problem };

/** Of several results, as in a console that is never cleared, the last is read. */
export function readResult(pasted: string): CheckResult | { fault: Unreadable } {
  const text = pasted.replace(/\s+/g, '');
  const start = [...text.matchAll(START)].at(-1);
  if (!start) return { fault: /[\w+/=]:dice-end/.test(text) ? 'cut' : 'none' };
  if (start[1] !== VERSION) return { fault: 'otherVersion' };
  const [, length, checksum, packed = '', end] = BODY.exec(text.slice(start.index + start[0].length)) ?? [];
  if (!length || packed.length < Number(length)) return { fault: 'cut' };
  // Text that follows a result whose end is lost runs on into it.
  if (hashOf(packed.slice(0, Number(length))) !== checksum) return { fault: end ? 'damaged' : 'cut' };
  try {
    const json = strFromU8(unzlibSync(strToU8(atob(packed.slice(0, Number(length))), true)));
    const [{ label, failing, execution }, entries] = JSON.parse(json.replaceAll(NESTING, ''));
    return { label: JSON.parse(label), failing: execution && { case: failing, execution }, entries };
  } catch {
    return { fault: 'damaged' };
  }
}

/** The finding of a result, if that is a result of this program on this problem. */
export async function findingOfResult(pasted: string, problem: Problem, source: string): Promise<Finding | Rejection> {
  const result = readResult(pasted);
  if ('fault' in result) return result;
  const { label, failing, entries } = result;
  if (label.problem !== problem && isProblem(label.problem)) return { fault: 'otherProblem', problem: label.problem };
  if (label.source !== hashOfSource(source)) return { fault: 'otherCode' };
  await loadJudge();
  const cases = casesOf(problem);
  if (label.cases !== cases.hash) return { fault: 'otherVersion' };

  const runOf = (index: number, execution: Execution): FinishedRun => ({
    input: cases.all[index]?.input ?? '',
    execution: inOwnNames(execution),
  });
  const tests = cases.tests.map(({ expected }, index): Execution | undefined => {
    const { passed, failed } = entries.find((entry) => entry.case === index && !entry.traced) ?? {};
    if (passed) return { ending: 'finished', output: expected, stderr: '', readInput: true, fileLines: passed };
    return failed && inOwnNames(failed);
  });
  const traces = entries.flatMap(({ case: index, traced }) => (traced ? [{ index, traced }] : []));
  const trace = traces.find(({ index }) => index === failing?.case)?.traced.trace;
  return findingOfRuns({
    problem,
    tests,
    failing: failing && runOf(failing.case, { ...failing.execution, trace }),
    probes: traces.filter(({ index }) => index !== failing?.case).map(({ index, traced }) => runOf(index, traced)),
    untraced: label.untraced,
    source: factsOf(source),
  });
}

/** The record in a result that has given `finding`: of its failing case or, after a pass, of the first probe. */
export function steppingOfResult(pasted: string, source: string, finding: Finding): Stepping | undefined {
  const result = readResult(pasted);
  const outline = outlineFor(source);
  if ('fault' in result || result.label.outline !== hashOf(outline)) return undefined;
  const cases = casesOf(finding.problem).all;
  const recorded = result.entries.find(({ record }) => record);
  const input = recorded && cases[recorded.case]?.input;
  const record = withOutline(withOwnNames(recorded?.record ?? ''), outline);
  if (finding.case) return input === finding.case.input ? steppingOf(record, input, finding) : undefined;
  const [shown, ...probes] = result.entries.flatMap(({ case: index, traced }) =>
    traced ? { ...inOwnNames(traced), input: cases[index]?.input ?? '', finished: traced.ending === 'finished' } : [],
  );
  return shown && shown.input === input ? steppingOf(record, input, locate(shown, probes)) : undefined;
}
