// A draft that has been read.
import { type ReadResult, read, type Summary } from '../../../checker/engine';
import { textOf } from '../../../checker/links/page-state';
import { problemOf } from '../problems';
import type { Descriptor } from '../problems/descriptor';
import type { Draft } from './drafts';

export type Opened = ReadResult & {
  draft: Draft;
  text: string;
  /** The case that was read: the draft's, or the first while the draft's is missing. */
  case: number;
  summary: Summary | undefined;
  /** The problem that the text is for. While it cannot be read, the one it was written under. */
  problem: Descriptor;
};

/** The caller frees the run. */
export function open(draft: Draft, under: Descriptor): Opened {
  const text = textOf(draft.input) ?? '';
  const wanted = read(text, draft.case);
  const isMissing = wanted.error?.fault.kind === 'noSuchCase';
  const outcome = isMissing ? read(text) : wanted;
  const summary = outcome.run?.summary();
  const problem = summary ? problemOf(summary.problem) : under;
  return { ...outcome, draft, text, case: isMissing ? 0 : draft.case, summary, problem };
}

/** A paste may hold several problems' cases, and a problem opens on its own. */
export function openUnder(draft: Draft, problem: Descriptor): Opened {
  const opened = open(draft, problem);
  const own = opened.summary?.reading.cases.findIndex((found) => problemOf(found.problem) === problem) ?? -1;
  if (opened.problem === problem || own < 0) return opened;
  opened.run?.free();
  return open({ ...draft, case: own }, problem);
}

export const skippedTitles = ({ error, summary }: Opened) => error?.titles ?? summary?.reading.titles ?? [];
