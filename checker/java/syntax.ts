// Questions about a Java syntax tree.
import type { SyntaxNode } from '@lezer/common';
import { ancestorsOf, childrenOf, descendantsOf } from '../syntax/tree';

export const METHODS = ['MethodDeclaration', 'ConstructorDeclaration'];
export const TYPES = ['ClassDeclaration', 'EnumDeclaration', 'RecordDeclaration', 'InterfaceDeclaration'];

export const enclosing = (node: SyntaxNode, names: string[]) =>
  ancestorsOf(node).find(({ name }) => names.includes(name));

export const contains = (node: SyntaxNode, test: (inner: SyntaxNode) => boolean) => descendantsOf(node).some(test);

export const hasModifier = (node: SyntaxNode, modifier: string) => !!node.getChild('Modifiers')?.getChild(modifier);

const definitionsIn = (nodes: SyntaxNode[]) => nodes.flatMap((node) => node.getChildren('Definition'));

/** The names that a declaration of variables or fields gives. */
export const declaredBy = (declaration: SyntaxNode) => definitionsIn(declaration.getChildren('VariableDeclarator'));

/** Those among them that it also gives a value. Java refuses to read the others. */
export const initialisedBy = (declaration: SyntaxNode) =>
  declaredBy(declaration).filter(({ parent }) => parent?.getChild('AssignOp'));

export function parametersOf(method: SyntaxNode): SyntaxNode[] {
  const parameters = method.getChild('FormalParameters');
  return (parameters ? childrenOf(parameters) : []).flatMap((own) => [...definitionsIn([own]), ...declaredBy(own)]);
}

/** The `i` of `for (int i = 0; …)` and the `row` of `for (int[] row : map)`. */
export function loopVariablesOf(loop: SyntaxNode, pick = initialisedBy): SyntaxNode[] {
  const header = loop.getChildren('ForSpec');
  return [
    ...definitionsIn(header),
    ...header.flatMap((own) => own.getChildren('LocalVariableDeclaration').flatMap(pick)),
  ];
}

/** The parameters and locals that can be assigned at `node`. Those outside a nested class cannot. */
export function localsAt(node: SyntaxNode): SyntaxNode[] {
  const scope = node.parent;
  if (!scope || scope.name === 'ClassBody') return [];
  const own = METHODS.includes(scope.name)
    ? parametersOf(scope)
    : [...loopVariablesOf(scope, declaredBy), ...scope.getChildren('LocalVariableDeclaration').flatMap(declaredBy)];
  return [...own.filter(({ to }) => to <= node.to), ...localsAt(scope)];
}
