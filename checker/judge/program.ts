// What the judge needs of a program. The page provides it with workers, and the command with processes.

/** The longest right output in a test set is 2 kB. */
export const MOST_OUTPUT_BYTES = 1 << 20;

export interface ProgramError {
  name: string;
  message: string;
  line?: number | undefined;
}

/** `beyondHost`: the program asked more than the browser can give, which is no fault of the program. */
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

/** Why a program has no traced copy: the grammar cannot read it, the copy does not compile, or it behaves otherwise. */
export type Untraced = 'unparsed' | 'uncompiled' | 'differs';

/** `array` is as the program writes it, such as `dice` or `board[nx]`. */
export interface BadIndex {
  line: number;
  array: string;
  index: number;
  size: number;
  isWrite: boolean;
}

/** `isContainer`: the missing item is a vector or the like, not a plain number. */
export type StrayIndex = BadIndex & { isContainer: boolean };

/** What a closer look at one failing run shows. */
export interface Examination {
  untraced?: Untraced | undefined;
  /** A write outside an array, or a read outside one that crashes or changes the output. */
  badIndex?: BadIndex | undefined;
  /** The first line of a function that ends without returning its value. */
  missingReturnLine?: number | undefined;
  /** For a crash whose error has no line. */
  crashLine?: number | undefined;
}

export interface Program {
  /** Work that must not count against the time limit. It is awaited before each run. */
  prepare?(stop: AbortSignal): Promise<void>;
  /** The same, before a traced run that follows no `examine`. */
  prepareTracer?(stop: AbortSignal): Promise<void>;
  /** Ends as `interrupted` when `interrupt` fires. */
  execute(input: string, interrupt: AbortSignal, traceRequest?: string): Promise<Execution>;
  /** Whether `execute` heeds a `traceRequest`. */
  isTraceable?: boolean;
  /** Read after the runs. */
  untraced?: Untraced | undefined;
  /** Called once, on the failing case, before any traced run. It limits its own time. */
  examine?(input: string, execution: Execution, stop: AbortSignal): Promise<Examination>;
  /** Where the language does not check indexes: those that leave their arrays on this input. It limits its own time. */
  strayIndexes?(input: string, stop: AbortSignal): Promise<StrayIndex[]>;
  /** Ends what it keeps running between cases. */
  close?(): Promise<void>;
}

/** Blogs indent with non-breaking spaces and leave invisible marks, which compilers refuse. */
export const withPlainSpaces = (source: string) =>
  source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ').replace(/[\u200b-\u200d\u2060\ufeff]/g, '');
