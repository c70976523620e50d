// Finds passages in a program's text.
import type { Cue, Passage, Programs } from './solution';

/** From the first line of `main` that reads, to the next empty line. */
export const READING: Passage = /(?:input\(\)|new Scanner|int [^(\n]*;\s+cin >> n).*(?:\n.+)*/;

/** A checkout on Windows may have changed the files' line ends. */
export function programsOf({ python, java, cpp }: Programs): Programs {
  const plain = (text: string) => text.replaceAll('\r\n', '\n');
  return { python: plain(python), java: plain(java), cpp: plain(cpp) };
}

const breaksIn = (text: string) => text.split('\n').length - 1;

/** Lines count from 0. */
export function linesOf(program: string, passages: readonly Passage[]): number[] {
  return passages.flatMap((passage) => {
    const match = passage.exec(program);
    if (!match) return [];
    const first = breaksIn(program.slice(0, match.index));
    return Array.from({ length: breaksIn(match[0]) + 1 }, (_, offset) => first + offset);
  });
}

export const passagesOf = ({ lines, called = [] }: Cue) => [...lines, ...called];
