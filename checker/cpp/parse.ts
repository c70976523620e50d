// Parses C++ with Lezer. What its grammar lacks is first written over with something of the same length that it has.
// Patterns look ahead before they look behind, or each space of a blanked comment would scan all those before it.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { blanked, codeOf } from '../syntax/text';

const OPERATORS: Record<string, string> = { and: '&& ', or: '||', not: '!  ', xor: '^  ' };
const CLASS_HEAD = /\b(?:struct|class)\b[\w\s:,<>]*\{/g;
/** Up to the next field or the end of the declaration. */
const FIELD_INITIALISER =
  /(?==)(?<=[\w\]]\s*)(?<!operator\s*)=[^;]*?(?=;|,[\s*&]*\w+\s*[=,;[{])|(?=\{)(?<=[\w\]]\s*)\{\s*\}(?=\s*,\s*\w+\s*[=,;[{])/g;
/** The braces of `int dice[6]{};`, but not of `struct Die {};` or `return Die{};`. */
const EMPTY_INITIALISER =
  /(?=\{)(?<=(?:\w(?<!\b(?:struct|class|union|enum|public|return|new))\s+|[>*&]\s*)\w+(?:\s*\[[^\]]*\])*\s*)\{[\s{}]*\}(?=\s*;)/g;

/** From `start` to the bracket that closes there, with all that lies in deeper brackets blanked. */
function outline(code: string, start: number): string {
  let depth = 0;
  let result = '';
  for (let index = start; index < code.length; index++) {
    const character = code.charAt(index);
    if (')]}'.includes(character) && --depth < 0) break;
    result += depth === 0 ? character : ' ';
    if ('([{'.includes(character)) depth += 1;
  }
  return result;
}

/** The grammar knows `int top = 1;` in a class, but not `int top = 1, bottom = 6;`. */
function withoutFieldInitialisers(code: string): string {
  let result = code;
  for (const head of code.matchAll(CLASS_HEAD)) {
    const start = head.index + head[0].length;
    for (const { 0: found, index } of outline(code, start).matchAll(FIELD_INITIALISER)) {
      const [from, to] = [start + index, start + index + found.length];
      result = result.slice(0, from) + blanked(code.slice(from, to)) + result.slice(to);
    }
  }
  return result;
}

function forGrammar(source: string): string {
  const code = codeOf(source)
    .replace(/^[ \t]*#.*/gm, blanked)
    // Korean names, and names in capitals, which it would take for macros.
    .replace(/[^\0-\x7f]|\$|\b[A-Z_](?=[A-Z\d_]+\b)/g, 'x')
    .replace(/\b(?:and|or|not|xor)\b/g, (word) => OPERATORS[word] ?? word)
    // It knows only some statements after a label.
    .replace(/\bcase\b(?:::|[^:;])*:|\bdefault\s*:/g, blanked)
    // It reads `void (*rolls[4])(int)` as a cast.
    .replace(/(?=\()(?<=[;{}]\s*(?:void|int|bool)\s*)\(\s*\*[^()]*\)(?=\s*[([])/g, (name) => ` ${name.slice(1, -1)} `)
    // It takes them for a function's body.
    .replace(EMPTY_INITIALISER, (braces) => '=0'.padEnd(braces.length))
    // `new int*[n]`, `seen[{x, y}]` and a parameter's `= {}`.
    .replace(/(?=\*)(?<=\bnew\b[\w\s:<>,]+)\*[\s*]*(?=\[)/g, blanked)
    .replace(/\[\s*\{[^{}]*\}\s*\]/g, (key) => key.replace('{', '(').replace('}', ')'))
    .replace(/=\s*\{\s*\}(?=\s*\))/g, blanked);
  return withoutFieldInitialisers(code);
}

export const parse = (source: string): SyntaxNode => parser.parse(forGrammar(source)).topNode;
