// Programs that are functions of their input, so that the judge can be tested with nothing to compile or start.
import { type Problem, withRun } from '../../../common/engine';
import type { Finding } from '../../../common/judge/finding';
import { reportOf } from '../../../common/report/report';
import { verdict as english } from '../../../common/words/en/verdict';
import { judge } from '../../judge/judge';
import type { Execution, Program } from '../../judge/program';

export const never = new AbortController().signal;

export const printing = (output: string): Execution => ({ ending: 'finished', output, stderr: '' });
export const ending = (how: Execution['ending'], output = ''): Execution => ({ ...printing(output), ending: how });

export const answerOf = (input: string) => withRun(input, (run) => run.answer()) ?? '';
export const stepsOf = (input: string) => withRun(input, (run) => run.summary().steps) ?? 0;
export const problemOf = (input: string) => withRun(input, (run) => run.summary().problem);

export function mistakenOn(input: string, id: string): Execution {
  const run = withRun(input, (right) => right.mistaken(id));
  const execution = run ? printing(run.answer()) : ending('crashed');
  run?.free();
  return execution;
}

export const programOf = (behave: (input: string) => Execution): Program => ({
  execute: async (input) => behave(input),
});

export const judged = (problem: Problem, behave: (input: string) => Execution, source = '') =>
  judge(programOf(behave), problem, { stop: never, source });

/** All that a finding's report says, on one line. */
export function said(finding: Finding, words = english): string {
  const { title, tally, parts } = reportOf(finding, { words, excerptLines: 5 });
  return [title, tally, ...parts.flatMap(({ text, code = [] }) => [text, ...code])].filter(Boolean).join(' ');
}

export const ruleStates = ({ rules }: Finding) => rules.map(({ state }) => state).join(' ');
