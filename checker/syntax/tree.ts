// Walks a Lezer tree.
import type { SyntaxNode } from '@lezer/common';

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith('Comment')) children.push(child);
  }
  return children;
}

/** The node and all that lies in it. */
export const descendantsOf = (node: SyntaxNode): SyntaxNode[] => [node, ...childrenOf(node).flatMap(descendantsOf)];
