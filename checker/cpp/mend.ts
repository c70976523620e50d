// Mends what one compiler refuses and the learner's own takes. It goes by the compiler's messages, so a program that
// compiles is never changed.
import { codeOf, lineFinder, replaceCode } from '../syntax/text';

/** Ends a name of the program's that the library also has. */
const OWN = '_dice_';

const CLASHES = [
  /reference to '(\w+)' is ambiguous/g,
  /redefinition of '(\w+)' as different kind of symbol/g,
  /(\w+)(?: ?\[\w*\])*' redeclared as different kind of/g,
];

/** Libraries differ in the names that their headers bring along, such as `map`, `visit` and `y1`. */
function withOwnName(source: string, name: string): string {
  const isOwnClass = new RegExp(`\\b(?:struct|class) +${name}\\b`).test(codeOf(source));
  // These stay the library's: `std::size`, `v.size()`, `#include <map>` and `map<int, int>`.
  const library = ['(?<=std::)', `(?<=\\.|->)${name} *\\(`, '(?<=include *<)'];
  if (!isOwnClass) library.push(`${name} *<[\\w\\s:,<>*]+>`);
  return replaceCode(source, new RegExp(`\\b(?!${library.join('|')})${name}\\b`, 'g'), () => name + OWN);
}

const SIZED_WITH_VALUE = /:(\d+):\d+: error: variable-sized object may not be initialized/g;
const ZEROED_ARRAY = /\w+ *(?:\[[^\]\n]+\] *)+=? *\{[ {]*(?:0|false)?[ ,}]*\}(?= *;)/g;

/** clang does not take `bool seen[n][m] = {false};`. */
function withArraysCleared(source: string, messages: string): string {
  const lines = [...messages.matchAll(SIZED_WITH_VALUE)].map(([, line]) => Number(line));
  const lineAt = lineFinder(source);
  return replaceCode(source, ZEROED_ARRAY, (declarator, at) => {
    if (!lines.includes(lineAt(at))) return declarator;
    const name = declarator.replace(/\W.*/, '');
    return `${declarator.replace(/=? *\{.*/, '')}; __builtin_memset(${name}, 0, sizeof ${name})`;
  });
}

export function mended(source: string, messages: string): string {
  const names = new Set(CLASHES.flatMap((clash) => [...messages.matchAll(clash)].flatMap(([, name]) => name ?? [])));
  const typed = messages.includes('a type specifier is required')
    ? replaceCode(source, /^main(?= *\()/gm, () => 'int main')
    : source;
  return [...names].reduce(withOwnName, withArraysCleared(typed, messages));
}

export const withOwnNames = (text: string) => text.replaceAll(OWN, '').replaceAll('dice_freopen', 'freopen');
