// What a declaration declares.
import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from '../syntax/tree';

export interface Declared {
  name: SyntaxNode;
  /** An array's sizes, outermost first. Null for `[]`. */
  sizes: (SyntaxNode | null)[];
  /** `f(n)` is a function or a variable, depending on what `n` is. */
  parameters: SyntaxNode | undefined;
  isPointerOrReference: boolean;
  initialiser: SyntaxNode | undefined;
}

const NAMES = ['Identifier', 'FieldIdentifier', 'ScopedIdentifier', 'OperatorName', 'DestructorName'];

const isDeclarator = ({ name }: SyntaxNode) => NAMES.includes(name) || name.endsWith('Declarator');

function declaredBy(declarator: SyntaxNode, known: Omit<Declared, 'name'>): Declared[] {
  const inner = childrenOf(declarator).filter(isDeclarator);
  const within = (change: Partial<Declared>) => (inner[0] ? declaredBy(inner[0], { ...known, ...change }) : []);
  switch (declarator.name) {
    case 'InitDeclarator':
      return within({ initialiser: declarator.lastChild ?? undefined });
    case 'ArrayDeclarator':
      return within({ sizes: [declarator.getChild('Expression', '['), ...known.sizes] });
    case 'FunctionDeclarator':
      return within({ parameters: declarator.getChild('ParameterList') ?? undefined });
    // What was met so far belongs to the thing pointed at, as in `int (*rows)[6]`.
    case 'PointerDeclarator':
    case 'ReferenceDeclarator':
      return within({ isPointerOrReference: true, sizes: [], parameters: undefined });
    case 'ParenthesizedDeclarator':
      return within({});
    case 'StructuredBindingDeclarator':
      return inner.map((name) => ({ ...known, name }));
    default:
      return NAMES.includes(declarator.name) ? [{ ...known, name: declarator }] : [];
  }
}

/** A declaration's, a field's, a function's, a parameter's or a range loop's. */
export function declaredIn(node: SyntaxNode): Declared[] {
  const declarators = childrenOf(node).filter(isDeclarator);
  // After the one that these declare, a name is a default value or the range.
  const hasOne = node.name === 'ForRangeLoop' || node.name.endsWith('ParameterDeclaration');
  const nothing = { sizes: [], parameters: undefined, isPointerOrReference: false, initialiser: undefined };
  return declarators.slice(0, hasOne ? 1 : undefined).flatMap((declarator) => declaredBy(declarator, nothing));
}

export const hasSpecifier = (node: SyntaxNode, ...words: string[]) => words.some((word) => node.getChild(word));
