// What the judge needs of a program. The page provides it with Pyodide, and the command with processes.

/** The longest right output in a test set is 2 kB. */
export const MOST_OUTPUT_BYTES = 1 << 20;

export interface ProgramError {
  name: string;
  message: string;
  line?: number | undefined;
}

/** `beyondHost`: the program asked more than this Python can give, which is no fault of the program. */
export type Ending = 'finished' | 'crashed' | 'interrupted' | 'flooded' | 'unrunnable' | 'beyondHost';

export interface Execution {
  ending: Ending;
  output: string;
  stderr: string;
  error?: ProgramError | undefined;
  /** Undefined where that cannot be known. */
  readInput?: boolean | undefined;
  /** Lines that open a file, which a judge would not have. */
  fileLines?: number[] | undefined;
  /** What the tracer gathered, where that was asked for. */
  trace?: string | undefined;
}

export interface Program {
  /** Work that must not count against the time limit. It is awaited before each run. */
  prepare?(stop: AbortSignal): Promise<void>;
  /** Ends as `interrupted` when `interrupt` fires. */
  execute(input: string, interrupt: AbortSignal, traceRequest?: string): Promise<Execution>;
  /** Whether `execute` heeds a `traceRequest`. */
  isTraceable?: boolean;
}

/** Blogs indent with non-breaking spaces and leave invisible marks, which compilers refuse. */
export const withPlainSpaces = (source: string) =>
  source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ').replace(/[\u200b-\u200d\u2060\ufeff]/g, '');
