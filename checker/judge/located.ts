// The locator's result in the form that a finding holds, until the locator gives it itself.
import type { Direction, Problem } from '../engine';
import type { Match, OwnState, Quantity } from '../locator';

export type Rule = 'move' | 'roll' | 'copy' | 'print' | 'turn' | 'score' | 'opposite' | 'tower' | 'side' | 'best';

export type FirstWrong = { step: number; tower?: number | undefined; rule?: Rule | undefined } & (
  | {
      kind: 'value';
      variable: string;
      observed: Quantity;
      found: string;
      expected: string;
      headings?: { found: Direction | undefined; expected: Direction } | undefined;
      line?: number | undefined;
      isUnchanged: boolean;
      outputLine?: number | undefined;
    }
  | { kind: 'output' | 'stopped' | 'untried' | 'shorter' }
);

export interface Located {
  rules: { rule: Rule; state: 'right' | 'wrong' | 'unseen' }[];
  firstWrong?: FirstWrong | undefined;
  isUnfinished: boolean;
  matches: Match[];
  states: OwnState[];
  mistakes: string[];
  ruledOut: string[];
  unreadableTrace?: string | undefined;
}

export function rulesOf(problem: Problem): Rule[] {
  if (problem === '2116') return ['opposite', 'tower', 'side', 'best'];
  return problem === '14499' ? ['move', 'roll', 'copy', 'print'] : ['move', 'roll', 'turn', 'score'];
}

export function withRules<T extends object>(problem: Problem, found: T): Omit<T, keyof Located> & Located {
  const rules = rulesOf(problem).map((rule) => ({ rule, state: 'unseen' }));
  return { rules, isUnfinished: false, mistakes: [], ruledOut: [], ...found } as unknown as T & Located;
}
