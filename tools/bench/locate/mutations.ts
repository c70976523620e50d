// Puts bugs into source text. It goes by tokens and indentation, so it serves Python, Java and C++ alike.

export interface Mutation {
  kind: string;
  /** The new text of each changed line, by its index. No line moves but these. */
  edits: Map<number, string>;
}

type Edits = [index: number, text: string][];

const ASIDES = {
  python: /"""[\s\S]*?"""|'''[\s\S]*?'''|("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')|#.*/g,
  braces: /\/\*[\s\S]*?\*\/|("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')|\/\/.*|^#include.*/gm,
};
const TOKEN = /"[^"]*"|'[^']*'|[\p{L}_][\p{L}\d_]*|\d+|<<|>>|->|\+\+|--|&&|\|\||[-+*/%<>=!]=|\S/gu;
const DECLARATION = /^\s*(import|from|global|nonlocal|package|using|def|class|struct|typedef)\b/;
const OTHER_TOKENS: Record<string, string[]> = {
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '+=': ['-='],
  '-=': ['+='],
  '++': ['--'],
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>'],
  '==': ['!='],
  '!=': ['=='],
  max: ['min'],
};

const indentOf = (line: string) => line.slice(0, line.length - line.trimStart().length);
const tokensOf = (line: string) => [...line.matchAll(TOKEN)];
const isNumber = (token: string) => /^\d+$/.test(token);
const replaced = (line: string, token: RegExpExecArray, text: string) =>
  line.slice(0, token.index) + text + line.slice(token.index + token[0].length);
const pairsOf = <T>(items: T[]) => items.flatMap((a, place) => items.slice(place + 1).map((b) => [a, b] as const));

/** A program's lines, without comments. */
class Code {
  readonly lines: string[];
  private readonly variables: Set<string>;

  constructor(
    source: string,
    private readonly isPython: boolean,
  ) {
    const blanked = (aside: string, text?: string) => text ?? aside.replace(/[^\n]/g, '');
    const code = source.replace(isPython ? ASIDES.python : ASIDES.braces, blanked);
    this.lines = code.split('\n').map((line) => (DECLARATION.test(line) ? '' : line.trimEnd()));
    const assigned = code.matchAll(/(?<![.\w])([\p{L}_][\p{L}\d_]*)\s*(?:,|[-+]?=(?!=))/gu);
    this.variables = new Set([...assigned].map((match) => match[1] ?? ''));
  }

  line = (index: number) => this.lines[index] ?? '';

  variablesIn = (line: string) => tokensOf(line).filter(([token]) => this.variables.has(token));

  /** A whole statement on one line. */
  isSimple(index: number): boolean {
    const line = this.line(index).trim();
    const isBalanced = line.replace(/[^([{]/g, '').length === line.replace(/[^)\]}]/g, '').length;
    const isWhole = this.isPython ? /[^:,]$/.test(line) : line.endsWith(';');
    return isBalanced && isWhole && !/^(if|elif|else|for|while|case)\b/.test(line);
  }

  next = (index: number) => this.lines.findIndex((line, other) => other > index && line !== '');

  nothingFor = (index: number) => indentOf(this.line(index)) + (this.isPython ? 'pass' : ';');

  neverRun(index: number): string {
    const line = this.line(index);
    if (!this.isPython) return `${indentOf(line)}if (false) ${line.trim()}`;
    return `${indentOf(line)}${/^\s*if\b/.test(line) ? 'if' : 'while'} False:`;
  }

  /** The lines of the statement that begins at `index`, with its body and its `else`s. */
  block(index: number): number[] {
    const depth = indentOf(this.line(index)).length;
    const isOutside = (line: string) =>
      line !== '' &&
      (indentOf(line).length < depth || (indentOf(line).length === depth && !/^\s*(elif|else|[{}])/.test(line)));
    const end = this.lines.findIndex((line, other) => other > index && isOutside(line));
    return this.lines.map((_, other) => other).slice(index, end < 0 ? undefined : end);
  }
}

type Slip = (code: Code, index: number, line: string) => Edits[];

/** A slip that rewrites one line. */
const inLine =
  (rewrite: (line: string, code: Code, index: number) => string[]): Slip =>
  (code, index, line) =>
    rewrite(line, code, index).map((text) => [[index, text]]);

const byPattern = (...rules: [RegExp, string][]) =>
  inLine((line) =>
    rules.flatMap(([pattern, text]) =>
      [...line.matchAll(pattern)].map((match) => replaced(line, match, text.replace('$1', match[1] ?? ''))),
    ),
  );

/** A number in place of an array would only crash at once. */
const areAlike = (...tokens: RegExpExecArray[]) =>
  new Set(tokens.map((token) => /^[[.(]/.test(token.input.slice(token.index + token[0].length)))).size === 1;

const swapsOf = (line: string, tokens: RegExpExecArray[]) =>
  pairsOf(tokens)
    .filter((pair) => areAlike(...pair))
    .map(([a, b]) => replaced(replaced(line, b, a[0]), a, b[0]));

const oneToken = inLine((line, code) => {
  const variables = code.variablesIn(line);
  const others = (token: string) =>
    isNumber(token) ? [`${+token + 1}`, `${Math.abs(+token - 1)}`] : OTHER_TOKENS[token];
  return [
    ...tokensOf(line).flatMap((token) => [others(token[0]) ?? []].flat().map((text) => replaced(line, token, text))),
    ...variables.flatMap((token) => {
      const other = variables.find((own) => own[0] !== token[0] && areAlike(own, token));
      return other ? replaced(line, token, other[0]) : [];
    }),
  ];
});

const TABLE = /([\p{L}_][\p{L}\d_]*)(?=(?:\[\d*\])?\s*=\s*[[{(][-\d\s,]+[\]})])/gu;

const SLIPS: Record<string, Slip> = {
  'two statements in the wrong order': (code, index, line) => {
    const next = code.next(index);
    const canSwap = code.isSimple(index) && code.isSimple(next) && indentOf(line) === indentOf(code.line(next));
    return canSwap
      ? [
          [
            [index, code.line(next)],
            [next, line],
          ],
        ]
      : [];
  },
  'a statement left out': inLine((_, code, index) => (code.isSimple(index) ? [code.nothingFor(index)] : [])),
  '== for =, or = for +=': byPattern([/(?<=[\w\]] ?)=(?!=)/g, '=='], [/[-+]=/g, '=']),
  'two variables swapped': inLine((line, code) => swapsOf(line, code.variablesIn(line))),
  'two tables swapped': (code, index, line) => {
    const next = code.next(index);
    const [first, second] = line.matchAll(TABLE);
    const [below] = code.line(next).matchAll(TABLE);
    if (first && second) return swapsOf(line, [first, second]).map((text) => [[index, text]]);
    if (!first || !below || line.split(',').length !== code.line(next).split(',').length) return [];
    return [
      [
        [index, replaced(line, first, below[0])],
        [next, replaced(code.line(next), below, first[0])],
      ],
    ];
  },
  'two entries swapped': inLine((line) =>
    swapsOf(
      line,
      tokensOf(line).filter(([token]) => isNumber(token)),
    ),
  ),
  'a branch copied from another': inLine((line, code, index) => {
    const shape = (text: string) => text.replace(/[\p{L}\d_]+/gu, '_');
    const isAlike = (other: string) => tokensOf(other).length > 7 && shape(other) === shape(line);
    return code.isSimple(index) ? code.lines.filter(isAlike) : [];
  }),
  'or for and': byPattern([/\band\b/g, 'or'], [/\bor\b/g, 'and'], [/&&/g, '||'], [/\|\|/g, '&&']),
  'a loop one round short or long': byPattern(
    ...['-', '+'].map((sign): [RegExp, string] => [
      /(?<=\brange\([^()]*|\bfor ?\([^;]*;[^;]*)([);])(?=:| ?[\w+])/g,
      ` ${sign} 1$1`,
    ]),
  ),
  'from 0 against from 1': byPattern([/ ?[-+] ?1(?=[\])])/g, ''], [/\[([a-z]\w*)\]/g, '[$1 - 1]']),
  'work before the wall test': (code, index, line) => {
    const guard = code.block(index);
    if (!/^\s*if\b/.test(line) || !guard.some((own) => /\b(continue|return)\b/.test(code.line(own)))) return [];
    const later = [1, 2, 3, 4].map((distance) => (guard.at(-1) ?? 0) + distance);
    const works = later.filter((own) => code.isSimple(own) && indentOf(code.line(own)) === indentOf(line));
    return works.map((work) => {
      const moved = [code.line(work), ...code.lines.slice(index, work)];
      return moved.map((text, offset) => [index + offset, text]);
    });
  },
  'changed in place, not in a copy': byPattern(
    [/\.(?:copy|clone)\(\)|\[::?\]/g, ''],
    [/\b(?:deepcopy|list)(\(\w+\))/g, '$1'],
  ),
  // Its loops stay in the text, since a trace knows a loop by its place among them.
  'a block left out': (code, index, line) => {
    if (!/^\s*(if|switch|for|while)\b/.test(line)) return [];
    const block = code.block(index);
    const hasLoop = block.some((own) => /\b(for|while)\b/.test(code.line(own)));
    if (!hasLoop) return [block.map((own) => [own, own === index ? code.nothingFor(index) : ''])];
    return [[[index, code.neverRun(index)]]];
  },
};

/** The same order on every machine. */
function shuffled<T>(items: T[]): T[] {
  const keyed = items.map((item, place) => ({ item, key: Math.imul(place + items.length, 0x9e3779b1) >>> 0 }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Every mutation, in an order that alternates a one-token change with each slip in turn. */
export function* mutationsOf(source: string, isPython: boolean): Generator<Mutation> {
  const code = new Code(source, isPython);
  const all = (kind: string, slip: Slip) => {
    const edits = code.lines.flatMap((line, index) => (line ? slip(code, index, line) : []));
    const changing = edits.filter((own) => own.some(([index, text]) => text !== code.line(index)));
    return shuffled(changing).map((own) => ({ kind, edits: new Map(own) }));
  };
  const slips = Object.entries(SLIPS).map(([kind, slip]) => all(kind, slip));
  const inTurn = slips.flatMap((own) => [...own.entries()]).sort(([a], [b]) => a - b);
  for (const [place, change] of all('one token', oneToken).entries()) {
    yield change;
    const slip = inTurn[place]?.[1];
    if (slip) yield slip;
  }
}

export const mutated = (source: string, { edits }: Mutation) =>
  source
    .split('\n')
    .map((line, index) => edits.get(index) ?? line)
    .join('\n');

/** Undefined where both change one line. */
export function both(first: Mutation, second: Mutation): Mutation | undefined {
  const edits = new Map([...first.edits, ...second.edits]);
  return edits.size === first.edits.size + second.edits.size ? { kind: 'two at once', edits } : undefined;
}
