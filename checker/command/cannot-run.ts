import type { Words } from './words/en';

/** The program could not be run at all. The command says why, and exits with 2. */
export class CannotRun extends Error {
  constructor(
    readonly say: (words: Words) => string,
    /** What a compiler printed. */
    readonly detail = '',
  ) {
    super();
  }
}
