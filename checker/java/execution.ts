import type { Execution } from '../judge/program';
import { withOwnNames } from './source';

/** What Run.java reports, with the names that the learner wrote. */
export function inOwnNames(execution: Execution): Execution {
  const { stderr, error, trace } = execution;
  return {
    ...execution,
    stderr: withOwnNames(stderr),
    error: error && { ...error, name: withOwnNames(error.name), message: withOwnNames(error.message) },
    trace: trace && withOwnNames(trace),
  };
}
