// Where a finding points the learner.
import type { Finding } from '.';

export type { Finding, JudgedCase } from '.';

/** The line to mend first. A wrong value comes before the crash that it leads to. */
export function faultyLineOf(finding: Finding): number | undefined {
  const { firstWrong, badIndex, missingReturnLine, heldInputLine, case: judged } = finding;
  const writtenBy = firstWrong?.kind === 'value' ? firstWrong.line : undefined;
  return badIndex?.line ?? missingReturnLine ?? writtenBy ?? judged?.error?.line ?? heldInputLine;
}

/** The rule to mend or to write next. */
export function nextRuleOf({ rules, firstWrong, isUnfinished }: Finding) {
  const first = (wanted: string) => rules.find(({ state }) => state === wanted)?.rule;
  return firstWrong?.rule ?? first('wrong') ?? (isUnfinished ? first('unseen') : undefined);
}
