export interface PythonError {
  name: string;
  message: string;
  line: number | null;
}

export type Request = { kind: 'load'; folder: string } | { kind: 'run'; code: string; input: string };

/** After `fatal` or `flooded` the worker cannot be used again. */
export type Reply =
  | { kind: 'ready' }
  | { kind: 'finished'; output: string }
  | { kind: 'raised' | 'fatal'; error: PythonError }
  | { kind: 'flooded' };
