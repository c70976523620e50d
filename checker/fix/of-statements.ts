// Changes of whole statements: one removed, moved, or added.
import { ancestorsOf } from '../syntax/tree';
import { type Block, type Code, distinct, isDeclaration, isJump, isLoop, type Node, within } from './code';
import { at, type Change, change, dedented, type Edit, exchange } from './edits';

const PLACE = /^(MemberExpression|ArrayAccess|SubscriptExpression|FieldAccess|FieldExpression)$/;
const ASSIGNMENT = /^(?:\w+ +)?([\w.]+(?:\[.*?\])*) *= *([\w.]+(?:\[[^=]*\])*);?$/;
const PRINT = /^(p?print|printf|puts|(std::)?cout|System\.out\.print(ln|f)?|sys\.stdout\.write)\b/;
const FURTHEST_MOVE = 5;

const isSimple = ({ kind }: Node) => /^(Expression|Assign|Update)Statement$/.test(kind);
/** Without its last `return`, a function of Java's would not compile. */
const isMovable = (code: Code, statement: Node) =>
  !isDeclaration(statement) &&
  !(/\breturn\b *[^\s;]/.test(statement.text) && code.blockOf(statement)?.statements.at(-1) === statement);

/** Each place in a block where a statement could be added. */
function gapsOf({ statements }: Block): ((text: string) => Edit)[] {
  const last = statements.at(-1);
  const gaps = statements.map((statement) => (text: string) => at(statement, 'before', text));
  return last && !isJump(last) ? [...gaps, (text) => at(last, 'after', text)] : gaps;
}

const gapsBeside = (statement: Node) =>
  (['before', 'after'] as const).map((side) => (text: string) => at(statement, side, text));

const endsOf = (block: Block) => gapsOf(block).filter((_, place, { length }) => place === 0 || place === length - 1);

function* removalsAndMoves(code: Code): Iterable<Change> {
  for (const block of code.blocks) {
    for (const [place, statement] of block.statements.entries()) {
      if (!isMovable(code, statement)) continue;
      yield change(1.9, at(statement, 'removed'));
      const neighbours = [block.statements[place - 1], block.statements[place + 1]];
      const inner = code.blocks.filter(({ node }) =>
        neighbours.some((own) => own && !isDeclaration(own) && (node.parent === own || node.parent?.parent === own)),
      );
      const owner = ancestorsOf(statement).find(
        (node) => node !== block.node && code.blockOf(node) && !isDeclaration(node),
      );
      const targets = [
        ...gapsOf(block).map((gap, other) => ({ gap, distance: other > place ? other - place - 1 : place - other })),
        ...inner.flatMap(endsOf).map((gap) => ({ gap, distance: 4 })),
        ...(owner ? gapsBeside(owner) : []).map((gap) => ({ gap, distance: 3 })),
      ];
      for (const { gap, distance } of targets.filter(({ distance }) => distance > 0 && distance <= FURTHEST_MOVE)) {
        yield change(1.8 + 0.35 * distance, at(statement, 'removed'), gap(dedented(code, statement)));
      }
    }
  }
}

/** The bodies of two branches, where each is one statement. */
function* exchanges(code: Code): Iterable<Change> {
  const alone = code.blocks.flatMap(({ statements }) => (statements.length === 1 ? statements.filter(isSimple) : []));
  for (const [place, a] of alone.entries()) {
    for (const b of alone.slice(place + 1, place + 4)) yield exchange(2.7, a, b);
  }
}

/** `y += dy[d]` beside `x += dx[d]`. */
function* twins(code: Code): Iterable<Change> {
  const names = new Set([...code.names, ...code.fields].map(({ text }) => text));
  for (const statement of code.statements.filter(isSimple)) {
    for (const [from = '', to = ''] of ['xy', 'yx', 'rc', 'cr', 'ij', 'ji']) {
      const twinOf = (name: string) =>
        names.has(name) && names.has(name.replace(from, to)) ? name.replace(from, to) : name;
      const text = statement.text.replace(/\w+/g, twinOf);
      if (!code.source.includes(text)) yield change(2.5, at(statement, 'after', text));
    }
  }
}

