// The search for a fix of a program that has failed in the page.
import { findFix } from '../../../../../checker/fix/search';
import type { Fixable } from '../../../../../checker/fix/workshop';
import { stepThrough, withConditions } from '../../../../../checker/judge/record';
import { readOn, withFix } from '../../../../../checker/judge/runs';
import type { Finding } from '../../../../../common/judge/finding';

/** The fix, with the finding and the record as it shows them, and the fixed program's own states on that case. */
export async function provedResult(program: Fixable, source: string, finding: Finding, stop: AbortSignal) {
  const workshop = await program.workshop?.();
  const found = workshop && (await findFix(workshop, source, finding, stop));
  if (!found) return undefined;
  const input = finding.case?.input ?? '';
  const proved = await withFix(finding, program, found.program, stop);
  const stepping = await stepThrough(program, proved, input, stop);
  const fixed = found.program.isTraceable ? await readOn(found.program, finding.problem, input, stop) : undefined;
  return { finding: withConditions(proved, stepping), stepping, fix: { ...found.fix, states: fixed?.states } };
}
