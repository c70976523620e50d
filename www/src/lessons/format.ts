// A lesson as text, in a file, a link or the browser's storage. docs/links.md describes the format.
import { fieldsOf } from '../../../checker/links/json';
import { type LinkFault, pack, unpack } from '../../../checker/links/link';
import { fromParameters, type PageState, toParameters } from '../../../checker/links/page-state';
import { LESSON_FORMAT, type Lesson, type Stop, type Wording } from './lesson';

const VERSION = 1;
const MOST_STOPS = 50;
const MOST_CHARACTERS = 500_000;

/** The input stands apart, so that a file can be read and mended by hand. */
export function writeStop({ state, note, answer, until }: Stop) {
  const parameters = toParameters(state);
  const input = parameters.get('input') ?? undefined;
  parameters.delete('input');
  parameters.sort();
  return { input, link: String(parameters), note, answer, until };
}

export const writeLesson = (stops: Lesson) =>
  JSON.stringify({ format: LESSON_FORMAT, version: VERSION, stops: stops.map(writeStop) }, undefined, 1);

export const isWithinLimits = (stops: Lesson) =>
  stops.length <= MOST_STOPS && writeLesson(stops).length <= MOST_CHARACTERS;

function isWording(found: unknown): found is Wording {
  const { en, ko } = fieldsOf(found);
  return typeof found === 'string' || (typeof en === 'string' && typeof ko === 'string');
}

function readStop(found: unknown): Stop | undefined {
  const { input, link, note, answer, until } = fieldsOf(found);
  if (typeof link !== 'string' || !isWording(note)) return undefined;
  if (answer !== undefined && !isWording(answer)) return undefined;
  if (until !== undefined && !Number.isSafeInteger(until)) return undefined;
  const parameters = new URLSearchParams(link);
  if (typeof input === 'string') parameters.set('input', input);
  const state = fromParameters(parameters);
  return state?.input && { state, note, answer, until: until as number | undefined };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A lesson opens whole or not at all. */
export function readLesson(text: string): Lesson | LinkFault {
  // An editor may have given each line a carriage return and more indentation.
  if (text.length > 2 * MOST_CHARACTERS) return 'longLesson';
  const { format, version, stops } = fieldsOf(parsed(text));
  if (format === LESSON_FORMAT && Number(version) > VERSION) return 'newer';
  if (format !== LESSON_FORMAT || version !== VERSION || !Array.isArray(stops)) return 'damagedLesson';
  const lesson = stops.flatMap((stop) => readStop(stop) ?? []);
  if (lesson.length < stops.length || lesson.length === 0) return 'damagedLesson';
  return isWithinLimits(lesson) ? lesson : 'longLesson';
}

export const packLesson = (stops: Lesson) => pack('l', writeLesson(stops));

export async function unpackLesson(fragment: string): Promise<{ state: PageState; stops: Lesson } | LinkFault> {
  const unpacked = await unpack(fragment);
  if (typeof unpacked === 'string') return unpacked === 'oversized' ? 'longLesson' : unpacked;
  const stops = readLesson(unpacked.body);
  if (typeof stops === 'string') return stops;
  return { state: fromParameters(unpacked.overrides) ?? {}, stops };
}
