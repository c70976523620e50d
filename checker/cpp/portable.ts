// Lets a program run as its author left it on their own computer. Every line stays where it is.

import { lineFinder, replaceCode } from '../syntax/text';
import { CASE_FILE } from './toolchain';

const PAUSE = /(?<![\w.>])(?:std::|::)?system *\( *"0*" *\)|(?<![\w.>])_?getch *\( *\)(?= *;)/g;
const REOPEN = /(?<![\w.>])(?:std::|::)?freopen(?:_s)?\b/g;
const STRING = /"0*"/g;
/** What stands before the name of a file that is opened for reading, or else after it. */
const OPENS_TO_READ = /ifstream +[\w$]+ *[({] *$|ifstream *[({] *$|(?:in|input|file|ifs)\w*\.open *\( *$/i;
const READ_MODE = /^ *, *(?:"r[tb]?"|(?:std::)?ios(?:_base)?::in\b)/;
const INPUT_FILE = /^"(?!.*out[^/\\]*$).*\.(txt|in)"$/i;

/** `fileLines` are those that open a file to read. */
export function portable(original: string): { source: string; fileLines: number[] } {
  const text = original.replace(/\r\n?/g, '\n');
  const lineAt = lineFinder(text);
  const fileLines = new Set<number>();
  const pointed = replaceCode(text, STRING, (literal, at) => {
    const before = text.slice(text.lastIndexOf('\n', at) + 1, at);
    const after = text.slice(at + literal.length);
    if (!INPUT_FILE.test(literal) && !OPENS_TO_READ.test(before) && !READ_MODE.test(after)) return literal;
    if (literal !== '"/dev/stdin"') fileLines.add(lineAt(at));
    return `"${CASE_FILE}"`;
  });
  const reopened = replaceCode(pointed, REOPEN, (name) => `dice_${name.replace(/.*:/, '')}`);
  return { source: replaceCode(reopened, PAUSE, () => '0'), fileLines: [...fileLines] };
}
