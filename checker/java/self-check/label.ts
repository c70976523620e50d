// A file carries a label, which comes back in its result and says what that is a result of.
import type { Problem } from '../../../common/engine';
import { type NoLine, withPlainSpaces } from '../../judge/program';

export const CHECK_CLASS = 'DiceCheck';

export interface Label {
  problem: Problem;
  /** Hashes. */
  source: string;
  cases: string;
  /** Of the outline that its record goes with. */
  outline?: string | undefined;
  untraced?: NoLine | undefined;
}

/** Java's `Integer.toHexString(text.hashCode())`. */
export function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return (hash >>> 0).toString(16);
}

/** Space that moves no line does not make it another program. */
export function hashOfSource(source: string): string {
  const lines = withPlainSpaces(source)
    .trimEnd()
    .split(/\r\n?|\n/);
  return hashOf(lines.map((line) => line.trim()).join('\n'));
}
