// Walks a Lezer tree.
import type { SyntaxNode } from '@lezer/common';

export const LOOP = /^(While|Do|For|EnhancedFor)Statement$|^ForRangeLoop$/;

export interface Span {
  from: number;
  to: number;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith('Comment')) children.push(child);
  }
  return children;
}

/** The node and all that lies in it. */
export const descendantsOf = (node: SyntaxNode): SyntaxNode[] => [node, ...childrenOf(node).flatMap(descendantsOf)];

/** The nearest first. */
export const ancestorsOf = <Node extends { parent: Node | null }>({ parent }: Node): Node[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];
