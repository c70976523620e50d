// Adds calls of Tracer.java to a program, each on the line of what it follows:
//
//   int k = 3;          int k = 3; local(1, "main k", k);
//   while (k-- > 0)     { mark("enter", 1); try { while (wrote(k--, 2, "main k", k) > 0)
//     dice[0] += k;     { mark("round", 1); wrote(dice[0] += k, 3, null, null); } } … finally { close("leave", 1); } }
//
// No call goes where Java could find it unreachable, or reads a variable that may have no value.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import MagicString from 'magic-string';
import { Outline } from '../syntax/outline';
import { lineFinder, withoutComments } from '../syntax/text';
import { childrenOf, LOOP } from '../syntax/tree';
import { outlineOf, withOwnNames } from './source';
import {
  contains,
  declaredBy,
  enclosing,
  hasModifier,
  initialisedBy,
  localsAt,
  loopVariablesOf,
  METHODS,
  parametersOf,
  TYPES,
} from './syntax';

/** The grammar reserves these everywhere, and Java only in module-info.java: `int to` is fine. */
const MODULE_WORDS = /\b(to|with|uses|opens|exports|provides|requires|transitive)\b/g;
/** It reads `List<List<Integer>> rows` as a shift, so the inner brackets are blanked. */
const INNER_TYPES = /(?<=<[A-Z][\w.]*)<[\w .,[\]?<>]*>(?=>)/g;
const TARGETS = ['Identifier', 'FieldAccess', 'ArrayAccess'];
const NOT_CONSTANT = ['Identifier', 'MethodInvocation', 'ObjectCreationExpression'];
const STATEMENTS = ['ExpressionStatement', 'LocalVariableDeclaration', 'FieldDeclaration', 'ReturnStatement'];

/** A record stops at these. */
const STOPS = /^(?!Labeled)\w+Statement$|^LocalVariableDeclaration$/;
const BRANCHES = ['IfStatement', 'WhileStatement', 'DoStatement'];

/** What runs in a lambda or in a field's value is part of the statement that led there. */
const isInMethod = (node: SyntaxNode) =>
  METHODS.includes(enclosing(node, [...METHODS, 'LambdaExpression', 'ClassBody', 'SwitchLabel'])?.name ?? '');
/** `continue outer` needs its label right before the loop. */
const labelled = (node: SyntaxNode): SyntaxNode =>
  node.parent?.name === 'LabeledStatement' ? labelled(node.parent) : node;
const isValueOfSwitch = ({ parent }: SyntaxNode) =>
  parent?.name === 'SwitchRule' && parent.parent?.parent?.name === 'SwitchExpression';
const hasCall = (node: SyntaxNode) => contains(node, ({ name }) => name === 'MethodInvocation');

class Instrumenter {
  readonly copy: MagicString;
  readonly outline: Outline;
  private readonly mainClass: string | undefined;
  private readonly lineAt: (offset: number) => number;
  private sites = 0;

  constructor(
    private readonly source: string,
    private readonly helpers: string,
  ) {
    this.copy = new MagicString(source);
    this.outline = new Outline(withoutComments(source), ({ from, to }, method, ...numbers) =>
      this.wrap(from, to, ` ${helpers}.Tracer.${method}(${numbers.join(', ')}, `, ')'),
    );
    this.mainClass = outlineOf(source).mainClass;
    this.lineAt = lineFinder(source);
  }

  private text = (node: SyntaxNode | null | undefined) => (node ? this.source.slice(node.from, node.to) : '');
  private nameOf = (node: SyntaxNode | undefined) => this.text(node?.getChild('Definition'));
  private line = (node: SyntaxNode) => this.lineAt(node.from);

  private call(method: string, ...values: (string | number)[]): string {
    return `${this.helpers}.Tracer.${method}(${values.join(', ')});`;
  }

  /** Outer nodes come first, so each pair goes inside those that are there. */
  private wrap(from: number, to: number, before: string, after: string): void {
    this.copy.appendRight(from, before).prependLeft(to, after);
  }

  private wrapInCall(node: SyntaxNode, method: string, ...values: (string | number)[]): void {
    this.wrap(node.from, node.to, `${this.helpers}.Tracer.${method}(`, `, ${values.join(', ')})`);
  }

  /** The scope and name of a local, as a string literal. */
  private variable(name: SyntaxNode): string {
    return `"${this.nameOf(enclosing(name, [...METHODS, ...TYPES]))} ${this.text(name)}"`;
  }

  private report(method: 'local' | 'parameter', origin: SyntaxNode, names: SyntaxNode[]): string {
    const named = names.filter((name) => this.text(name) !== '_');
    const line = this.line(origin);
    return named.map((name) => ` ${this.call(method, line, this.variable(name), this.text(name))}`).join('');
  }

