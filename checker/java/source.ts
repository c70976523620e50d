// Reads Java as text, so that a program which the grammar cannot read still runs. Lines keep their numbers.
import MagicString from 'magic-string';
import type { Execution } from '../judge/program';
import { codeOf, lineFinder, replaceCode } from '../syntax/text';

/** Writes each letter outside ASCII as `prefix` and four hex digits. */
export const inAscii = (text: string, prefix: string) =>
  text.replace(/[\u0080-\uffff]/g, (letter) => prefix + letter.charCodeAt(0).toString(16).padStart(4, '0'));

const NAME = /[\p{L}\p{N}_$]+/gu;
const TYPE_NAME = /(?<=\b(?:class|interface|enum|record)\s+)[\p{L}\p{N}_$]+/gu;

/**
 * Spells the names of types, and any `others`, in ASCII: they become the names of files, which not every locale can
 * hold. The rest stay, since an enum's `valueOf` goes by them.
 */
export function withAsciiNames(written: string, others: string[] = []): string {
  const source = written.replace(/\r\n?/g, '\n');
  const names = [...(codeOf(source).match(TYPE_NAME) ?? []), ...others];
  return replaceCode(source, NAME, (name) => (names.includes(name) ? inAscii(name, '_U') : name));
}

export const withOwnNames = (text: string) =>
  text.replace(/_U([0-9a-f]{4})/g, (_found, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** What Run.java reports, with the names that the learner wrote. */
export const inOwnNames = ({ stderr, error, trace, ...rest }: Execution): Execution => ({
  ...rest,
  stderr: withOwnNames(stderr),
  error: error && { ...error, name: withOwnNames(error.name), message: withOwnNames(error.message) },
  trace: trace && withOwnNames(trace),
});

export interface Outline {
  packageName: string | undefined;
  /** Where the package and the imports end. */
  headEnd: number;
  /** The types at the top level, each with the offset of its keyword. */
  types: { name: string; offset: number; isPublic: boolean }[];
  /** The binary name of the class to start, without its package. Undefined where no class has a `main`. */
  mainClass: string | undefined;
}

const LANDMARKS = /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)/g;

export function outlineOf(source: string): Outline {
  const code = codeOf(source);
  const enclosing: (string | undefined)[] = [];
  const types: Outline['types'] = [];
  const mains: string[] = [];
  let declared: string | undefined;
  for (const { 0: found, 1: modifiers = '', 2: name, index } of code.matchAll(LANDMARKS)) {
    if (name) {
      declared = name;
      if (enclosing.length === 0) types.push({ name, offset: index + modifiers.length, isPublic: !!modifiers });
    } else if (found === '{') {
      enclosing.push(declared);
      declared = undefined;
    } else if (found === '}') {
      enclosing.pop();
    } else if (enclosing.length > 0) {
      mains.push(enclosing.join('$'));
    }
  }
  const isPreferred = (main: string) =>
    main === 'Main' || types.some(({ name, isPublic }) => isPublic && name === main);
  return {
    packageName: /\bpackage\s+([^;]+);/.exec(code)?.[1]?.replace(/\s/g, ''),
    headEnd: /^(?:\s*(?:(?:package|import)\b[^;]*)?;)*/.exec(code)?.[0].length ?? 0,
    types,
    mainClass: mains.find(isPreferred) ?? mains[0],
  };
}

/** The file that a compiler wants the source in, and the full name of the class to start. */
export function placeOf(source: string): { file: string; main: string } {
  const { packageName, types, mainClass = 'Main' } = outlineOf(source);
  const file = `${types.find(({ isPublic }) => isPublic)?.name ?? 'Main'}.java`;
  return { file, main: packageName ? `${packageName}.${mainClass}` : mainClass };
}

function closingParenthesis(code: string, inside: number): number {
  let depth = 1;
  for (const { 0: found, index } of code.slice(inside).matchAll(/[()]/g)) {
    depth += found === '(' ? 1 : -1;
    if (depth === 0) return inside + index;
  }
  return code.length;
}

const EXIT = /\b(?:(?:java\.lang\.)?System|Runtime\s*\.getRuntime\(\))\s*\.\s*(?:exit|halt)(?=\s*\()/g;
const IMPORTED_EXIT = /(?<![\w$.])exit(?=\s*\()/g;
const READ_LINE = /(?<![\w$.])IO\.readln(?=\s*\(\s*\))/g;
const STANDARD_OUTPUT = /\bnew\s+(?:java\.io\.)?FileOutputStream\s*\(\s*(?:java\.io\.)?FileDescriptor\.out\s*\)/g;
const OPENS_FILE = /\b(?:new\s+(?:java\.io\.)?(FileInputStream|FileReader|File)|(Paths|Path)\.(?:get|of))\s*\(/g;

/** Has the program call StandIns.java, which lies in `helpers`, where it would end the JVM or open a file. */
export function withStandIns(source: string, helpers: string): string {
  const code = codeOf(source);
  const copy = new MagicString(source);
  const replace = (pattern: RegExp, call: string) => {
    for (const { 0: found, index } of code.matchAll(pattern)) {
      copy.update(index, index + found.length, `${helpers}.StandIns.${call}${found.replace(/./g, '')}`);
    }
  };
  replace(EXIT, 'exit');
  const importsExit = /\bimport\s+static\s+java\.lang\.System\.(exit|\*)/.test(code) && !/\bvoid\s+exit\b/.test(code);
  if (importsExit) replace(IMPORTED_EXIT, 'exit');
  replace(STANDARD_OUTPUT, 'standardOutput()');
  const declares = (type = '') => new RegExp(`\\b(class|record)\\s+${type}\\b`).test(code);
  if (!declares('IO')) replace(READ_LINE, 'readLine');

  for (const { 0: found, 1: created, 2: factory, index } of code.matchAll(OPENS_FILE)) {
    const type = created ?? factory;
    if (declares(type)) continue;
    const method = type === 'FileInputStream' || type === 'FileReader' ? 'inputFile' : 'anyFile';
    copy.appendLeft(index + found.length, `${helpers}.StandIns.${method}(${lineFinder(source)(index)}, `);
    copy.appendLeft(closingParenthesis(code, index + found.length), ')');
  }
  return copy.toString();
}
