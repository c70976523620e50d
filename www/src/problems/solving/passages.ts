// A solution's file marks its lines with tags, in a comment at their end: `d = (d + 1) % 4  # @clockwise @hint:turn`.
// A problem's three programs have the same tags. Learners get the text without them.
import type { Cue, Passage, Programs, TaggedProgram } from './solution';

const TAGS = / +(?:#|\/\/) @/;
const HINT = 'hint:';

function untagged(source: string): TaggedProgram {
  // A checkout on Windows may have changed the line ends.
  const lines = source.split(/\r?\n/).map((line) => line.split(TAGS));
  return { text: lines.map(([code]) => code).join('\n'), tags: lines.map(([, tags]) => tags?.split(' @') ?? []) };
}

export const programsOf = ({ python, java, cpp }: Record<keyof Programs, string>): Programs => ({
  python: untagged(python),
  java: untagged(java),
  cpp: untagged(cpp),
});

/** Lines count from 0. */
export const linesOf = ({ tags }: TaggedProgram, passages: readonly Passage[]) =>
  [...tags.keys()].filter((line) => tags[line]?.some((tag) => passages.includes(tag)));

/** The passage that a line belongs to, if a beat runs it. */
export const passageAt = ({ tags }: TaggedProgram, line: number) => tags[line]?.find((tag) => !tag.startsWith(HINT));

export const passagesOf = ({ lines, called = [] }: Cue) => [...lines, ...called];

/** The lines that hint at a rule, moved to the left edge, with a mark where lines were left out. */
export function hintLines(program: TaggedProgram, rule: string): string {
  const hinted = linesOf(program, [HINT + rule]);
  const lines = program.text.split('\n').map((line, index) => (hinted.includes(index) ? line : ''));
  const runs = lines.join('\n').match(/.+(?:\n.+)*/g) ?? [];
  const dedented = (run: string) => {
    const indent = Math.min(...run.split('\n').map((line) => line.search(/\S/)));
    return run.replace(new RegExp(`^ {${indent}}`, 'gm'), '');
  };
  return runs.map(dedented).join('\n⋮\n');
}
