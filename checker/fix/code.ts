// A program's syntax tree, asked the same questions in all three languages.
import type { SyntaxNode } from '@lezer/common';
import type { SourceLanguage } from '../../common/source-language';
import { lineFinder } from '../syntax/text';
import { ancestorsOf, childrenOf, LOOP, type Span } from '../syntax/tree';

export interface Node extends Span {
  kind: string;
  text: string;
  parent: Node | null;
  children: Node[];
}

/** The statements of a body. A bare one has no braces or, in Python, shares the line of its colon. */
export interface Block {
  node: Node;
  statements: Node[];
  isBare: boolean;
}

type Mention = { node: Node; scope: Node };

const BLOCK = /^(Script|Body|Block|ConstructorBody|SwitchBlock|CompoundStatement)$/;
const STATEMENT = /Statement$|^(Declaration|LocalVariableDeclaration|ForRangeLoop|Block|FunctionDefinition)$/;
const VALUE = /^(VariableName|Identifier)$/;
const FUNCTION = /^(FunctionDefinition|MethodDeclaration|ConstructorDeclaration)$/;
/** What is no variable of the learner's. */
const LIBRARY =
  /^(cin|cout|cerr|endl|std\w*|NULL|System|Math|Integer|Arrays|sys|self|int|input|_|__name__|args|vector|pair|queue|deque)$/;
const SUBSCRIPT = /\[(?:[^[\]]|\[(?:[^[\]]|\[[^\]]*\])*\])*\]/g;
/** The subscripts and the dot or bracket that follow a name. */
const USE = new RegExp(`^(?:${SUBSCRIPT.source})*[.(]?`);

export const isLoop = ({ kind }: Node) => LOOP.test(kind);
export const isJump = ({ kind }: Node) => /^(Break|Continue|Return)Statement$/.test(kind);
export const isDeclaration = ({ kind }: Node) => /Declaration$|Definition$|^(Scope|Import)Statement$/.test(kind);
export const isNumber = ({ kind, text }: Node) =>
  /^(Number|IntegerLiteral|UnaryExpression)$/.test(kind) && /^-?\d+$/.test(text);
export const contains = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;
export const within = (node: Node): Node[] => [node, ...(isNumber(node) ? [] : node.children.flatMap(within))];
export const textsOf = (nodes: Node[]) => nodes.map(({ text }) => text);
export const distinct = (nodes: Node[]) => [...new Set(textsOf(nodes))];

function nodeOf(syntax: SyntaxNode, source: string, parent: Node | null, isPython: boolean): Node {
  const node: Node = { kind: syntax.name, from: syntax.from, to: syntax.to, text: '', parent, children: [] };
  node.children = childrenOf(syntax).map((child) => nodeOf(child, source, node, isPython));
  // Python's grammar lets a body run on over the blank lines and comments under it.
  if (isPython && /(Statement|Body|Group|Definition)$/.test(node.kind)) node.to = node.children.at(-1)?.to ?? node.to;
  node.text = source.slice(node.from, node.to);
  return node;
}

/** The `n` of `int n = 3` cannot be used within its own value. */
const knownFrom = ({ parent, to }: Node) => (parent && /(?<!^Function)Declarator$/.test(parent.kind) ? parent.to : to);

export class Code {
  readonly isPython: boolean;
  readonly root: Node;
  readonly nodes: Node[];
  readonly blocks: Block[];
  readonly statements: Node[];
  /** Each mention of a variable, or of one of the program's own functions. */
  readonly names: Node[];
  readonly fields: Node[];
  readonly lineOf: (offset: number) => number;
  private readonly compounds = new Set<string>();
  private readonly mentions: Mention[];
  private readonly visible = new Map<number, Set<string>>();

