// Changes inside a statement: an operator, a number, a name, or the order of two things.
import { ancestorsOf } from '../syntax/tree';
import { type Code, contains, distinct, isLoop, isNumber, type Node, textsOf, within } from './code';
import { type Change, change, exchange, put } from './edits';

/** What each is most often written in place of, the likeliest first. */
const MEANT: Record<string, string> = {
  '<': '<= > >= ==',
  '<=': '< >= >',
  '>': '>= < <= ==',
  '>=': '> <= <',
  '==': '!= = > <',
  '!=': '== > <',
  '+': '- *',
  '-': '+',
  '*': '+',
  '/': '%',
  '//': '%',
  '%': '/',
  '=': '+= -=',
  '+=': '-= =',
  '-=': '+= =',
  '++': '--',
  '--': '++',
  '&&': '||',
  '||': '&&',
  and: 'or',
  or: 'and',
  elif: 'if',
  if: 'while',
  break: 'continue',
  continue: 'break',
  True: 'False',
  False: 'True',
  true: 'false',
  false: 'true',
  max: 'min',
  min: 'max',
  popleft: 'pop',
  appendleft: 'append',
};
const TOKEN = /\w+|<<|>>|->|\+\+|--|&&|\|\||\/\/|[-+*/%<>=!]=?/g;
const LIST =
  /^(ArgList|ArgumentList|InitializerList|ArrayInitializer|(Tuple|Array)Expression|(Assign|Return)Statement)$/;