/** The variables and items that a block or the condition over it names. */
function placesAround(code: Code, { node }: Block): string[] {
  const owner = node.parent?.kind === 'IfStatement' ? node.parent : node;
  const isWhole = (own: Node) =>
    code.useOf(own) === '' &&
    (code.names.includes(own) || (PLACE.test(own.kind) && code.names.some(({ from }) => from === own.from))) &&
    !code.isCompound(own);
  return distinct(within(owner).filter(isWhole));
}

function* additions(code: Code): Iterable<Change> {
  const [end, yes] = code.isPython ? ['', 'True'] : [';', 'true'];
  const copied = code.statements.filter((own) => isSimple(own) && !/input|read|next|scanf|cin|\n/.test(own.text));
  for (const block of code.blocks) {
    const added = (cost: number, gaps: ReturnType<typeof gapsOf>, text: string) =>
      gaps.map((gap) => change(cost, gap(text + end)));
    const [gaps, last] = [gapsOf(block), gapsOf(block).slice(-1)];
    const around = [block.node, ...ancestorsOf(block.node)];
    if (around.some(isLoop) && block.node.parent?.kind === 'IfStatement')
      yield* ['continue', 'break'].flatMap((jump) => added(3, last, jump));
    if (/Switch/.test(block.node.kind + block.node.parent?.kind)) yield* added(2, gaps, 'break');

    // A reset, or any other statement that is needed in a second place.
    for (const statement of copied) {
      const isReset = /= *(0|set\(\)|\[.*|new .*);?$|clear|memset|fill/.test(statement.text);
      const edits = (isReset ? endsOf(block) : last).map((gap) => gap(statement.text));
      yield* edits.map((edit) => change(isReset ? 3.5 : 5.2, edit));
    }

    // The link that is missing from `t = a; a = b; c = t`.
    const links = block.statements.map(({ text }) => ASSIGNMENT.exec(text) ?? []);
    const [written = [], read = []] = [1, 2].map((side) => links.flatMap((link) => link[side] ?? []));
    for (const target of read.filter((place) => !written.includes(place) && !/^\d/.test(place))) {
      for (const value of written.filter((place) => !read.includes(place)))
        yield* added(3.8, gaps, `${target} = ${value}`);
    }

    const places = placesAround(code, block);
    for (const place of places) {
      const isItem = place.endsWith(']');
      yield* added(isItem ? 3.3 : 4.3, isItem ? last : endsOf(block), `${place} = 0`);
      yield* added(4.7, last, place.includes('][') ? `${place} = ${yes}` : `${place} += 1`);
      const values = places.length <= 12 ? places.filter((other) => other !== place) : [];
      yield* values.flatMap((value) => added(4.5 + places.length / 8, last, `${place} = ${value}`));
    }
  }
}

export const ofStatements = (code: Code): Change[] =>
  [removalsAndMoves, exchanges, twins, additions].flatMap((kind) => [...kind(code)]);

/** For each print that may be the answer's, all the others removed, with the loops that only print. */
export function withoutOtherPrints(code: Code): Change[] {
  const prints = code.statements.filter((own) => isSimple(own) && PRINT.test(own.text));
  const answers = distinct(prints).reverse();
  return answers.map((kept) => {
    const isDebug = (own: Node): boolean => {
      if (!isLoop(own)) return prints.includes(own) && own.text !== kept;
      return code.blocks.find(({ node }) => node.parent === own)?.statements.every(isDebug) ?? false;
    };
    const removed = code.statements.filter((own) => isDebug(own) && !ancestorsOf(own).some(isDebug));
    return change(0, ...removed.map((own) => at(own, 'removed')));
  });
}
