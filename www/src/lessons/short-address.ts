// A ready lesson's stop, in a form that a student can type from the projector: #23288-5.

export const shortAddress = (lesson: string, stop: number) => `#${lesson}-${stop}`;

/** The plain link that a short address stands for, with any parameters that follow it. */
export function expandShortAddress(fragment: string): string | undefined {
  const [, lesson, stop, rest = ''] = /^#(\d+)-(\d+)(&.*)?$/s.exec(fragment) ?? [];
  return lesson && `#lesson=${lesson}&stop=${stop}&answer=hidden${rest}`;
}
