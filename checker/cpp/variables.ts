// The variables in scope, and the code that has the tracer follow one.
import type { SyntaxNode } from '@lezer/common';
import { descendantsOf } from '../syntax/tree';
import { type Copy, TRACER } from './copy';
import { type Declared, declaredIn, hasSpecifier } from './declarations';
import { withOwnNames } from './mend';

interface Variable {
  /** An array's number of sizes, and else 0. */
  rank: number;
  isConstant: boolean;
  /** For a variable-length array, the name of the `Grid` that stands for it. */
  grid?: string | undefined;
}

/** The variables that a block can name. */
export class Scope {
  private readonly variables = new Map<string, Variable>();

  /** `owner` names the function, and is `-` outside of any. */
  constructor(
    readonly owner: string,
    private readonly outer?: Scope,
  ) {}

  get isGlobal(): boolean {
    return this.owner === '-';
  }

  inner = (owner = this.owner) => new Scope(owner, this);

  find = (name: string): Variable | undefined => this.variables.get(name) ?? this.outer?.find(name);

  /** Gives the trace's word for the scope, which differs from that of a variable that this one hides. */
  declare(name: string, variable: Variable): string {
    let hidden = 0;
    for (let scope = this.outer; scope?.owner === this.owner; scope = scope.outer) {
      if (scope.variables.has(name)) hidden += 1;
    }
    this.variables.set(name, variable);
    return hidden === 0 ? this.owner : `${this.owner}#${hidden}`;
  }
}

/** A name that is not in scope is taken for a macro of the library. */
function isConstant(copy: Copy, expression: SyntaxNode | null, scope: Scope): boolean {
  return (expression ? descendantsOf(expression) : []).every((part) => {
    if (part.name !== 'Identifier') return part.name !== 'CallExpression' && part.name !== 'FieldExpression';
    return scope.find(copy.textOf(part))?.isConstant ?? true;
  });
}

export function declareUnfollowed(copy: Copy, { name, sizes }: Declared, scope: Scope, isConstant = false): void {
  scope.declare(copy.textOf(name), { rank: sizes.length, isConstant });
}

/** Declares a variable in `scope`, and gives the code that follows it. */
export function follow(copy: Copy, declared: Declared, declaration: SyntaxNode, scope: Scope): string {
  const { sizes, initialiser } = declared;
  const name = copy.textOf(declared.name);
  const isVariableLength = !scope.isGlobal && !sizes.every((size) => isConstant(copy, size, scope));
  const grid = isVariableLength ? copy.newName() : undefined;
  const isFixed =
    hasSpecifier(declaration, 'const', 'constexpr') && !!initialiser && isConstant(copy, initialiser, scope);
  const label = `"${scope.declare(name, { rank: sizes.length, isConstant: isFixed, grid })} ${withOwnNames(name)}"`;
  // No line wrote the 0 of a global `int x;`, and reading a 0 into it is no change.
  const line = initialiser ? copy.lineOf(declaration) : 0;
  if (scope.isGlobal) return ` static${copy.helper('Global', `{${label}, ${name}}`, line)}`;
  const local = copy.helper('Local', `{${label}, ${grid ?? name}}`);
  if (!grid) return local;
  const first = (depth: number) => name + '[0]'.repeat(depth);
  const extents = sizes.map((_, depth) => `sizeof ${first(depth)} / sizeof ${first(depth + 1)}`);
  return ` auto ${grid} = ${TRACER}grid(${first(sizes.length)}, ${extents.join(', ')});${local}`;
}

/** `vector<int> dice(n);` parses as a function that takes an `n`. */
function isVariable(copy: Copy, { name, parameters }: Declared, scope: Scope): boolean {
  if (name.name !== 'Identifier') return false;
  const firstWord = parameters && /^\( ?([^\s,()[*+-]+)/.exec(copy.textOf(parameters))?.[1];
  return !parameters || (!!firstWord && !!scope.find(firstWord));
}

/** A jump may pass `int t;`, but not the helper that would follow it. */
function canBeJumpedOver({ original }: Copy, { parent: block, from, to }: SyntaxNode): boolean {
  if (block?.parent?.name === 'SwitchStatement') return /\b(case|default)\b/.test(original.slice(to, block.to));
  const hasLaterLabel = !!block?.getChildren('LabeledStatement').some((label) => label.from > from);
  return hasLaterLabel && /\bgoto\b/.test(original.slice(0, from));
}

export function followDeclared(copy: Copy, declaration: SyntaxNode, scope: Scope): void {
  if (hasSpecifier(declaration, 'extern')) return;
  for (const declared of declaredIn(declaration)) {
    if (!isVariable(copy, declared, scope)) continue;
    if (canBeJumpedOver(copy, declaration)) declareUnfollowed(copy, declared, scope);
    else copy.after(declaration, follow(copy, declared, declaration, scope));
  }
}

/** Pointers, arrays and references only name what the caller has, so only a record follows them. */
export function followParameter(copy: Copy, parameter: SyntaxNode, scope: Scope): string {
  const [declared] = declaredIn(parameter);
  if (!declared) return '';
  const isAlias = declared.isPointerOrReference || declared.sizes.length > 0 || declared.parameters;
  if (!isAlias) return follow(copy, declared, parameter, scope);
  declareUnfollowed(copy, declared, scope);
  const name = copy.textOf(declared.name);
  const isPlain = !declared.parameters && declared.sizes.every((size) => isConstant(copy, size, scope));
  return isPlain ? copy.helper('Local', `{"${scope.owner} ${withOwnNames(name)}", ${name}}`, true) : '';
}
