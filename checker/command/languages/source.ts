// Reads the text of Java, C and C++ as far as comments and strings go.

export const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/
  .source;

const INPUT_FILE = /^"(?!.*out[^/\\]*$).*\.(txt|in)"$/i;

/** Points each string that names an input file at `caseName`, and gives the lines of those strings. */
export function withCaseAsFile(source: string, caseName: string): { source: string; fileLines: number[] } {
  const fileLines: number[] = [];
  const pointed = source.replace(new RegExp(COMMENT_OR_LITERAL, 'g'), (found, offset: number) => {
    if (!INPUT_FILE.test(found)) return found;
    fileLines.push(source.slice(0, offset).split('\n').length);
    return `"${caseName}"`;
  });
  return { source: pointed, fileLines };
}