  /** What goes before and after code that begins with one mark and ends with another, however it is left. */
  private span(first: string, last: string, site: number): [string, string] {
    const passOn = `catch (Throwable thrown$${site}) { ${this.call('unwind')} throw thrown$${site}; }`;
    return [
      ` ${this.call('mark', `"${first}"`, site)} try { `,
      ` } ${passOn} finally { ${this.call('close', `"${last}"`, site)} } `,
    ];
  }

  visit(node: SyntaxNode): void {
    const { name } = node;
    if (isInMethod(node)) this.record(node);
    if (LOOP.test(name)) this.loop(node);
    else if (METHODS.includes(name)) this.method(node);
    else if (name === 'FieldDeclaration') this.fields(node);
    else if (name === 'LocalVariableDeclaration') this.locals(node);
    else if (name === 'ExpressionStatement') this.statement(node);
    else if (name === 'AssignmentExpression' || name === 'UpdateExpression') this.assignment(node);
    else if (name === 'ReturnStatement') this.returned(node);
    for (const child of childrenOf(node)) this.visit(child);
  }

  /** A call with no semicolon, which says that the statement is about to run. */
  private at(id: number, node: SyntaxNode): string {
    const visible = [...localsAt(node), ...loopVariablesOf(node, declaredBy)].map(this.text);
    return `${this.helpers}.Tracer.at(${id}, " this ${visible.join(' ')} ")`;
  }

  private record(node: SyntaxNode): void {
    const { parent } = node;
    const owner = parent?.name === 'ParenthesizedExpression' && node.type.is('Expression') ? parent.parent : undefined;
    if (STOPS.test(node.name) && parent?.name !== 'ForSpec' && !isValueOfSwitch(node)) this.stop(node);
    if (owner?.name === 'SwitchStatement') this.outline.subject(node);
    const isTestOfFor = parent?.name === 'ForSpec' && node.nextSibling?.name === ';' && node.prevSibling?.name !== '(';
    const isTest = BRANCHES.includes(owner?.name ?? '') || (isTestOfFor && node.type.is('Expression'));
    this.outline.conditions(node, isTest);
  }

  private stop(statement: SyntaxNode): void {
    const at = this.at(this.outline.statement(statement), statement);
    const { parent, from, to } = labelled(statement);
    const isInBlock = ['Block', 'ConstructorBody', 'SwitchBlock'].includes(parent?.name ?? '');
    this.wrap(from, to, isInBlock ? `${at}; ` : `{ ${at}; `, isInBlock ? '' : ' }');
  }

  /** Shows a loop's line each time that it comes back there. Gives the call that must begin its body, if any. */
  private returnToHead(loop: SyntaxNode): string {
    const at = this.at(loop.from, loop);
    const clause = loop.getChild('ParenthesizedExpression');
    if (loop.name === 'ForStatement') {
      const { updatesAt, comma } = this.outline.headOfFor(childrenOf(loop.getChild('ForSpec') ?? loop));
      this.copy.appendLeft(updatesAt, ` ${at}${comma}`);
      return '';
    }
    // Java must still see that `while (true)` never ends.
    if (!clause || clause.getChild('BooleanLiteral')) return ` ${at};`;
    const again = loop.name === 'DoStatement' ? this.at(this.outline.statement(clause), loop) : at;
    this.wrap(clause.from, clause.to, `(${again} && `, ')');
    return '';
  }

  private loop(loop: SyntaxNode): void {
    const site = ++this.sites;
    const { from, to } = labelled(loop);
    const [before, after] = this.span('enter', 'leave', site);
    this.wrap(from, to, `{${before}`, `${after}}`);

    const body = childrenOf(loop).at(loop.name === 'DoStatement' ? 1 : -1) as SyntaxNode;
    const variables = this.report('local', loop, loopVariablesOf(loop));
    const head = isInMethod(loop) ? this.returnToHead(loop) : '';
    this.wrap(body.from, body.to, `{${head}${variables} ${this.call('mark', '"round"', site)} `, ' }');
  }

  private method(method: SyntaxNode): void {
    const body = method.getChild('Block') ?? method.getChild('ConstructorBody');
    if (!body) return;
    const name = this.nameOf(method);
    const isConstructor = body.name === 'ConstructorBody';
    // A constructor's object soon has a better name than `this`, unless the constructor does the work itself.
    const followsThis = isConstructor
      ? contains(body, (inner) => LOOP.test(inner.name))
      : !hasModifier(method, 'static');
    const owner = this.nameOf(enclosing(method, TYPES));
    const receiver = followsThis ? ` ${this.call('parameter', this.line(method), `"${owner} this"`, 'this')}` : '';
    const loads = name === 'main' && owner === this.mainClass ? this.loadConstantClasses(method) : '';
    const opening =
      `${loads} ${this.call('in', this.outline.statement(method))} try {` +
      receiver +
      this.report('parameter', method, parametersOf(method));

    const isRecursive = !isConstructor && contains(body, (inner) => this.callsOwn(inner, method, name));
    const [before, after] = isRecursive ? this.span('call', 'return', ++this.sites) : ['', ''];
    const start = body.getChild('ExplicitConstructorInvocation')?.to ?? body.from + 1;
    this.copy
      .appendLeft(start, opening + before)
      .prependRight(body.to - 1, `${after} } finally { ${this.call('out')} } `);
  }

