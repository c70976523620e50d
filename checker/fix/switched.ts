// Many changes in one copy of a C++ or Java program, each behind its number, since a compile for each would be too slow.
//
//   if (d > 0) x++;   →   if ((
//                         /*#1*/ dice_change == 1 ? (d >= 0) :
//                         (d > 0))) {
//                         /*#2*/ if (dice_change == 2) { x--; } else
//                         x++; }
//
// Each has lines of its own, so one that does not compile can be struck out.
import MagicString from 'magic-string';
import { withoutComments } from '../syntax/text';
import { ancestorsOf } from '../syntax/tree';
import { type Code, contains, isDeclaration, isLoop, type Node } from './code';
import { type Change, type Edit, edited } from './edits';

const TABLE = /^(InitializerList|ArrayInitializer)$/;
const MARK = /\/\*#(\d+)\*\//;

const onOneLine = (text: string) => withoutComments(text).replace(/\s+/g, ' ');

function isValueSite(node: Node): boolean {
  const { parent, kind } = node;
  if (!parent || !/^[A-Z]/.test(kind) || /Statement$|Block$|^ArgumentList$/.test(kind) || isDeclaration(node))
    return false;
  if (TABLE.test(kind) || /^new[^(]*\{/.test(node.text)) return false;
  const owner = parent.parent?.kind ?? '';
  switch (parent.kind) {
    case 'InitDeclarator':
    case 'VariableDeclarator':
      return parent.children.at(-1) === node && parent.children.length > 1;
    case 'InitializerList':
    case 'ArrayInitializer':
      return ancestorsOf(node).some(({ kind }) => /(Init|Variable)Declarator$/.test(kind));
    case 'ArgumentList':
      return owner === 'InitDeclarator';
    case 'ConditionClause':
    case 'ParenthesizedExpression':
      return /^(If|While|Do|Switch)Statement$/.test(owner);
    default:
      return parent.kind === 'ForStatement' || (parent.kind === 'ForSpec' && owner === 'ForStatement');
  }
}

/** The smallest statement or value around an edit that can be chosen as the program runs. */
function siteOf(code: Code, edit: Edit): Node | undefined {
  if (edit.place) return edit.statement;
  const around = code.nodes.filter((node) => contains(node, edit)).reverse();
  const site = around.find((node) => isValueSite(node) || code.blockOf(node));
  const declaration = around.find(({ kind }) => /^(Field|LocalVariable)?Declaration$/.test(kind))?.text ?? '';
  const isConstant = /^[^=]*\b(constexpr\b|(const|final)\b[^=[]*=)/.test(declaration);
  const isPlain = site && (isValueSite(site) || /^(Expression|Return|Break|Continue)Statement$/.test(site.kind));
  return isPlain && !isConstant && site.text !== 'true' ? site : undefined;
}

/** With a statement that may not run, Java would find such a variable without a value. */
function isUnset({ kind, children, parent }: Node): boolean {
  const isLocal = parent?.kind === 'LocalVariableDeclaration' && !parent.text.startsWith('final');
  return isLocal && kind === 'VariableDeclarator' && children.length === 1;
}

function nothingFor({ parent }: Node): string {
  if (parent?.text.startsWith('boolean ')) return 'false';
  return /^(int|long|char|short|byte|double) +[^ []/.test(parent?.text ?? '') ? '0' : 'null';
}

/** The first change has the number 1. With 0, the program runs as it is. */
export function switched(code: Code, changes: Change[]): string {
  const isJava = code.language === 'java';
  const chosen = isJava ? 'Dice$.change' : '::dice_trace::change()';
  const sites = new Map<Node, Record<'before' | 'instead' | 'after', string>>();
  for (const [index, { edits }] of changes.entries()) {
    const [mark, test] = [`\n/*#${index + 1}*/`, `${chosen} == ${index + 1}`];
    const owners = edits.flatMap((edit) => siteOf(code, edit) ?? []);
    for (const site of new Set(owners.length === edits.length ? owners : [])) {
      const own = edits.filter((_, place) => owners[place] === site);
      const lines = sites.get(site) ?? { before: '', instead: '', after: '' };
      sites.set(site, lines);
      const { place, text: added } = own[0] as Edit;
      const text = onOneLine(place ? added : edited(site.text, site.from, own));
      if (place === 'before' || place === 'after') lines[place] += `${mark} if (${test}) { ${text} }\n`;
      else if (isValueSite(site)) lines.instead += `${mark} ${test} ? (${text}) :\n`;
      else lines.instead += `${mark} if (${test}) { ${text} } else\n`;
    }
  }

  const copy = new MagicString(code.source);
  const wrap = ({ from, to }: Node, opening: string, closing: string) =>
    copy.appendRight(from, opening).prependLeft(to, closing);
  for (const node of code.nodes) {
    const { parent, kind } = node;
    const isBody = kind === 'Block' && parent?.kind === 'MethodDeclaration';
    if (isJava && parent && (isBody || (isLoop(parent) && /Statement$|^Block$/.test(kind))))
      wrap(node, '{ Dice$.count(); ', ' }');
    const lines = sites.get(node);
    if (!lines) continue;
    const isUpdate = isJava && parent?.kind === 'ForSpec' && /^(Update|Assignment)Expression$/.test(kind);
    if (isValueSite(node)) wrap(node, `${isUpdate ? 'String.valueOf' : ''}(${lines.instead}(`, '))');
    else if (isDeclaration(node)) wrap(node, lines.before, lines.after);
    else wrap(node, `{${lines.before}${lines.instead}`, `${lines.after}}`);
  }
  if (isJava) for (const node of code.nodes.filter(isUnset)) copy.appendLeft(node.to, ` = ${nothingFor(node)}`);
  return copy.toString();
}

/** Without the changes on the lines that a compiler's messages name. */
export function withoutRefused(text: string, messages: string): string {
  const lines = text.split('\n');
  const refused = [...messages.matchAll(/\.(?:java|c\w*):(\d+)/g)].map(
    ([, line]) => MARK.exec(lines[Number(line) - 1] ?? '')?.[0],
  );
  return lines.filter((line) => !refused.includes(MARK.exec(line)?.[0] ?? '')).join('\n');
}

export const holds = (text: string, number: number) => text.includes(`/*#${number}*/`);