  constructor(
    readonly source: string,
    tree: SyntaxNode,
    readonly language: SourceLanguage,
  ) {
    this.isPython = language === 'python';
    this.lineOf = lineFinder(source);
    this.root = nodeOf(tree, source, null, this.isPython);
    // Another mode or name could make it write a file.
    const isKept = (node: Node) =>
      /Import|Package/.test(node.kind) ||
      (/Statement$|Declaration$/.test(node.kind) && /^[^\n]*(open|File)[^\n]*$/.test(node.text));
    const all = within(this.root);
    const kept = all.filter(isKept);
    this.nodes = all.filter((node) => !kept.some((own) => contains(own, node)));
    this.blocks = this.nodes.flatMap((node) => this.blocksAt(node));
    this.statements = this.blocks.flatMap(({ statements }) => statements);
    const isField = ({ kind, from }: Node) =>
      /Name$|Identifier$/.test(kind) && /(\.|->)$/.test(source.slice(0, from).slice(-2));
    const isOwnFunction = ({ text }: Node) =>
      new RegExp(`\\b(def|void|int|bool\\w*) ${text.replaceAll('$', '')} *\\(`).test(source);
    const words = this.nodes.filter(
      (node) =>
        node.children.length === 0 && (this.useOf(node) !== '(' || (VALUE.test(node.kind) && isOwnFunction(node))),
    );
    this.fields = words.filter((node) => isField(node) && !/^(out|in|stdin|length|M.._VALUE)$/.test(node.text));
    this.names = words.filter((node) => VALUE.test(node.kind) && !isField(node) && !LIBRARY.test(node.text));
    for (const node of all.filter((own) => own.text.length < 60 && /[[.(]/.test(source[own.to] ?? ''))) {
      this.compounds.add(node.text.replace(SUBSCRIPT, '[]'));
    }
    const mentioned = all.filter((node) => (VALUE.test(node.kind) && !isField(node)) || node.kind === 'Definition');
    this.mentions = mentioned.map((node) => ({ node, scope: this.scopeOf(node) }));
  }

  private blocksAt(node: Node): Block[] {
    const inner = node.children.flatMap((child) => (child.kind === 'StatementGroup' ? child.children : child));
    const statements = inner.filter(({ kind }) => STATEMENT.test(kind));
    if (BLOCK.test(node.kind))
      return [{ node, statements, isBare: node.kind === 'Body' && !/^:[^\S\n]*[#\n]/.test(node.text) }];
    if (!isLoop(node) && node.kind !== 'IfStatement') return [];
    const bodies = statements.filter((own) => !BLOCK.test(own.kind) && !isDeclaration(own));
    return bodies.map((body) => ({ node: body, statements: [body], isBare: true }));
  }

  /** `[][]` for the `board` of `board[x][y]`, and `.` for the `die` of `die.top`. */
  useOf = ({ to }: Node) => (USE.exec(this.source.slice(to, to + 200))?.[0] ?? '').replace(SUBSCRIPT, '[]');

  /** Whether the program elsewhere indexes or calls this, or takes a field of it. Then it is no plain number. */
  isCompound({ text }: Node): boolean {
    return this.compounds.has(text.replace(SUBSCRIPT, '[]'));
  }

  blockOf = (statement: Node) => this.blocks.findLast(({ statements }) => statements.includes(statement));

  /** The names that the program may use at `offset`: those that it mentions in the scopes around it. */
  visibleAt(offset: number): Set<string> {
    const isKnown = ({ node, scope }: Mention) => {
      const isInScope = !scope.parent || (scope.from < offset && offset <= scope.to);
      return isInScope && (this.isPython || scope.kind === 'ClassBody' || knownFrom(node) <= offset);
    };
    const names = this.visible.get(offset) ?? new Set(this.mentions.filter(isKnown).map(({ node }) => node.text));
    this.visible.set(offset, names);
    return names;
  }

  private scopeOf(name: Node): Node {
    const isScope = (node: Node) =>
      FUNCTION.test(node.kind)
        ? this.useOf(name) !== '('
        : !this.isPython && (BLOCK.test(node.kind) || isLoop(node) || node.kind === 'ClassBody');
    return ancestorsOf(name).find(isScope) ?? this.root;
  }
}
