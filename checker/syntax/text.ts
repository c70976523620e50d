// Reads the text of C, C++ and Java as far as comments and strings go. All else keeps its offset and its line.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//.source;
const LONG_LITERAL = /\bR"(\w*)\([\s\S]*?\)\1"|"""(?:\\[\s\S]|[^\\])*?"""/.source;
const LITERAL = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const COMMENT_OR_LITERAL = new RegExp([COMMENT, LONG_LITERAL, LITERAL].join('|'), 'g');

export const blanked = (text: string) => text.replace(/[^\n]/g, ' ');

function zeroed(literal: string): string {
  const quote = literal.slice(-1);
  return quote + '0'.repeat(literal.length - 2) + quote;
}

export const withoutComments = (source: string) =>
  source.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? blanked(found) : found));

/** With no comments, and with zeros in its literals, so that a pattern can only match code. */
export const codeOf = (source: string) => withoutComments(source).replace(COMMENT_OR_LITERAL, zeroed);

/** Replaces what `pattern` matches outside comments and literals. It must not span lines. */
export function replaceCode(source: string, pattern: RegExp, replacement: (found: string, at: number) => string) {
  let result = '';
  let done = 0;
  for (const { 0: found, index } of codeOf(source).matchAll(pattern)) {
    result += source.slice(done, index) + replacement(source.slice(index, index + found.length), index);
    done = index + found.length;
  }
  return result + source.slice(done);
}

export function lineFinder(source: string): (offset: number) => number {
  const lineEnds = [...source.matchAll(/\n/g)].map(({ index }) => index);
  return (offset) => lineEnds.findLastIndex((end) => end < offset) + 2;
}
