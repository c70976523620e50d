// Adds the calls of helpers/tracer.h to a program whose macros are expanded, each on the program's own line.
//
//   while (k--) roll();   →   step(7); { Loop l(1); while (k--) { Round r(1, 7); step(7); roll(); } }
//
// Marks and scopes end in destructors, so `break`, `continue` and `return` need nothing of their own.
import type { SyntaxNode } from '@lezer/common';
import MagicString from 'magic-string';
import { type Declared, declaredIn, hasSpecifier, Scope } from './declarations';
import { withOwnNames } from './mend';
import { fieldsFunction, nameFunction } from './own-types';
import { childrenOf, descendantsOf, parse } from './parse';
import { rootOf, subscriptsAfter, useOf } from './subscripts';
import { lineFinder } from './text';

const TRACER = '::dice_trace::';
const ALLOCATORS = ['malloc', 'calloc', 'realloc', 'free'];
/** These are worked out by the compiler, so nothing may be added in them. */
const CONSTANT_PARTS = ['SizeofExpression', 'Decltype', 'TemplateArgumentList', 'StaticAssertDeclaration'];
const LOOPS = ['ForStatement', 'ForRangeLoop', 'WhileStatement', 'DoStatement'];

/** A place where an index is checked. */
export interface IndexSite {
  line: number;
  /** What is indexed, as the program spells it: `board[x]` in `board[x][y]`. */
  array: string;
  /** The same for all the sites of one variable. */
  arrayId: number;
  isWrite: boolean;
}

export interface TracedCopy {
  source: string;
  indexSites: IndexSite[];
}

const isStatement = (node: SyntaxNode) => node.type.is('Statement');

class Instrumenter {
  readonly copy: MagicString;
  readonly indexSites: IndexSite[] = [];
  private readonly lineAt: (offset: number) => number;
  private readonly arrayNames: string[] = [];
  private readonly functionNames = new Set<string>();
  /** `Dice::roll`, for each method that has a `this` and is defined outside its class. */
  private readonly methods = new Set<string>();
  private sites = 0;
  private helpers = 0;

  constructor(private readonly source: string) {
    this.copy = new MagicString(source);
    this.lineAt = lineFinder(source);
  }

  private textOf = (node: SyntaxNode) => this.source.slice(node.from, node.to).replace(/\s+/g, ' ');
  private lineOf = (node: SyntaxNode) => this.lineAt(node.from);
  private helperName = () => `dice_trace_${this.helpers++}`;
  private helper = (type: string, ...values: unknown[]) =>
    ` ${TRACER}${type} ${this.helperName()}(${values.join(', ')});`;

  /** Outer additions must be made first before a node, and last after it. */
  private before = (node: SyntaxNode, text: string) => this.copy.appendRight(node.from, text);
  private after = (node: SyntaxNode, text: string) => this.copy.appendLeft(node.to, text);

  // Variables

  private isConstant(expression: SyntaxNode | null | undefined, scope: Scope): boolean {
    return (expression ? descendantsOf(expression) : []).every((part) => {
      if (part.name !== 'Identifier') return part.name !== 'CallExpression' && part.name !== 'FieldExpression';
      return scope.find(this.textOf(part))?.isConstant ?? true;
    });
  }

