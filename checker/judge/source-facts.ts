// What a program's text shows: a held input, and lines that run here but not on an online judge.
import type { SourceFacts } from '../../common/judge';
import { languageOfSource } from '../../common/source-language';
import { withoutComments } from '../syntax/text';

const VISUAL_STUDIO =
  /\b(?:f?scanf|printf|freopen)_s\b|\b__int64\b|\b_?getch(?= *\()|\b(?:pch|stdafx|conio|tchar|[wW]indows)\.h\b|\bsystem *\( *"pause" *\)/;
/** A judge starts the class `Main`, in no package. */
const JAVA = /^\s*package\b(?=.*;)|^public class (?!Main\b)[^\s{]+/;

/** Each with the words at fault. A program that asks which compiler it has is taken to know. */
function refusedLines(source: string): { line: number; word: string }[] {
  if (/^\s*#\s*(?:if\w*\b.*_(?:MSC_VER|WIN32)|define\s+\w+_s\b)/m.test(source)) return [];
  const pattern = { cpp: VISUAL_STUDIO, java: JAVA, python: undefined }[languageOfSource(source)];
  const lines = withoutComments(source.replace(/\r\n?/g, '\n')).split('\n');
  return lines.flatMap((text, index) => {
    const word = pattern?.exec(text)?.[0].trim();
    return word ? [{ line: index + 1, word }] : [];
  });
}

/** As in `text = """4 5 8⏎4 1 2…` or `new StringReader("5\n" + "2 3 1…`. A docstring's sample does not count. */
const HELD_INPUT = /[=(]\s*(?:"""|'''|["'`])\\?\s*\d+(?: \d+)* *(?:\\r|\\n|\r?\n)[\s"'+\\rn]*\d+ \d/;

/** The line on which a string holds an input. */
function heldInputLine(source: string): number | undefined {
  const at = source.search(HELD_INPUT);
  return at < 0 ? undefined : source.slice(0, at).split('\n').length;
}

export const factsOf = (source: string): SourceFacts => ({
  heldInputLine: heldInputLine(source),
  refusedLines: refusedLines(source),
});
