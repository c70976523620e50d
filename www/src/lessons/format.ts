// A lesson as text, in a file, a link or the browser's storage. docs/links.md describes the format.
import * as v from 'valibot';
import { type LinkFault, pack, shareable, unpack } from '../../../common/links/link';
import { fromParameters, type PageState, toParameters } from '../../../common/links/page-state';
import { LESSON_FORMAT, type Lesson, type Stop } from './lesson';

const VERSION = 1;
const MOST_STOPS = 50;
const MOST_CHARACTERS = 500_000;

/** The input stands apart, so that a file can be read and mended by hand. */
function writeStop({ state, beat, searched, idea, title, note, answer, until, minutes }: Stop) {
  const parameters = toParameters(state);
  const input = parameters.get('input') ?? undefined;
  parameters.delete('input');
  parameters.sort();
  return { input, link: String(parameters), beat, searched, idea, title, note, answer, until, minutes };
}

export const writeLesson = ({ goal, stops }: Lesson) =>
  JSON.stringify({ format: LESSON_FORMAT, version: VERSION, goal, stops: stops.map(writeStop) }, undefined, 1);

export const isWithinLimits = (lesson: Lesson) =>
  lesson.stops.length <= MOST_STOPS && writeLesson(lesson).length <= MOST_CHARACTERS;

const WORDING = v.union([v.string(), v.object({ en: v.string(), ko: v.string() })]);
const INTEGER = v.pipe(v.number(), v.safeInteger());
const COUNT = v.optional(v.pipe(INTEGER, v.minValue(0)));

const STOP = v.pipe(
  v.object({
    input: v.optional(v.string()),
    link: v.string(),
    beat: COUNT,
    searched: COUNT,
    idea: COUNT,
    title: v.optional(WORDING),
    note: WORDING,
    answer: v.optional(WORDING),
    until: v.optional(INTEGER),
    minutes: COUNT,
  }),
  v.transform(({ input, link, ...rest }): Stop => {
    const parameters = new URLSearchParams(link);
    if (input !== undefined) parameters.set('input', input);
    return { ...rest, state: fromParameters(parameters) ?? {} };
  }),
  v.check(({ state }) => !!state.input),
);

const HEAD = v.object({ format: v.literal(LESSON_FORMAT), version: v.number() });
const LESSON = v.object({ goal: v.optional(WORDING), stops: v.pipe(v.array(STOP), v.nonEmpty()) });

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A stop as text, which is the same for equal stops. */
export const keyOf = (stop: Stop) => JSON.stringify(writeStop(stop));
export function stopOfKey(key: string | undefined): Stop | undefined {
  const stop = v.safeParse(STOP, parsed(key ?? ''));
  return stop.success ? stop.output : undefined;
}

/** A lesson opens whole or not at all. */
export function readLesson(text: string): Lesson | LinkFault {
  // An editor may have given each line a carriage return and more indentation.
  if (text.length > 2 * MOST_CHARACTERS) return 'longLesson';
  const found = parsed(text);
  const version = v.is(HEAD, found) ? found.version : 0;
  if (version > VERSION) return 'newer';
  const lesson = v.safeParse(LESSON, found);
  if (version !== VERSION || !lesson.success) return 'damagedLesson';
  return isWithinLimits(lesson.output) ? lesson.output : 'longLesson';
}

/** As it leaves the browser. */
export const lessonFile = ({ goal, stops }: Lesson) =>
  writeLesson({ goal, stops: stops.map((stop) => ({ ...stop, state: shareable(stop.state) })) });

export const packLesson = (lesson: Lesson) => pack('l', lessonFile(lesson));

export async function unpackLesson(fragment: string): Promise<{ state: PageState; lesson: Lesson } | LinkFault> {
  const unpacked = await unpack(fragment);
  if (typeof unpacked === 'string') return unpacked === 'oversized' ? 'longLesson' : unpacked;
  const lesson = readLesson(unpacked.body);
  if (typeof lesson === 'string') return lesson;
  return { state: fromParameters(unpacked.overrides) ?? {}, lesson };
}
