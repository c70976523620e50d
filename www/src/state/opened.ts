// A draft that has been read.
import { isEngineFault, type ReadError, type Run, read, type Summary } from '../../../common/engine';
import { textOf } from '../../../common/links/page-state';
import { problemOf } from '../problems';
import type { Descriptor } from '../problems/descriptor';
import type { Draft } from './drafts';
import { withLineFeeds } from './typing';

export interface Opened {
  draft: Draft;
  text: string;
  /** The case that was read: the draft's, or the first while the draft's is missing. */
  case: number;
  /** The problem that the text is for. Where that cannot be told, the one it was written under. */
  problem: Descriptor;
  run?: Run | undefined;
  summary?: Summary | undefined;
  /** Without a run, one of these three says why. */
  error?: ReadError | undefined;
  otherProblem?: Descriptor | undefined;
  hasEngineFault?: boolean | undefined;
}

/** The caller frees the run. */
export function open(draft: Draft, under: Descriptor): Opened {
  const text = textOf(draft.input) ?? '';
  try {
    const wanted = read(text, draft.case);
    const isMissing = wanted.error?.fault.kind === 'noSuchCase';
    const result = isMissing ? read(text) : wanted;
    const summary = result.run?.summary();
    const edition = summary?.problem ?? result.error?.problem;
    const problem = edition ? problemOf(edition) : under;
    return { ...result, draft, text, case: isMissing ? 0 : draft.case, summary, problem };
  } catch (thrown) {
    if (!isEngineFault(thrown)) throw thrown;
    return { draft, text, case: draft.case, problem: under, hasEngineFault: true };
  }
}

const casesOf = ({ summary }: Opened) => summary?.reading.cases ?? [];

function withCase(opened: Opened, chosen: number, under: Descriptor): Opened {
  if (chosen === opened.case) return opened;
  opened.run?.free();
  return open({ ...opened.draft, case: chosen }, under);
}

function withoutRun({ draft, text, case: chosen, run }: Opened, problem: Descriptor): Opened {
  run?.free();
  return { draft, text, case: chosen, problem };
}

/** What is wrong with the lines from `first` up to `end`, which keep their numbers. */
function errorIn(text: string, first: number, end: number | undefined): ReadError | undefined {
  const lines = withLineFeeds(text).split('\n', end && end - 1);
  const alone = lines.fill('', 0, first - 1).join('\n');
  if (!/\d/.test(alone)) return undefined;
  const { run, error } = read(alone);
  run?.free();
  return error;
}

/** The second of three cases, half retyped, is no case to the reader, and the third would take its number. */
function withCaseAt(opened: Opened, line: number, under: Descriptor): Opened {
  const cases = casesOf(opened);
  const next = cases.findIndex((found) => found.line >= line);
  const error = cases[next]?.line === line ? undefined : errorIn(opened.text, line, cases[next]?.line);
  if (error) return { ...withoutRun(opened, under), error };
  return withCase(opened, next < 0 ? cases.length - 1 : next, under);
}

/** A paste may hold several problems' cases, and a problem opens on its own. */
function withCaseOf(opened: Opened, problem: Descriptor): Opened {
  const own = casesOf(opened).findIndex((found) => problemOf(found.problem) === problem);
  return opened.problem === problem || own < 0 ? opened : withCase(opened, own, problem);
}

/** Opens a draft without leaving its problem, or the case that is being corrected. */
export function openUnder(draft: Draft, problem: Descriptor): Opened {
  const any = open(draft, problem);
  if (!any.run) return { ...any, problem };
  const opened = draft.caseLine ? withCaseAt(any, draft.caseLine, problem) : withCaseOf(any, problem);
  return opened.problem === problem ? opened : { ...withoutRun(opened, problem), otherProblem: opened.problem };
}

/** The line on which the case on screen begins, where the text has several. */
export function caseLineOf(opened: Opened): number | undefined {
  const cases = casesOf(opened);
  if (!opened.run) return opened.draft.caseLine;
  return cases.length > 1 ? cases[opened.case]?.line : undefined;
}

export const skippedTitles = ({ error, summary }: Opened) => error?.titles ?? summary?.reading.titles ?? [];
