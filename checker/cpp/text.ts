// Reads the text of C and C++ as far as comments and strings go.

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|\bR"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

export const blanked = (text: string) => text.replace(/[^\n]/g, ' ');

function zeroed(literal: string): string {
  const quote = literal.slice(-1);
  return quote + '0'.repeat(literal.length - 2) + quote;
}

/** As long as `source`, with no comments, and with zeros in its literals, so that a pattern can only match code. */
export const codeOf = (source: string) =>
  source.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? blanked(found) : zeroed(found)));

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
