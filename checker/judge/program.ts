// What the judge needs of a program. The page provides it with workers, and the command with processes.
import type { BadIndex, Examination, Execution, NoLine } from '../../common/judge';

export type { BadIndex, Examination, Execution, NoLine, ProgramError } from '../../common/judge';

/** The longest right output in a test set is 2 kB. */
export const MOST_OUTPUT_BYTES = 1 << 20;

export interface Program {
  /** Work that must not count against the time limit. It is awaited before each run. */
  prepare?(stop: AbortSignal): Promise<void>;
  /** The same, before a traced run that follows no `examine`. */
  prepareTracer?(stop: AbortSignal): Promise<unknown>;
  /** Ends as `interrupted` when `interrupt` fires. */
  execute(input: string, interrupt: AbortSignal, traceRequest?: string): Promise<Execution>;
  /** Whether `execute` heeds a `traceRequest`. */
  isTraceable?: boolean;
  /** Read after the runs. */
  untraced?: NoLine | undefined;
  /** Called once, on the failing case, before any traced run. It limits its own time. */
  examine?(input: string, execution: Execution, stop: AbortSignal): Promise<Examination>;
  /** Where the language does not check indexes: those that leave their arrays on this input. It limits its own time. */
  strayIndexes?(input: string, stop: AbortSignal): Promise<BadIndex[]>;
}

/** Blogs indent with non-breaking spaces and leave invisible marks, which compilers refuse. */
export const withPlainSpaces = (source: string) =>
  source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ').replace(/[\u200b-\u200d\u2060\ufeff]/g, '');
