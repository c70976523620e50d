// What a subscript such as `board[x][y]` is for.
import type { SyntaxNode } from '@lezer/common';

type TextOf = (node: SyntaxNode) => string;

const isFirstIn = (node: SyntaxNode, ...kinds: string[]) =>
  kinds.includes(node.parent?.name ?? '') && node.parent?.from === node.from;

/** From `dice[i]` to `dice[i].faces[j]`. */
function wholePlace(node: SyntaxNode): SyntaxNode {
  const goesOn = isFirstIn(node, 'SubscriptExpression', 'FieldExpression');
  return goesOn && node.parent ? wholePlace(node.parent) : node;
}

export const isIndexedFurther = (subscript: SyntaxNode) => isFirstIn(subscript, 'SubscriptExpression');

/** `board`, and 2. */
export function rootOf(subscript: SyntaxNode): { root: SyntaxNode; depth: number } {
  let [root, depth] = [subscript, 0];
  while (root.name === 'SubscriptExpression' && root.firstChild) [root, depth] = [root.firstChild, depth + 1];
  return { root, depth };
}

/** The subscripts that follow this one: 1 for `board[x]` in `board[x][y]`. */
export const subscriptsAfter = (subscript: SyntaxNode): number =>
  isIndexedFurther(subscript) && subscript.parent ? 1 + subscriptsAfter(subscript.parent) : 0;

function calleeTaking(argument: SyntaxNode, textOf: TextOf): string {
  const callee = argument.parent?.name === 'ArgumentList' && argument.parent.prevSibling;
  return callee ? textOf(callee) : '';
}

/** An `address` may rightly lie one past the end, as in `sort(&a[0], &a[n])`. */
export function useOf(subscript: SyntaxNode, textOf: TextOf): 'read' | 'write' | 'address' {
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