  /** `vector<int> dice(n);` parses as a function that takes an `n`. */
  private isVariable({ name, parameters }: Declared, scope: Scope): boolean {
    if (name.name !== 'Identifier') return false;
    const firstWord = parameters && /^\( ?([^\s,()[*+-]+)/.exec(this.textOf(parameters))?.[1];
    return !parameters || (!!firstWord && !!scope.find(firstWord));
  }

  /** Declares a variable in `scope`, and gives the code that follows it. */
  private follow(declared: Declared, declaration: SyntaxNode, scope: Scope): string {
    const { sizes, initialiser } = declared;
    const name = this.textOf(declared.name);
    const isConstant = hasSpecifier(declaration, 'const', 'constexpr') && !!initialiser;
    const isVariableLength = !scope.isGlobal && !sizes.every((size) => this.isConstant(size, scope));
    const grid = isVariableLength ? this.helperName() : undefined;
    const variable = { rank: sizes.length, isConstant: isConstant && this.isConstant(initialiser, scope), grid };
    const label = `"${scope.declare(name, variable)} ${withOwnNames(name)}"`;
    if (scope.isGlobal) return ` static${this.helper('Global', `{${label}, ${name}}`, this.lineOf(declaration))}`;
    const local = this.helper('Local', `{${label}, ${grid ?? name}}`);
    if (!grid) return local;
    const first = (depth: number) => name + '[0]'.repeat(depth);
    const extents = sizes.map((_, depth) => `sizeof ${first(depth)} / sizeof ${first(depth + 1)}`);
    return ` auto ${grid} = ${TRACER}grid(${first(sizes.length)}, ${extents.join(', ')});${local}`;
  }

  /** A jump may pass `int t;`, but not the helper that would follow it. */
  private canBeJumpedOver(declaration: SyntaxNode): boolean {
    const block = declaration.parent;
    if (block?.parent?.name === 'SwitchStatement') return /\b(case|default)\b/.test(this.textAfter(declaration, block));
    const labels = block?.getChildren('LabeledStatement') ?? [];
    return (
      labels.some(({ from }) => from > declaration.from) && /\bgoto\b/.test(this.source.slice(0, declaration.from))
    );
  }

  private textAfter = (node: SyntaxNode, block: SyntaxNode) => this.source.slice(node.to, block.to);

  private declaration(node: SyntaxNode, scope: Scope): void {
    if (!hasSpecifier(node, 'constexpr')) this.parts(node, scope);
    if (hasSpecifier(node, 'extern')) return;
    const variables = declaredIn(node).filter((declared) => this.isVariable(declared, scope));
    const isFollowed = !this.canBeJumpedOver(node);
    for (const variable of variables) {
      if (isFollowed) this.after(node, this.follow(variable, node, scope));
      else scope.declare(this.textOf(variable.name), { rank: variable.sizes.length, isConstant: false });
    }
  }

  // Expressions

  private subscript(node: SyntaxNode, scope: Scope): void {
    const base = node.firstChild;
    const { root, depth } = rootOf(node);
    const name = this.textOf(root);
    const { rank = 0, grid = undefined } = scope.find(name) ?? {};
    const use = useOf(node, this.textOf);
    // A row stands for its address, as in `fill(board[0], board[n], 0)`.
    const isRow = depth + subscriptsAfter(node) < rank;
    const hasBracedKey = /^\[ ?\{/.test(
      this.textOf(node)
        .slice(base ? this.textOf(base).length : 0)
        .trim(),
    );
    if (!base || scope.isGlobal || use === 'address' || isRow || hasBracedKey) {
      this.parts(node, scope);
      return;
    }

    if (!this.arrayNames.includes(name)) this.arrayNames.push(name);
    const arrayId = this.arrayNames.indexOf(name);
    const array = withOwnNames(this.textOf(base));
    const site = this.indexSites.push({ line: this.lineOf(node), array, arrayId, isWrite: use === 'write' }) - 1;
    this.before(base, ` ${TRACER}at(${site}, ${arrayId}, `);
    if (grid && depth === 1) this.copy.update(base.from, base.to, grid);
    else this.expression(base, scope);
    this.after(base, ')');
    for (const index of childrenOf(node).slice(1)) this.expression(index, scope);
  }

  private parts(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) this.expression(child, scope);
  }

  /** Anything that is no statement. */
  private expression(node: SyntaxNode, scope: Scope): void {
    if (CONSTANT_PARTS.includes(node.name) || node.name === 'ArrayDeclarator') return;
    if (node.name === 'SubscriptExpression') this.subscript(node, scope);
    else if (node.name === 'LambdaExpression') this.lambda(node, scope);
    else if (node.name === 'FieldDeclarationList') this.classBody(node, scope);
    else {
      const callee = node.name === 'CallExpression' && node.firstChild ? this.textOf(node.firstChild) : '';
      if (ALLOCATORS.includes(callee) && !this.functionNames.has(callee)) this.before(node, ` ${TRACER}`);
      this.parts(node, scope);
    }
  }

  // Statements

  private stepFor(node: SyntaxNode): string {
    const parts = descendantsOf(node);
    const calls = parts.filter(({ name }) => name === 'CallExpression');
    const isAssignment = node.name === 'Declaration' || /^[^=]*[^-+*/%&|^<>!=]=[^=]/.test(this.textOf(node));
    const stores = !isCompound(node) && isAssignment && calls.some(({ to }) => to === node.to - 1);
    const builds =
      node.name === 'ReturnStatement' && /^return ?[\w:<>, ]*\{|^return (std::)?make_/.test(this.textOf(node));
    const kind = builds ? 'stepThatBuilds' : stores && this.hasOneOwnCall(calls) ? 'stepThatStores' : 'step';
    return `${TRACER}${kind}(${this.lineOf(node)}); `;
  }

  private hasOneOwnCall = (calls: SyntaxNode[]) =>
    calls.filter((call) => this.functionNames.has(this.calleeOf(call))).length === 1;

  /** `roll` in `roll(d)`, `dice.roll(d)` and `Dice::roll(d)`. */
  private calleeOf = (call: SyntaxNode) => this.textOf(call.firstChild ?? call).replace(/.*[.>:]/, '');

  private block(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      if (isStatement(child) || child.name === 'Declaration') this.statement(child, scope);
      else this.expression(child, scope);
    }
  }

  /** The body of an `if`, a loop or a label, which may have no braces. */
  private body(node: SyntaxNode, scope: Scope, opening = ''): void {
    this.before(node, `{${opening} `);
    this.statement(node, scope.inner());
    this.after(node, ' }');
  }

  private loop(node: SyntaxNode, outer: Scope): void {
    const site = ++this.sites;
    const scope = outer.inner();
    const [keyword, bracket, start] = childrenOf(node);
    const body = childrenOf(node).findLast(isStatement);
    this.before(node, `{${this.helper('Loop', site)} `);
    // `for (int i = 0; …` becomes `int i = 0; for (; …`, so that `i` is followed from the start to the end.
    const isHoisted = node.name === 'ForStatement' && start?.name === 'Declaration' && keyword && bracket;
    if (isHoisted) {
      for (const { from, to } of [keyword, bracket]) this.copy.update(from, to, ' ');
      this.declaration(start, scope);
      this.after(start, ' for (;');
    }
    const head = childrenOf(node).filter(({ from }) => from !== body?.from && !(isHoisted && from === start.from));
    for (const part of head) this.expression(part, scope);
    const items = node.name === 'ForRangeLoop' ? declaredIn(node).map((item) => this.follow(item, node, scope)) : [];
    const round = this.helper('Round', site, this.lineOf(node.getChild('while') ?? node));
    if (body) this.body(body, scope, items.join('') + round);
    this.after(node, ' }');
  }

  private statement(node: SyntaxNode, scope: Scope): void {
    if (node.name !== 'CompoundStatement') this.before(node, this.stepFor(node));
    if (node.name === 'CompoundStatement') this.block(node, scope.inner());
    else if (node.name === 'Declaration') this.declaration(node, scope);
    else if (LOOPS.includes(node.name)) this.loop(node, scope);
    else this.branches(node, scope);
  }

  private branches(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      const block = child.name === 'CatchClause' ? child.lastChild : child;
      if (block?.name === 'CompoundStatement') this.statement(block, scope);
      else if (isStatement(child)) this.body(child, scope);
      else this.expression(child, scope);
    }
  }

  // Functions and classes

  private functionBody(
    node: SyntaxNode,
    parameters: SyntaxNode | null | undefined,
    scope: Scope,
    self = '',
    name = '',
  ) {
    const body = node.getChild('CompoundStatement');
    if (!body || hasSpecifier(node, 'constexpr', 'consteval')) return;
    let opening = this.helper('Call', this.lineOf(node)) + self;
    for (const parameter of parameters ? childrenOf(parameters) : []) {
      for (const declared of declaredIn(parameter)) {
        // These only name what the caller has.
        const isAlias = declared.isPointerOrReference || declared.sizes.length > 0 || declared.parameters;
        if (!isAlias) opening += this.follow(declared, parameter, scope);
        else scope.declare(this.textOf(declared.name), { rank: declared.sizes.length, isConstant: false });
      }
    }
    const calls = descendantsOf(body).filter((part) => part.name === 'CallExpression' && part.firstChild);
    const callsItself = calls.some((call) => this.textOf(call.firstChild ?? call).replace('this->', '') === name);
    this.copy.appendLeft(body.from + 1, opening + (callsItself ? this.helper('Recursion', ++this.sites) : ''));
    this.block(body, scope.inner());
  }

  private lambda(node: SyntaxNode, scope: Scope): void {
    const variable = node.parent?.name === 'InitDeclarator' && node.parent.firstChild;
    const name = variable ? this.textOf(variable).replace(/[\s*&]/g, '') : 'lambda';
    const parameters = node.getChild('AbstractFunctionDeclarator')?.getChild('ParameterList');
    this.functionBody(node, parameters, scope.inner(name), '', name);
  }

  private function(node: SyntaxNode, scope: Scope, className?: string): void {
    const [declared] = declaredIn(node);
    if (!declared) return;
    const fullName = `${className === undefined ? '' : `${className}::`}${this.textOf(declared.name)}`.replaceAll(
      ' ',
      '',
    );
    const name = fullName.replace(/.*::/, '');
    const isMethod = className === undefined ? this.methods.has(fullName) : !hasSpecifier(node, 'static');
    const owner = withOwnNames(fullName.replace(/::[^:]*$/, '')) || 'class';
    const self = isMethod && !name.startsWith('~') ? this.helper('Self', `{"${owner} this", *this}`) : '';
    this.functionBody(node, declared.parameters, scope.inner(withOwnNames(fullName)), self, name);
  }

  private classBody(body: SyntaxNode, outer: Scope): void {
    const type = body.parent?.getChild('TypeIdentifier');
    const className = type ? this.textOf(type) : '';
    const scope = outer.inner();
    const members = body.getChildren('FieldDeclaration').concat(body.getChildren('Declaration'));
    for (const member of members) {
      const isStatic = hasSpecifier(member, 'static');
      for (const { name, parameters, sizes } of declaredIn(member)) {
        if (!parameters) scope.declare(this.textOf(name), { rank: sizes.length, isConstant: isStatic });
        else if (!isStatic) this.methods.add(`${className}::${this.textOf(name)}`);
      }
      const innerBody = member.getChild('Type')?.getChild('FieldDeclarationList');
      // One that declares no field only lends its members to this class, and may have no function.
      if (innerBody && (innerBody.prevSibling?.name === 'TypeIdentifier' || declaredIn(member).length > 0)) {
        this.classBody(innerBody, scope);
      }
    }
    for (const member of childrenOf(body)) {
      const method = member.name === 'TemplateDeclaration' ? member.lastChild : member;
      if (method?.name === 'FunctionDefinition') this.function(method, scope, className);
    }
    if (body.parent?.name !== 'UnionSpecifier') this.copy.appendRight(body.to - 1, fieldsFunction(body, this.textOf));
  }

  /** The whole program, or a namespace. */
  private definitions(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      const defined = child.name === 'TemplateDeclaration' ? (child.lastChild ?? child) : child;
      // A type that is declared alone has its semicolon outside its node.
      const end = child.type.is('Type') ? this.source.indexOf(';', child.to) + 1 : child.to;
      this.copy.appendLeft(end, nameFunction(child, this.textOf));
      if (defined.name === 'FunctionDefinition') this.function(defined, scope);
      else if (child.name === 'Declaration') this.declaration(child, scope);
      else if (child.name === 'NamespaceDefinition' && child.lastChild) this.definitions(child.lastChild, scope);
      else this.expression(child, scope);
    }
  }

  program(root: SyntaxNode): void {
    for (const node of descendantsOf(root).filter(({ name }) => name === 'FunctionDefinition')) {
      for (const { name } of declaredIn(node)) this.functionNames.add(this.textOf(name).replace(/.*:/, ''));
    }
    this.definitions(root, new Scope('-'));
  }
}

const isCompound = ({ name }: SyntaxNode) => name !== 'Declaration' && name !== 'ExpressionStatement';

/** Where the grammar misreads the program, the copy does not compile, or is found out by what it prints. */
export function instrument(source: string): TracedCopy {
  const instrumenter = new Instrumenter(source);
  instrumenter.program(parse(source));
  return { source: instrumenter.copy.toString(), indexSites: instrumenter.indexSites };
}