const INDEXED = /^(MemberExpression|ArrayAccess|SubscriptExpression)$/;
const WORD = /^(['"])\p{L}{1,8}\1$/u;
/** `a` and `b` in `a && b`, where neither has another `&&` or `||`. */
const CLAUSE = /(?:[^&|()\n]|\((?:[^()]|\([^()]*\))*\))+/.source;

const pairsOf = <T>(items: T[]) => items.flatMap((a, place) => items.slice(place + 1).map((b) => [a, b] as const));
const itemsOf = ({ children }: Node) => children.filter(({ kind }) => /^[A-Z]/.test(kind) && kind !== 'AssignOp');

function linesOf(code: Code, nodes: Node[]): Node[][] {
  const lines = nodes.map(({ from }) => code.lineOf(from));
  return [...new Set(lines)].map((line) => nodes.filter((_, place) => lines[place] === line));
}

function* operators(code: Code): Iterable<Change> {
  for (const { 0: token, index: from } of code.source.matchAll(TOKEN)) {
    const isNegation = token === '!' || token === 'not';
    if (!isNegation && !Object.hasOwn(MEANT, token)) continue;
    const span = { from, to: from + token.length };
    const node = code.nodes.findLast((own) => contains(own, span));
    if (!node || !(node.text === token || /Expression$/.test(node.kind)) || /^[<>]$/.test(node.kind)) continue;
    const isStatement = ancestorsOf(node)
      .slice(0, 2)
      .some(({ kind }) => /^(Expression|Assign)Statement$/.test(kind));
    if (token === '=' && code.isPython && node.parent?.children.length !== 3) continue;
    const isLoneIf = node.parent?.kind === 'IfStatement' && node.parent.children.length <= 3;
    if (token === 'if' && !(code.isPython && isLoneIf)) continue;
    if (/\b(vector|pair|queue|deque)<[^()]*$/.test(code.source.slice(0, span.to).slice(-30))) continue;
    if (token === 'break' && !ancestorsOf(node).some(isLoop)) continue;
    if (isNegation) yield change(2, put({ from, to: span.to + (token === 'not' ? 1 : 0) }, ''));
    for (const [rank, text] of (MEANT[token]?.split(' ') ?? []).entries()) {
      const isAssignment = token === '=' || text === '=';
      if (isStatement || !isAssignment) yield change((token === '=' ? 2.4 : 1) + 0.6 * rank, put(span, text));
    }
  }
}

function* numbers(code: Code): Iterable<Change> {
  for (const node of code.nodes.filter(isNumber)) {
    const value = Number(node.text);
    const isAfterSign = /[-+]\s*$/.test(code.source.slice(0, node.from).slice(-3));
    const to = (cost: number, others: number[]) =>
      others
        .filter((other) => other >= 0 || !isAfterSign)
        .map((other) => change(cost + (other < 0 && value >= 0 ? 0.8 : 0), put(node, `${other}`)));
    yield* to(1.6, [value - 1, value + 1]);
    // Outside Python, `(d - 1) % 4` can be negative.
    const [, modulus] = /^\) *% *(\d)/.exec(code.source.slice(node.to, node.to + 9)) ?? [];
    const sign = code.source.slice(0, node.from).search(/- *$/);
    if (modulus && sign >= 0) yield change(1, put({ from: sign, to: node.to }, `+ ${Number(modulus) - value}`));
    if (Math.abs(value) === 1) yield* to(1.6, [-value]);
    if (value >= 0 && value <= 7) yield* to(3.4, [0, 1, 2, 3, 4, 5, 6]);
  }
}

/** `+ 1` or `- 1` added to an index, an argument or a bound, or taken from one. */
function* offByOne(code: Code): Iterable<Change> {
  for (const node of code.nodes) {
    const before = code.source.slice(0, node.from).slice(-8);
    const after = code.source.slice(node.to, node.to + 9);
    const [offset] = /^ ?[-+] ?1\b/.exec(after) ?? [];
    if (offset && /\w|[\])]$/.test(node.text) && node.children.length === 0)
      yield change(1.4, put({ from: node.to, to: node.to + offset.length }, ''));
    const isPlace = code.names.includes(node) || INDEXED.test(node.kind);
    const isLength = /(size|len|length)\(\w*\)$/.test(node.text) && /Call|Invocation/.test(node.kind);
    const standsAlone = /([[(,<=]|[^>]>)\s*$/.test(before) && /^\s*([\]),;:&|]|and\b|or\b|\n)/.test(after);
    if (!standsAlone || !(isPlace ? !code.isCompound(node) : isLength)) continue;
    const cost = /(\[|range\(|[<>]=?)\s*$/.test(before) ? 3 : 4.6;
    for (const added of [' - 1', ' + 1']) yield change(cost, put(node, node.text + added));
  }
}

/** The C++ grammar groups `&&` and `<` wrongly, so clauses are found in the text. */
function* clauses(code: Code): Iterable<Change> {
  for (const { kind, text, from, to } of code.nodes) {
    if (!/^(and|or|LogicOp)$/.test(kind) || !/^(and|or|&&|\|\|)$/.test(text)) continue;
    const plain = (part: string) =>
      part.replace(/\b(and|or|if|elif|while|return)\b|[:;]/g, (word) => '&'.repeat(word.length));
    const [left = ''] =
      new RegExp(`${CLAUSE}$`).exec(plain(code.source.slice(code.source.lastIndexOf('\n', from), from))) ?? [];
    const [right = ''] = new RegExp(`^${CLAUSE}`).exec(plain(code.source.slice(to, to + 200))) ?? [];
    const span = { from: from - left.trimStart().length, to: to + right.trimEnd().length };
    if (!left.trim() || !right.trim()) continue;
    yield change(3, put(span, `${right.trim()} ${text} ${left.trim()}`));
    for (const kept of [left, right]) yield change(3.2, put(span, kept.trim()));
  }
}

function* swapsInOrder(code: Code): Iterable<Change> {
  for (const line of linesOf(code, code.nodes.filter(isNumber))) {
    // A die that starts as 1 to 6 was meant so, even where its mirror image would pass.
    const isRun = line.length > 5 && textsOf(line.slice(-6)).join('') === '123456';
    for (const [a, b] of pairsOf(line)) yield exchange(line.length > 12 || isRun ? 3.3 : 2.2, a, b);
  }
  for (const line of [code.names, code.fields].flatMap((own) => linesOf(code, own))) {
    for (const [a, b] of pairsOf(line)) {
      if (code.useOf(a) === code.useOf(b) && code.isCompound(a) === code.isCompound(b)) yield exchange(2.3, a, b);
    }
  }
  for (const list of code.nodes.filter(({ kind }) => LIST.test(kind))) {
    for (const [a, b] of pairsOf(itemsOf(list))) if (a.kind === b.kind && !isNumber(a)) yield exchange(2.2, a, b);
  }
  for (const [a, b] of pairsOf(code.nodes.filter(({ text }) => WORD.test(text)))) {
    if (b.from - a.to < 40) yield exchange(2.6, a, b);
  }
}

/** Where either of two swaps would do, the names were more likely right where they were first given. */
const swaps = (code: Code) => [...swapsInOrder(code)].reverse();

/** Two tables that are each other's, and a roll that goes the opposite way. */
function* tables(code: Code): Iterable<Change> {
  const lists = code.nodes
    .filter(({ kind }) => LIST.test(kind))
    .map(itemsOf)
    .filter(({ length }) => length >= 4);
  const refilled = (items: Node[], texts: (string | undefined)[]) =>
    items.map((item, place) => put(item, texts[place] ?? item.text));
  for (const [a, b] of pairsOf(lists).filter(([a, b]) => a.length === b.length)) {
    yield change(2.1, ...refilled(a, textsOf(b)), ...refilled(b, textsOf(a)));
  }
  for (const items of lists) {
    const beforeGap = items.find(({ text }, place) => Number(items[place + 1]?.text) === Number(text) + 2);
    if (beforeGap && code.isPython) yield change(3, put(beforeGap, `${beforeGap.text}, ${Number(beforeGap.text) + 1}`));
    const sides =
      items[0]?.parent?.kind === 'AssignStatement'
        ? items.splice(0, items.length / 2)
        : items.toSorted((a, b) => a.text.localeCompare(b.text));
    const [old, next] = [textsOf(sides), textsOf(items)];
    const inverse = old.map((text) => old[next.indexOf(text)]);
    yield change(2.8, ...refilled(items, inverse));
  }
}

/** By the lines to its nearest mention. */
function costOfName(distance: number): number {
  if (distance === 0) return 2.5;
  return distance < 4 ? 3.6 : 4.4;
}

function* otherNames(code: Code): Iterable<Change> {
  const words = code.nodes.filter(({ text }) => WORD.test(text));
  for (const kind of [code.names, code.fields, words]) {
    const uses = kind.map((node) => ({ node, use: code.useOf(node), line: code.lineOf(node.from) }));
    for (const { node, use, line } of uses) {
      // Python lets a list stand where a number was meant, and the others do not.
      const fits = (other: Node) =>
        use !== '' || (code.isCompound(other) ? code.isCompound(node) : code.isPython || !code.isCompound(node));
      const alike = uses.filter((other) => other.use === use && fits(other.node));
      for (const name of distinct(alike.map((other) => other.node))) {
        const mentions = alike.filter((other) => other.node.text === name);
        const distance = Math.min(...mentions.map((other) => Math.abs(other.line - line)));
        const isKin = name.length === node.text.length || name.includes(node.text) || node.text.includes(name);
        yield change(costOfName(distance) + (isKin ? 0 : 0.4), put(node, name));
      }
    }
    yield* throughout(code, kind);
  }
}

/** One name that is wrong all through a statement, or two that are each other's. */
function* throughout(code: Code, kind: Node[]): Iterable<Change> {
  const heads = code.nodes.filter(
    ({ parent, kind }) => parent?.kind === 'IfStatement' && /Expression$|Clause$/.test(kind),
  );
  for (const span of [...heads, ...code.statements]) {
    const inside = kind.filter((node) => contains(span, node));
    const isBriefSpan = inside.length < 25;
    for (const [a, b] of isBriefSpan ? pairsOf(distinct(inside)) : []) {
      const [ofA = [], ofB = []] = [a, b].map((name) => inside.filter(({ text }) => text === name));
      if (ofA.length + ofB.length < 3 || new Set([...ofA, ...ofB].map(code.useOf)).size > 1) continue;
      const [toB, toA] = [ofA.map((node) => put(node, b)), ofB.map((node) => put(node, a))];
      yield* [change(3.7, ...toB, ...toA), change(4.8, ...toB), change(4.8, ...toA)];
    }
  }
}

/** A face's place for its value, and a list for its copy. */
function* wrappings(code: Code): Iterable<Change> {
  const isFlatArray = (node: Node) => code.useOf(node) === '[]' && !code.isCompound(node.parent as Node);
  const tables = distinct(code.names.filter((node) => isFlatArray(node) || code.source.startsWith('.index', node.to)));
  for (const { kind, children } of code.nodes) {
    const value = children.at(-1);
    if (!value || !/^(AssignStatement|AssignmentExpression|\w+Declarator)$/.test(kind) || children.length < 2) continue;
    if (code.names.includes(value) && tables.includes(value.text) && !/Init/.test(kind))
      yield change(2.6, put(value, value.text + (code.isPython ? '[:]' : '.clone()')));
    const inner = within(value).find((node) => node !== value && INDEXED.test(node.kind)) ?? value;
    if (inner.text.length > 20 || !(code.names.includes(inner) || INDEXED.test(inner.kind))) continue;
    for (const table of code.isCompound(inner) ? [] : tables) yield change(4.2, put(value, `${table}[${inner.text}]`));
  }
}

export const inExpressions = (code: Code): Change[] =>
  [operators, numbers, offByOne, clauses, swaps, tables, otherNames, wrappings].flatMap((kind) => [...kind(code)]);
