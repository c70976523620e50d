// The outline of a record (docs/tracing.md), for the two languages whose copies are made from a Lezer tree.
import type { SyntaxNode } from '@lezer/common';
import { ancestorsOf, childrenOf, descendantsOf, LOOP, type Span } from './tree';

const FUNCTIONS = /^(FunctionDefinition|MethodDeclaration|ConstructorDeclaration|LambdaExpression)$/;
/** What each kind of jump leaves. */
const JUMPS: Record<string, RegExp> = {
  ReturnStatement: FUNCTIONS,
  ContinueStatement: LOOP,
  BreakStatement: new RegExp(`${LOOP.source}|^SwitchStatement$`),
};
const CHAINS = /^(Binary|Conditional|Ternary|Assignment|Comma)Expression$/;
const LOGIC = /^(&&|\|\||and|or)$/;
const COMPARISON = /^([<>]=?|[=!]=)$/;
/** These bind less tightly than a comparison does. */
const BITWISE = /^([&|^]|xor)$/;
const SEPARATOR = /^(&&|\|\||and|or|[?:,]|([-+*/%&|^]|<<|>>>?)?=)$/;
/** C++ could no longer compare a pointer with a `0` or a `NULL` that has passed through a function. */
const LITERAL = /^(-?\d[\w.]*|'.{1,2}'|NULL|nullptr|null|true|false)$/;

/** An `if` with a `continue` in it also decides whether the rest of its loop runs. */
function reachOf(statement: SyntaxNode): number {
  if (FUNCTIONS.test(statement.name)) return statement.from;
  const inner = LOOP.test(statement.name) ? [] : descendantsOf(statement).slice(1);
  const jumps = inner.filter(({ name }) => name in JUMPS);
  const left = jumps.flatMap((jump) => ancestorsOf(jump).find(({ name }) => JUMPS[jump.name]?.test(name)) ?? []);
  return Math.max(statement.to, ...left.map(({ to }) => to));
}

/** The C++ grammar reads `x < 0 || y > n` as `(x < 0 || y) > n`, so its grouping of operators is not used. */
const operandsOf = (node: SyntaxNode): SyntaxNode[] =>
  CHAINS.test(node.name)
    ? childrenOf(node)
        .filter(({ name }) => !/Op$|^\W$/.test(name))
        .flatMap(operandsOf)
    : [node];

/** Wrapped, these would lose a pattern's variable in Java. In C++ they may be misread comparisons. */
const isFragile = (node: SyntaxNode) =>
  descendantsOf(node).some(({ name, type }) => type.isError || /^(TypePattern|TemplateFunction)$/.test(name));

export class Outline {
  private readonly events: string[] = [];

  /** `code` has no comments. `wrap` makes a span the last argument of a call of the tracer's. Outer spans come first. */
  constructor(
    private readonly code: string,
    private readonly wrap: (span: Span, method: 'test' | 'operand', ...numbers: number[]) => void,
  ) {}

  private text = ({ from, to }: Span) => this.code.slice(from, to).replace(/\s+/g, ' ').trim();
  private line = ({ from }: Span) => this.code.slice(0, from).split('\n').length;

  /** Gives its id. */
  statement(node: SyntaxNode): number {
    const changes = node.name === 'ExpressionStatement' ? descendantsOf(node) : [];
    const targets = changes.filter(({ name }) => /^(Assignment|Update)Expression$/.test(name));
    const written = targets.flatMap((change) => {
      const target = childrenOf(change).find(({ name }) => name !== 'UpdateOp') ?? change;
      return /[^\s.>*()]+(?=\)*$)/.exec(this.text(target).replace(/ ?\[.*\]/, '')) ?? [];
    });
    this.events.push(['statement', node.from, this.line(node), reachOf(node), ...written].join(' '));
    return node.from;
  }

  private addCondition(span: Span, text: string): number {
    return this.events.push(`condition ${this.events.length} ${this.line(span)} ${text}`) - 1;
  }

  /** Of `for (…; …; …)`: its test, and where a call can go ahead of its updates. */
  headOfFor(parts: SyntaxNode[]) {
    const close = parts.findLast(({ name }) => name === ')')?.from ?? 0;
    const semicolon = this.code.lastIndexOf(';', close);
    const isTest = (part: SyntaxNode) =>
      part.to <= semicolon && !this.text({ from: part.to, to: semicolon }) && !this.text(part).endsWith(';');
    const updates = { from: semicolon + 1, to: close };
    return { test: parts.find(isTest), updatesAt: updates.from, comma: this.text(updates) ? ',' : '' };
  }

  /** What a `switch` chooses by. */
  subject(node: SyntaxNode): void {
    if (node.name !== 'CommaExpression') this.wrap(node, 'operand', this.addCondition(node, `«${this.text(node)}»`), 0);
  }

  /** To be called for every node of an expression. `isTest` says that a statement branches on it. */
  conditions(node: SyntaxNode, isTest = false): void {
    const isWhole = CHAINS.test(node.name) ? !CHAINS.test(node.parent?.name ?? '') : isTest;
    if (!isWhole || isFragile(node)) return;
    const operands = operandsOf(node);
    const operators = operands
      .slice(1)
      .map(({ from }, index) => this.text({ from: operands[index]?.to ?? 0, to: from }));
    const isTested = (first: number, last: number) =>
      LOGIC.test(operators[first - 1] ?? '') ||
      LOGIC.test(operators[last] ?? '') ||
      operators[last] === '?' ||
      (isTest && last - first === operators.length);
    let first = 0;
    for (let last = 0; last < operands.length; last++) {
      if (!SEPARATOR.test(operators[last] ?? ',')) continue;
      this.condition(operands.slice(first, last + 1), operators.slice(first, last), isTested(first, last));
      first = last + 1;
    }
  }

  private condition(operands: SyntaxNode[], operators: string[], isTested: boolean): void {
    const spanOf = (nodes: SyntaxNode[]) => ({ from: nodes[0]?.from ?? 0, to: nodes.at(-1)?.to ?? 0 });
    const whole = spanOf(operands);
    const [comparison, ...others] = operators.filter((operator) => COMPARISON.test(operator));
    if (comparison && others.length === 0 && !operators.some((operator) => BITWISE.test(operator))) {
      const split = operators.indexOf(comparison) + 1;
      const sides = [spanOf(operands.slice(0, split)), spanOf(operands.slice(split))];
      const isLiteral = (side: Span) => LITERAL.test(this.text(side));
      if (sides.every(isLiteral)) return;
      const id = this.addCondition(whole, sides.map((side) => `«${this.text(side)}»`).join(` ${comparison} `));
      this.wrap(whole, 'test', id);
      for (const [place, side] of sides.entries()) if (!isLiteral(side)) this.wrap(side, 'operand', id, place);
      return;
    }
    // In `!(a < b || c)` the parts are conditions of their own.
    const isGroup = operands.length === 1 && /^(!|not\b)? ?\(.*(&&|\|\||[^-]>|<|==|!=).*\)$/.test(this.text(whole));
    if (isTested && !isGroup && !LITERAL.test(this.text(whole))) {
      this.wrap(whole, 'test', this.addCondition(whole, this.text(whole)));
    }
  }

  toString = () => this.events.map((event) => `${event}\n`).join('');
}

/** A copy's reply has no source in it. The outline, which has, goes after its first line. */
export const withOutline = (reply: string | undefined, outline: string) =>
  reply?.replace(/^record 1\n/, (head) => head + outline);
