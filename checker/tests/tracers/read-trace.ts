// A strict reader of docs/tracing.md, apart from the locator's own.
import { expect } from 'vitest';

export interface Held {
  value: string;
  line: number;
}

/** A mark, `end` or `cut`, with what each path held by then. A path is named as the learner sees it. */
export interface Moment {
  kind: string;
  site: string | undefined;
  held: Record<string, Held>;
}

const EVENT =
  /^(path \d+ \S+ [^\s.[]+( \[\S+\]| \.\S+){0,4}|set \d+ (-?\d+|'\S+|-) \d+|(enter|round|leave|call|return) \d+|end|cut)$/;

export function readTrace(trace = ''): Moment[] {
  const [first, ...events] = trace.slice(0, trace.lastIndexOf('\n')).split('\n');
  expect(first).toBe('trace 1');
  expect(events.filter((event) => !EVENT.test(event))).toEqual([]);
  const names: string[] = [];
  const held: Record<string, Held> = {};
  const moments: Moment[] = [];
  for (const [kind = '', id, ...rest] of events.map((event) => event.split(' '))) {
    if (kind === 'path') expect(names.push(rest.slice(1).join('')) - 1).toBe(Number(id));
    else if (kind === 'set') held[names[Number(id)] as string] = { value: rest[0] as string, line: Number(rest[1]) };
    else moments.push({ kind, site: id, held: { ...held } });
  }
  return moments;
}
