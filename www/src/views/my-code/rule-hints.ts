// Where each rule is on the stage, and in the solutions that Solve teaches.
import type { Step } from '../../../../common/engine';
import type { Rule } from '../../../../common/judge';
import type { BeatKind } from '../../problems/beat';
import { linesOf } from '../../problems/solving/passages';
import type { Passage } from '../../problems/solving/solution';

interface RuleHint {
  /** The beats that act the rule out. */
  beats: BeatKind[];
  /** It shows only in the last step. */
  isAtEnd?: boolean;
  /** The same pattern finds the lines in all three languages. */
  passages: Passage[];
}

const STEPS = /DX.* = .*\n.*DY.* = .*/;
const ROLL: RuleHint = {
  beats: ['roll'],
  passages: [/roll\((?:dice:|int|array)[\s\S]*?north, bottom, east.*(?:\n *\})?/, /dice = roll\(/],
};

export const RULE_HINTS: Record<Step['kind'], Partial<Record<Rule, RuleHint>>> = {
  copying: {
    move: { beats: ['wall', 'roll'], passages: [STEPS, /nx.* = x \+ DX[\s\S]*?= (?:nx, )?ny/] },
    roll: ROLL,
    copy: { beats: ['copy'], passages: [/board\[x\]\[y\] == 0[\s\S]*?board\[x\]\[y\] = 0.*(?:\n *\})?/] },
    print: { beats: ['wall', 'print'], passages: [/if .*nx < .*\n.*continue/, /dice\[TOP\]/] },
  },
  scoring: {
    move: { beats: ['bounce', 'roll'], passages: [STEPS, /inside\(x \+ DX[\s\S]*?y \+= DY/] },
    roll: ROLL,
    turn: { beats: ['turn'], passages: [/EAST.* = .*0.*/, /dice\[BOTTOM\] > b[\s\S]*?d \+ 3/] },
    score: {
      beats: ['score'],
      passages: [/bfs\((?:int )?sx[\s\S]*?return size.*(?:\n *\})?/, /b = board\[x\].*\n.*\n.*/],
    },
  },
  stacking: {
    opposite: { beats: ['tip'], passages: [/OPPOSITE(?:\[\])? = /, /i = (?:die\.index|0;\n)[\s\S]*?OPPOSITE/] },
    tower: { beats: ['arrive', 'tip'], passages: [/top = first/, /die (?:in|:) dice[\s\S]*?OPPOSITE/] },
    side: { beats: ['face', 'add'], passages: [/side = (?:max|6;)[\s\S]*?total \+= side/] },
    best: { beats: ['add'], isAtEnd: true, passages: [/best = 0.*\n.*\n.*\n.*/, /max\(best, total\)/] },
  },
};

/** The passages of a program, moved to the left edge, with a mark where lines were left out. */
export function linesFor({ passages }: RuleHint, program: string): string {
  const lines = program.split('\n');
  const indentOf = (line: string) => (line.trim() ? line.search(/\S/) : Number.POSITIVE_INFINITY);
  const shown = passages.map((passage) => {
    const found = linesOf(program, [passage]).map((index) => lines[index] ?? '');
    const indent = Math.min(...found.map(indentOf));
    return found.map((line) => line.slice(indent)).join('\n');
  });
  return shown.join('\n⋮\n');
}
