// Which subscripts have their index checked.
import type { SyntaxNode } from '@lezer/common';
import type { Copy } from './copy';
import { withOwnNames } from './mend';
import type { Scope } from './variables';

type TextOf = Copy['textOf'];

/** A place where an index is checked. */
export interface IndexSite {
  line: number;
  /** What is indexed, as the program spells it: `board[x]` in `board[x][y]`. */
  array: string;
  /** The same for all the sites of one variable. */
  arrayId: number;
  isWrite: boolean;
}

const isFirstIn = (node: SyntaxNode, ...kinds: string[]) =>
  kinds.includes(node.parent?.name ?? '') && node.parent?.from === node.from;

/** From `dice[i]` to `dice[i].faces[j]`. */
function wholePlace(node: SyntaxNode): SyntaxNode {
  const goesOn = isFirstIn(node, 'SubscriptExpression', 'FieldExpression');
  return goesOn && node.parent ? wholePlace(node.parent) : node;
}

/** `board`, and 2. */
function rootOf(subscript: SyntaxNode): { root: SyntaxNode; depth: number } {
  let [root, depth] = [subscript, 0];
  while (root.name === 'SubscriptExpression' && root.firstChild) [root, depth] = [root.firstChild, depth + 1];
  return { root, depth };
}

/** The subscripts that follow this one: 1 for `board[x]` in `board[x][y]`. */
const subscriptsAfter = (subscript: SyntaxNode): number =>
  isFirstIn(subscript, 'SubscriptExpression') && subscript.parent ? 1 + subscriptsAfter(subscript.parent) : 0;

function calleeTaking(argument: SyntaxNode, textOf: TextOf): string {
  const callee = argument.parent?.name === 'ArgumentList' && argument.parent.prevSibling;
  return callee ? textOf(callee) : '';
}

/** An `address` may rightly lie one past the end, as in `sort(&a[0], &a[n])`. */
function useOf(subscript: SyntaxNode, textOf: TextOf): 'read' | 'write' | 'address' {
  const place = wholePlace(subscript);
  const { parent, prevSibling } = place;
  if (!parent) return 'read';
  if (parent.name === 'PointerExpression' && textOf(parent).startsWith('&')) {
    return calleeTaking(parent, textOf).includes('scanf') ? 'write' : 'address';
  }
  const isReadInto = prevSibling && textOf(prevSibling) === '>>' && /^(std::)?\w*in\b/.test(textOf(parent));
  const isAssigned = isFirstIn(place, 'AssignmentExpression') || parent.name === 'UpdateExpression';
  return isAssigned || isReadInto || /^(std::)?swap$/.test(calleeTaking(place, textOf)) ? 'write' : 'read';
}

export class IndexSites {
  readonly all: IndexSite[] = [];
  private readonly arrayNames: string[] = [];

  constructor(private readonly copy: Copy) {}

  /** Undefined where the subscript is left as it is. `grid` is to take the place of a variable-length array's name. */
  add(subscript: SyntaxNode, base: SyntaxNode, scope: Scope) {
    const { textOf, lineOf } = this.copy;
    const { root, depth } = rootOf(subscript);
    const name = textOf(root);
    const variable = scope.find(name);
    const use = useOf(subscript, textOf);
    // A row stands for its address, as in `fill(board[0], board[n], 0)`.
    const isRow = depth + subscriptsAfter(subscript) < (variable?.rank ?? 0);
    const hasBracedKey = /\} ?\]$/.test(textOf(subscript));
    if (scope.isGlobal || use === 'address' || isRow || hasBracedKey) return undefined;

    if (!this.arrayNames.includes(name)) this.arrayNames.push(name);
    const arrayId = this.arrayNames.indexOf(name);
    this.all.push({ line: lineOf(subscript), array: withOwnNames(textOf(base)), arrayId, isWrite: use === 'write' });
    return { site: this.all.length - 1, arrayId, grid: depth === 1 ? variable?.grid : undefined };
  }
}
