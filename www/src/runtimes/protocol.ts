import type { Execution } from '../../../checker/judge/program';
import type { PythonFiles } from './download';

export interface RunRequest {
  kind: 'run';
  source: string;
  input: string;
  traceRequest: string;
}

export type Request = { kind: 'load'; files: PythonFiles } | RunRequest;

export type Printed = Pick<Execution, 'output' | 'stderr'>;

/** `printed` comes while a program runs, so that something is left of one that has to be stopped. */
export type Reply =
  | { kind: 'ready' }
  | { kind: 'printed'; printed: Printed }
  | { kind: 'ended'; execution: Execution }
  | { kind: 'broken'; message: string };