  /** Java sets `static int top = 1` in a class `Die` only at its first use, which may be within the first step. */
  private loadConstantClasses(main: SyntaxNode): string {
    const own = enclosing(main, TYPES);
    const beside = [main.parent, own?.parent].flatMap((parent) => parent?.getChildren('ClassDeclaration') ?? []);
    const dependsOnNothing = (type: SyntaxNode) =>
      childrenOf(type.getChild('ClassBody') ?? type).every(
        (member) =>
          member.name !== 'StaticInitializer' &&
          !(member.name === 'FieldDeclaration' && contains(member, ({ name }) => NOT_CONSTANT.includes(name))),
      );
    const constant = beside.filter((type) => !type.getChild('Superclass') && dependsOnNothing(type));
    return constant.map((type) => ` ${this.call('load', `${this.nameOf(type)}.class`)}`).join('');
  }

  /** `queue.add(x)` in a method `add` of one's own is no recursion. */
  private callsOwn(node: SyntaxNode, method: SyntaxNode, name: string): boolean {
    if (node.name !== 'MethodInvocation' || this.text(node.getChild('MethodName')) !== name) return false;
    const receiver = this.text(node.firstChild);
    return [name, 'this', this.nameOf(enclosing(method, TYPES))].includes(receiver);
  }

  private fields(declaration: SyntaxNode): void {
    // An inner class may have constants, but before Java 16 no static block.
    const isConstant =
      hasModifier(declaration, 'final') &&
      (!!declaration.getChild('PrimitiveType') || this.text(declaration.getChild('TypeName')) === 'String');
    const isAnonymous = declaration.parent?.parent?.name === 'ObjectCreationExpression';
    const type = this.nameOf(enclosing(declaration, TYPES));
    if (!hasModifier(declaration, 'static') || isConstant || isAnonymous) return;
    const owner = type === this.mainClass ? '' : `${type} .`;
    const calls = declaredBy(declaration).map((name) => {
      // No line wrote the 0 of `static int x;`, and a later `x = 0` is no change.
      const line = name.parent?.getChild('AssignOp') ? this.line(declaration) : 0;
      return this.call('field', line, `"- ${owner}${this.text(name)}"`, `${type}.class`, `"${this.text(name)}"`);
    });
    this.copy.prependLeft(declaration.to, ` static { ${calls.join(' ')} }`);
  }

  private locals(declaration: SyntaxNode): void {
    if (declaration.parent?.name === 'ForSpec') return;
    const comparison = hasCall(declaration) ? ` ${this.call('ran', this.line(declaration))}` : '';
    this.copy.prependLeft(declaration.to, this.report('local', declaration, initialisedBy(declaration)) + comparison);
  }

  private statement(statement: SyntaxNode): void {
    if (isValueOfSwitch(statement) || !hasCall(statement)) return;
    this.wrap(statement.from, statement.to, '{ ', ` ${this.call('ran', this.line(statement))} }`);
  }

  private assignment(assignment: SyntaxNode): void {
    const target = childrenOf(assignment).find(({ name }) => name !== 'UpdateOp');
    if (!target || !TARGETS.includes(target.name)) return;
    const isLocal = localsAt(assignment).some((local) => this.text(local) === this.text(target));
    const statement = enclosing(assignment, [...STATEMENTS, 'Block', 'ForSpec']);
    const line = this.line(statement && STATEMENTS.includes(statement.name) ? statement : assignment);
    // Were the last argument boxed by the call, Java could not choose among the overloads.
    const local = isLocal ? [this.variable(target), `(Object) ${this.text(target)}`] : ['null', 'null'];
    this.wrapInCall(assignment, 'wrote', line, ...local);
  }

  /** `return new int[] {…}` and `return new Die(…)`. */
  private returned(statement: SyntaxNode): void {
    const value = statement.getChild('ArrayCreationExpression') ?? statement.getChild('ObjectCreationExpression');
    if (value) this.wrapInCall(value, 'built', this.line(statement));
  }
}

export function parse(source: string): SyntaxNode {
  const readable = source
    .replace(MODULE_WORDS, (word) => '_'.repeat(word.length))
    .replace(INNER_TYPES, (types) => ' '.repeat(types.length));
  return parser.parse(readable).topNode;
}

/** `helpers` is the package or class that holds Tracer. Undefined where the grammar cannot read the program. */
export function tracedCopy(source: string, helpers: string): { source: string; outline: string } | undefined {
  const program = parse(source);
  if (contains(program, ({ type }) => type.isError)) return undefined;
  const instrumenter = new Instrumenter(source, helpers);
  instrumenter.visit(program);
  return { source: instrumenter.copy.toString(), outline: withOwnNames(instrumenter.outline.toString()) };
}
