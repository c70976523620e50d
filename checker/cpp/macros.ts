// Has the compiler's own preprocessor expand a program's macros, so that `rep(i, n)` is parsed as the loop that it is.

/** A preprocessor passes an unknown pragma through, so the headers stay unread. */
const HIDDEN_INCLUDE = '#pragma dice_include';
const LINE_MARKER = /^# (\d+) "/;

export const withIncludesHidden = (source: string) => source.replace(/^[ \t]*#[ \t]*include/gm, `${HIDDEN_INCLUDE} `);

/** From the preprocessor's output, the program with its includes, and with each line where it was. */
export function fromPreprocessed(output: string): string {
  const lines: string[] = [];
  let next = 0;
  for (const line of output.split(/\r?\n/)) {
    const marker = LINE_MARKER.exec(line);
    if (marker) next = Number(marker[1]) - 1;
    else if (line.trim() === '') next += 1;
    else lines[next] = (lines[next++] ?? '') + line;
  }
  return (
    `${Array.from(lines, (line) => line ?? '').join('\n')}\n`
      .replaceAll(HIDDEN_INCLUDE, '#include')
      // GCC spells a Korean name in escapes.
      .replace(/(?<!\\)\\U([0-9a-f]{8})/g, (_, digits) => String.fromCodePoint(Number.parseInt(digits, 16)))
  );
}
