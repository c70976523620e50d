// What the page and its workers say to each other. A worker answers one request at a time.
import type { Execution } from '../../../checker/judge/program';

/** A runtime's downloaded files, by name. */
export type Files = Record<string, ArrayBuffer>;

/** A worker's functions. Each takes one value that can be posted, and gives one. */
export type Methods = Record<string, (argument: never) => unknown>;

export interface Request {
  method: string;
  argument: unknown;
}

export type Printed = Pick<Execution, 'output' | 'stderr'>;

/** `printed` comes while a program runs, so that something is left of one that has to be stopped. */
export type Reply =
  { kind: 'printed'; printed: Printed } | { kind: 'answer'; answer: unknown } | { kind: 'broken'; message: string };

/** Each browser words it its own way. */
export const STACK_OVERFLOW = /call stack|recursion/i;

/** What clang calls the program in its messages. */
export const SOURCE_FILE = 'main.cpp';
/** A judge's memory limit. */
export const MOST_MEMORY_BYTES = 512 << 20;
