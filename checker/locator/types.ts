// What the locator finds, and what it needs of a program.
export type {
  FirstWrong,
  Located,
  LocatedInOutput,
  Match,
  OwnState,
  Quantity,
  Role,
  WrongValue,
} from './generated/dice_locator';

export interface Ran {
  output: string;
  /** Standard error, which may hold prints too. */
  errors: string;
  /** It ended by itself, without an error. */
  finished: boolean;
  /** What `trace` in tracer.py returned. */
  trace?: string | undefined;
}

export interface Runner {
  run(input: string): Promise<Ran>;
  /** Runs the program under tracer.py, which is handed `request` as it is. */
  trace?: ((input: string, request: string) => Promise<Ran>) | undefined;
}

export type PrintLanguage = 'python' | 'java' | 'cpp';
