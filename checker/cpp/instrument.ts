// Adds the calls of helpers/tracer.h to a program whose macros are expanded, each on the program's own line.
//
//   while (k--) roll();   →   step(7); { Span s("enter", "leave", 1); while (k--) { Round r(1, 7); step(7); roll(); } }
//
// Marks and scopes end in destructors, so `break`, `continue` and `return` need nothing of their own.
import type { SyntaxNode } from '@lezer/common';
import { Outline } from '../syntax/outline';
import { childrenOf, descendantsOf, LOOP } from '../syntax/tree';
import { Copy, TRACER } from './copy';
import { declaredIn, hasSpecifier } from './declarations';
import { withOwnNames } from './mend';
import { fieldsFunction, nameFunction } from './own-types';
import { parse } from './parse';
import { IndexSites } from './subscripts';
import { declareUnfollowed, follow, followDeclared, followParameter, Scope } from './variables';

const ALLOCATORS = ['malloc', 'calloc', 'realloc', 'free'];
/** These are worked out by the compiler, so nothing may be added in them. */
const CONSTANT = ['SizeofExpression', 'Decltype', 'TemplateArgumentList', 'StaticAssertDeclaration', 'ArrayDeclarator'];
/** `return {b, c, a};`, `return Die{b, c, a};` or `return make_pair(y, x);`. */
const BUILDS = /^return ?[\w:<>, ]*\{|^return (std::)?make_/;
/** `die = rolled(die);`, but not `total += score();`. */
const STORES = /^[^=]*[^-+*/%&|^<>!=]= ?[\w.:>-]+ ?\(.*\) ?;$/;

const isStatement = (node: SyntaxNode) => node.type.is('Statement');
const within = (node: SyntaxNode, kind: string) => descendantsOf(node).filter(({ name }) => name === kind);
/** `roll` in `Dice::roll`, `dice.roll` and `dice->roll`. */
const lastName = (name: string) => name.replace(/.*[.>:]/, '');

/** For a copy that nobody steps through. It is made, and compiles, in a fraction of the time. */
class NoOutline extends Outline {
  override statement = () => 0;
  override conditions = () => undefined;
}

class Instrumenter {
  readonly indexSites: IndexSites;
  readonly outline: Outline;
  private readonly functionNames: string[];
  /** `Dice::roll`, for each method that has a `this` and is defined outside its class. */
  private readonly methods = new Set<string>();
  private sites = 0;

  constructor(
    private readonly copy: Copy,
    root: SyntaxNode,
    isRecorded: boolean,
  ) {
    this.indexSites = new IndexSites(copy);
    this.outline = new (isRecorded ? Outline : NoOutline)(copy.original, ({ from, to }, method, ...numbers) => {
      const [open, close] = method === 'test' ? ['bool(', ')'] : ['', ''];
      copy.wrap(from, to, ` ${TRACER}${method}(${numbers.join(', ')}, ${open}`, `${close})`);
    });
    const functions = within(root, 'FunctionDefinition').flatMap(declaredIn);
    this.functionNames = functions.map(({ name }) => lastName(copy.textOf(name)));
  }

  private calleeOf = (call: SyntaxNode) => this.copy.textOf(call.firstChild ?? call);

  /** Anything that is no statement. */
  private expression(node: SyntaxNode, scope: Scope, isTest = false): void {
    if (CONSTANT.includes(node.name)) return;
    if (!scope.isGlobal) this.outline.conditions(node, isTest);
    const callee = node.name === 'CallExpression' ? this.calleeOf(node) : '';
    if (ALLOCATORS.includes(callee) && !this.functionNames.includes(callee)) this.copy.before(node, ` ${TRACER}`);
    if (node.name === 'Enumerator')
      scope.declare(this.copy.textOf(node.firstChild ?? node), { rank: 0, isConstant: true });
    else if (node.name === 'SubscriptExpression') this.subscript(node, scope);
    else if (node.name === 'LambdaExpression') this.lambda(node, scope);
    else if (node.name === 'FieldDeclarationList') this.classBody(node, scope);
    else for (const child of childrenOf(node)) this.expression(child, scope);
  }

  private subscript(node: SyntaxNode, scope: Scope): void {
    const [base = node, ...index] = childrenOf(node);
    const checked = this.indexSites.add(node, base, scope);
    if (checked) this.copy.before(base, ` ${TRACER}at(${checked.site}, ${checked.arrayId}, `);
    if (checked?.grid) this.copy.replace(base, checked.grid);
    else this.expression(base, scope);
    if (checked) this.copy.after(base, ')');
    for (const part of index) this.expression(part, scope);
  }

  private declaration(node: SyntaxNode, scope: Scope): void {
    if (!hasSpecifier(node, 'constexpr')) this.expression(node, scope);
    followDeclared(this.copy, node, scope);
  }

  private stepBefore(node: SyntaxNode): string {
    const text = this.copy.textOf(node);
    if (BUILDS.test(text)) return 'stepThatBuilds';
    if (!['Declaration', 'ExpressionStatement'].includes(node.name) || !STORES.test(text)) return 'step';
    const callees = within(node, 'CallExpression').map((call) => lastName(this.calleeOf(call)));
    return callees.filter((name) => this.functionNames.includes(name)).length === 1 ? 'stepThatStores' : 'step';
  }

  private statement(node: SyntaxNode, scope: Scope): void {
    if (node.name === 'CompoundStatement') {
      this.block(node, scope.inner());
      return;
    }
    const reach = `${TRACER}reach(${this.outline.statement(node)})`;
    this.copy.before(node, `${TRACER}${this.stepBefore(node)}(${this.copy.lineOf(node)}); ${reach}; `);
    if (node.name === 'Declaration') this.declaration(node, scope);
    else if (LOOP.test(node.name)) this.loop(node, scope, reach);
    else for (const child of childrenOf(node)) this.partOfStatement(child, scope);
  }

  private partOfStatement(part: SyntaxNode, scope: Scope): void {
    const block = part.name === 'CatchClause' ? part.lastChild : part;
    if (block?.name === 'CompoundStatement') this.statement(block, scope);
    else if (isStatement(part)) this.body(part, scope);
    else if (part.name === 'ConditionClause') this.clause(part, scope);
    else this.expression(part, scope);
  }

  /** The brackets after `if`, `switch` or `while`. `again` is the call that shows a loop's line before each test. */
  private clause(clause: SyntaxNode, scope: Scope, again?: string): void {
    if (clause.prevSibling?.name === 'constexpr') return;
    const parts = childrenOf(clause).slice(1, -1);
    const last = parts.find((part) => part === parts.at(-1) && part.name !== 'Declaration');
    const isSwitch = clause.parent?.name === 'SwitchStatement';
    if (last && again) this.copy.before(last, `${again}, `);
    if (last && isSwitch) this.outline.subject(last);
    for (const part of parts) this.expression(part, scope, part === last && !isSwitch);
  }

  private block(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      if (isStatement(child) || child.name === 'Declaration') this.statement(child, scope);
      else this.expression(child, scope);
    }
  }

  /** The body of an `if`, a loop or a label, which may have no braces. */
  private body(node: SyntaxNode, scope: Scope, opening = ''): void {
    this.copy.before(node, `{${opening} `);
    this.statement(node, scope.inner());
    this.copy.after(node, ' }');
  }

  private loop(node: SyntaxNode, outer: Scope, reach: string): void {
    const { copy } = this;
    const site = ++this.sites;
    const scope = outer.inner();
    const parts = childrenOf(node);
    const [body] = parts.splice(parts.findLastIndex(isStatement), 1);
    copy.before(node, `{${copy.helper('Span', '"enter"', '"leave"', site)} `);
    const head = node.name === 'ForStatement' ? this.outline.headOfFor(parts) : undefined;
    // `for (int i = 0; …` becomes `int i = 0; for (; …`, so that `i` is followed from the start to the end.
    const start = node.name === 'ForStatement' && parts[2]?.name === 'Declaration' && parts[2];
    if (start) {
      for (const opening of parts.splice(0, 3).slice(0, 2)) copy.replace(opening, ' ');
      this.declaration(start, scope);
      copy.after(start, ' for (;');
    }
    if (head) copy.insert(head.updatesAt, ` ${reach}${head.comma}`);
    for (const part of parts) {
      if (part.name === 'ConditionClause') this.clause(part, scope, reach);
      else if (node.name === 'DoStatement' && part.name === 'ParenthesizedExpression')
        this.clause(part, scope, `${TRACER}reach(${this.outline.statement(part)})`);
      else this.expression(part, scope, part === head?.test);
    }
    const isRange = node.name === 'ForRangeLoop';
    const items = isRange ? [`${reach};`, ...declaredIn(node).map((item) => follow(copy, item, node, scope))] : [];
    const round = copy.helper('Round', site, copy.lineOf(node.getChild('while') ?? node));
    if (body) this.body(body, scope, items.join('') + round);
    copy.after(node, ' }');
  }

  private functionBody(node: SyntaxNode, name: string, parameters: SyntaxNode[], scope: Scope, self = ''): void {
    const { copy } = this;
    const body = node.getChild('CompoundStatement');
    if (!body || hasSpecifier(node, 'constexpr', 'consteval')) return;
    const followed = parameters.map((parameter) => followParameter(copy, parameter, scope));
    const callsItself = within(body, 'CallExpression').some(
      (call) => this.calleeOf(call).replace('this->', '') === name,
    );
    const recursion = callsItself ? copy.helper('Span', '"call"', '"return"', ++this.sites) : '';
    const call = copy.helper('Call', copy.lineOf(node), this.outline.statement(node));
    copy.afterOpeningBrace(body, call + self + followed.join('') + recursion);
    this.block(body, scope.inner());
    const type = node.getChild('Type');
    const returnsValue = type && !['void', 'auto'].includes(copy.textOf(type)) && name !== 'main';
    if (returnsValue) copy.beforeClosingBrace(body, ` ${TRACER}missReturn(${copy.lineOf(node)}); `);
  }

  private lambda(node: SyntaxNode, scope: Scope): void {
    const variable = node.parent?.name === 'InitDeclarator' && node.parent.firstChild;
    const name = variable ? this.copy.textOf(variable).replace(/[\s*&]/g, '') : 'lambda';
    const parameters = node.getChild('AbstractFunctionDeclarator')?.getChild('ParameterList');
    this.functionBody(node, name, parameters ? childrenOf(parameters) : [], scope.inner(name));
  }

  /** `prefix` is `Dice::` inside that class. */
  private function(node: SyntaxNode, scope: Scope, prefix = ''): void {
    const [declared] = declaredIn(node);
    if (!declared?.parameters) return;
    const fullName = prefix + this.copy.textOf(declared.name).replace(/[\s"]/g, '');
    const name = lastName(fullName);
    const hasThis = prefix ? !hasSpecifier(node, 'static') : this.methods.has(fullName);
    const owner = withOwnNames(fullName);
    const self = hasThis && !name.startsWith('~') && `{"${owner.replace(/::[^:]*$/, '')} this", *this}`;
    const opening = self ? this.copy.helper('Local', self, `${TRACER}isHeld(this)`) : '';
    this.functionBody(node, name, childrenOf(declared.parameters), scope.inner(owner), opening);
  }

  private classBody(body: SyntaxNode, outer: Scope): void {
    const { copy } = this;
    const type = body.parent?.getChild('TypeIdentifier');
    const prefix = `${type ? copy.textOf(type) : 'struct'}::`;
    const scope = outer.inner();
    for (const member of [...body.getChildren('FieldDeclaration'), ...body.getChildren('Declaration')]) {
      const isStatic = hasSpecifier(member, 'static');
      for (const declared of declaredIn(member)) {
        if (!declared.parameters) declareUnfollowed(copy, declared, scope, isStatic);
        else if (!isStatic) this.methods.add(prefix + copy.textOf(declared.name));
      }
      const inner = member.getChild('Type')?.getChild('FieldDeclarationList');
      // With no name and no field of its type, it only lends its members to this class, and may have no function.
      const isLent = inner?.prevSibling?.name !== 'TypeIdentifier' && declaredIn(member).length === 0;
      if (inner && !isLent) this.classBody(inner, scope);
    }
    for (const member of childrenOf(body)) {
      const method = member.name === 'TemplateDeclaration' ? member.lastChild : member;
      if (method?.name === 'FunctionDefinition') this.function(method, scope, prefix);
    }
    if (body.parent?.name !== 'UnionSpecifier') copy.beforeClosingBrace(body, fieldsFunction(body, copy));
  }

  /** The whole program, or a namespace. */
  definitions(node: SyntaxNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      // A type that is declared alone has its semicolon outside its node.
      const after = child.type.is('Type') ? this.copy.afterSemicolon : this.copy.after;
      after(child, nameFunction(child, this.copy));
      const defined = child.name === 'TemplateDeclaration' ? (child.lastChild ?? child) : child;
      if (defined.name === 'FunctionDefinition') this.function(defined, scope);
      else if (child.name === 'Declaration') this.declaration(child, scope);
      else if (child.name === 'NamespaceDefinition' && child.lastChild) this.definitions(child.lastChild, scope);
      else this.expression(child, scope);
    }
  }
}

/**
 * Where the grammar misreads the program, there is no copy, or it does not compile, or it is found out by what it
 * prints.
 */
export function instrument(source: string, isRecorded: boolean) {
  const copy = new Copy(source);
  try {
    const root = parse(source);
    const instrumenter = new Instrumenter(copy, root, isRecorded);
    instrumenter.definitions(root, new Scope('-'));
    return {
      source: copy.toString(),
      indexSites: instrumenter.indexSites.all,
      outline: withOwnNames(instrumenter.outline.toString()),
    };
  } catch {
    // A misread tree can ask for edits that overlap.
    return undefined;
  }
}
