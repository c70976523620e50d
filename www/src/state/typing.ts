// Tells a keystroke from a correction, and both from a whole new text.

export interface Typing {
  /** Set where a character or two came or went. */
  keystroke: 'inserts' | 'erases' | 'replaces' | undefined;
  /** Most of the old text is still there. */
  keepsMost: boolean;
  /** And it is most of the new text too, unlike a case that is pasted under a title. */
  isCorrection: boolean;
  /** Where a line of the old text, counted from 1, now stands. */
  movedLine: (line: number) => number;
}

export const LONGEST_KEYSTROKE = 2;

/** As a textarea holds it. */
export const withLineFeeds = (text: string) => text.replace(/\r\n?/g, '\n');

function keystrokeOf(erased: number, inserted: number): Typing['keystroke'] {
  if (Math.max(erased, inserted) > LONGEST_KEYSTROKE) return undefined;
  if (erased && inserted) return 'replaces';
  return erased ? 'erases' : 'inserts';
}

export function typingBetween(oldText: string, newText: string): Typing {
  const before = withLineFeeds(oldText);
  const after = withLineFeeds(newText);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const erased = before.length - head - tail;
  const inserted = after.length - head - tail;
  const isSmall = (count: number, text: string) => count <= Math.max(LONGEST_KEYSTROKE, text.length / 2);

  function movedLine(line: number): number {
    const start = before.split('\n', line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    if (start < head) return line;
    const movedStart = start < head + erased ? head : start - erased + inserted;
    return after.slice(0, movedStart).split('\n').length;
  }

  return {
    keystroke: keystrokeOf(erased, inserted),
    keepsMost: isSmall(erased, before),
    isCorrection: isSmall(erased, before) && isSmall(inserted, after),
    movedLine,
  };
}
