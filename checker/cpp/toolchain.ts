// What checking C++ needs of a compiler. The command has the learner's own, and the page has clang in WebAssembly.
import type { Execution } from '../judge/program';

/** The helpers have these three names written in them. */
export const CASE_FILE = 'input.txt';
export const REPORT_FILE = 'trace.txt';
export const REQUEST_VARIABLE = 'DICE_TRACE';

/** With a `request`, the tracer's report comes back as the `trace`. */
export type Executable = (input: string, interrupt: AbortSignal, request?: string) => Promise<Execution>;

/** The compiler's messages, where it has refused the source. */
export type Compiled = Executable | string;

export interface Toolchain {
  compile(source: string, stop: AbortSignal): Promise<Compiled>;
  /** As C++, together with the tracer. */
  compileTraced(source: string, stop: AbortSignal): Promise<Compiled>;
  /** Empty where it fails. */
  preprocess(source: string, stop: AbortSignal): Promise<string>;
}

export const wasCut = ({ trace }: Execution) => !!trace?.endsWith('cut\n');

/** What a program has printed by the time that it crashes or is stopped depends on its buffers. */
export function behaveAlike(plain: Execution, traced: Execution): boolean {
  const isEndless = plain.ending === 'interrupted' || plain.ending === 'flooded';
  if (wasCut(traced)) return isEndless;
  return traced.ending === plain.ending && (plain.ending !== 'finished' || traced.output === plain.output);
}
