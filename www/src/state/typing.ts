// Tells a keystroke from a correction, and both from a whole new text.

export interface Typing {
  /** Set where a character or two came or went. */
  keystroke: 'inserts' | 'erases' | 'replaces' | undefined;
  /** Most of the old text is still there. */
  keepsMost: boolean;
}

const LONGEST_KEYSTROKE = 2;

export function typingBetween(before: string, after: string): Typing {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;

  const erased = before.length - head - tail;
  const inserted = after.length - head - tail;
  const keepsMost = erased <= Math.max(LONGEST_KEYSTROKE, before.length / 2);
  if (Math.max(erased, inserted) > LONGEST_KEYSTROKE) return { keystroke: undefined, keepsMost };
  if (erased && inserted) return { keystroke: 'replaces', keepsMost };
  return { keystroke: erased ? 'erases' : 'inserts', keepsMost };
}
