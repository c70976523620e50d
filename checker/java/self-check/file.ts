// Makes the self-checking file. The program comes first, so its lines keep their numbers:
//
//   import java.util.*; public class DiceCheck { static class CheckedProgram {
//   public static class Main { … static void main$(String[] args) … }
//   }
//   public static void main(String[] args) { SelfCheck.check(DiceCheck.class, PLAN); }
//   static final String[] PLAN = { … };
//   static final class SelfCheck { … } …
//   }
//
// All is inside one class, so no name collides with the original's in the same package. It is all ASCII, so it
// reads the same in any encoding.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import MagicString from 'magic-string';
import type { Problem } from '../../../common/engine';
import { loadJudge, recordRequest } from '../../../common/judge';
import type { Language } from '../../../common/words/language';
import { type NoLine, withPlainSpaces } from '../../judge/program';
import { codeOf, replaceCode, withoutComments } from '../../syntax/text';
import { HELPERS } from '../helpers';
import { inAscii, outlineOf, withAsciiNames, withStandIns } from '../source';
import { tracedCopy } from '../traced-copy';
import Changes from './Changes.java?raw';
import { type Case, casesOf } from './cases';
import { changeFields } from './changes';
import { CHECK_CLASS, hashOf, hashOfSource, type Label } from './label';
import SelfCheck from './SelfCheck.java?raw';
import { CONSOLE_WORDS, type ConsoleWords } from './words';

const PROGRAM_CLASS = 'CheckedProgram';
/** An IDE would offer to run a second `main`. */
const MAIN_METHOD = 'main$';
const NOTICE = '/* A copy of your program that checks itself. Run it, and edit only your own file. */';
const PLAN_WIDTH = 110;
/** Of the tracer, in an untraced run. Many times what a solution needs that searches the whole map at each step. */
const CALLS_FOR_A_CHARACTER = 2_000_000;

export interface CheckFile {
  name: string;
  text: string;
  untraced: NoLine | undefined;
}

/** `generated`: the text is itself a self-checking file. `sameName`: its file would take the place of the learner's. */
export type Refusal = 'noMain' | 'generated' | 'sameName';

export interface CheckRequest {
  source: string;
  problem: Problem;
  language: Language;
  /** For a learner whose compiler refuses the traced copy. */
  withoutTracing?: boolean;
}

/** The program's own types become members of one class. */
function nested(source: string): string {
  const { packageName, headEnd, types } = outlineOf(source);
  const code = codeOf(source);
  const copy = new MagicString(source);
  // Eclipse adds `import boj.Main.Point;`, which would name the original's class.
  const ownTypes = types.map(({ name }) => `${packageName}.${name}.`);
  for (const { 0: found, 1: name = '', index } of code.matchAll(/\bimport\s+(?:static\s+)?([^;\n]*);/g)) {
    if (ownTypes.some((type) => name.startsWith(type))) copy.remove(index, index + found.length);
  }
  copy.appendRight(headEnd, ` ${NOTICE} public class ${CHECK_CLASS} { static class ${PROGRAM_CLASS} { `);
  for (const { offset } of types) copy.appendRight(offset, 'static ');
  for (const { index } of code.matchAll(/\bmain(?=\s*\()/g)) copy.update(index, index + 'main'.length, MAIN_METHOD);
  return `${copy.toString().trimEnd()}\n}`;
}

const MEMBERS = Object.values({ SelfCheck, Changes, ...HELPERS });
const MEMBER_NAMES = [...MEMBERS.join().matchAll(/\b(?:class|interface) (\w+)/g)].map(([, name]) => name);

/** A helper as a member. The JDK's names are spelt out, since the learner's package may have its own `Number`. */
function member(java: string): string {
  const imported = new Map([...java.matchAll(/^import (.*\.(\w+));/gm)].map(([, full, name]) => [name, full]));
  const body = withoutComments(java.slice(outlineOf(java).headEnd));
  const inFull = (name: string) => (MEMBER_NAMES.includes(name) ? name : (imported.get(name) ?? `java.lang.${name}`));
  const spelt = replaceCode(body, /(?<![\w.])[A-Z]+[a-z]\w*/g, inFull);
  return spelt.replace('final class', 'static final class').replace(/\s+\n/g, '\n').trim();
}

/** Fields between NULs, in the order that SelfCheck.java reads them. */
function planOf(fields: (string | number)[]): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(fields.join('\0'))), true));
  const lines = packed.match(new RegExp(`.{1,${PLAN_WIDTH}}`, 'g')) ?? [];
  return lines.map((line) => `"${line}",`).join('\n');
}

const counted = <T>(items: T[], fieldsOf: (item: T) => (string | number)[]) => [
  items.length,
  ...items.flatMap(fieldsOf),
];

const plainCopy = (source: string) =>
  withStandIns(withoutComments(withAsciiNames(withPlainSpaces(source))), CHECK_CLASS);

/** It quotes the program, so it stays with the page, and is made again for a result. */
export const outlineFor = (source: string) => tracedCopy(plainCopy(source), CHECK_CLASS)?.outline ?? '';

export async function makeCheckFile(request: CheckRequest): Promise<CheckFile | { refusal: Refusal }> {
  const { source, problem, language, withoutTracing } = request;
  const plain = plainCopy(source);
  const { mainClass, types } = outlineOf(plain);
  if (plain.includes(`class ${PROGRAM_CLASS}`)) return { refusal: 'generated' };
  if (types.some(({ name }) => name.toLowerCase() === CHECK_CLASS.toLowerCase())) return { refusal: 'sameName' };
  if (!mainClass) return { refusal: 'noMain' };

  const traced = withoutTracing ? undefined : tracedCopy(plain, CHECK_CLASS);
  const untraced = traced ? undefined : withoutTracing ? 'uncompiled' : 'unparsed';
  await loadJudge();
  const cases = casesOf(problem);
  const label: Label = {
    problem,
    source: hashOfSource(source),
    cases: cases.hash,
    outline: traced && hashOf(traced.outline),
    untraced,
  };
  const wordNames = Object.keys(CONSOLE_WORDS.en) as (keyof ConsoleWords)[];
  const fieldsOfCase = ({ input, expected, request }: Case) => {
    const mostCalls = CALLS_FOR_A_CHARACTER * input.length;
    return [input, expected, mostCalls, traced ? request : '', recordRequest(input)];
  };
  const plan = planOf([
    `$${PROGRAM_CLASS}$${mainClass}`,
    MAIN_METHOD,
    JSON.stringify(label),
    ...counted(wordNames, (name) => [name, CONSOLE_WORDS[language][name], CONSOLE_WORDS.en[name]]),
    ...[cases.tests, cases.tiny, cases.probes].flatMap((list) => counted(list, fieldsOfCase)),
    ...changeFields(source),
  ]);

  const text = [
    nested(traced?.source ?? plain),
    `public static void main(String[] args) throws Exception {\n    SelfCheck.check(${CHECK_CLASS}.class, PLAN);\n}`,
    ...MEMBERS.map(member),
    `private static final String[] PLAN = {\n${plan}\n};\n}\n`,
  ].join('\n\n');
  return { name: `${CHECK_CLASS}.java`, text: inAscii(text, '\\u'), untraced };
}
