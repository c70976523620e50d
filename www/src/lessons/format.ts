// A lesson as text, in a file, a link or the browser's storage. docs/links.md describes the format.
import { fieldsOf } from '../../../common/links/json';
import { type LinkFault, pack, unpack } from '../../../common/links/link';
import { fromParameters, type PageState, toParameters } from '../../../common/links/page-state';
import { LESSON_FORMAT, type Lesson, type Stop, type Wording } from './lesson';

const VERSION = 1;
const MOST_STOPS = 50;
const MOST_CHARACTERS = 500_000;

/** The input stands apart, so that a file can be read and mended by hand. */
function writeStop({ state, beat, searched, title, note, answer, until, minutes }: Stop) {
  const parameters = toParameters(state);
  const input = parameters.get('input') ?? undefined;
  parameters.delete('input');
  parameters.sort();
  return { input, link: String(parameters), beat, searched, title, note, answer, until, minutes };
}

export const writeLesson = ({ goal, stops }: Lesson) =>
  JSON.stringify({ format: LESSON_FORMAT, version: VERSION, goal, stops: stops.map(writeStop) }, undefined, 1);

export const isWithinLimits = (lesson: Lesson) =>
  lesson.stops.length <= MOST_STOPS && writeLesson(lesson).length <= MOST_CHARACTERS;

function isWording(found: unknown): found is Wording {
  const { en, ko } = fieldsOf(found);
  return typeof found === 'string' || (typeof en === 'string' && typeof ko === 'string');
}

const isOptionalWording = (found: unknown) => found === undefined || isWording(found);
const isOptionalInteger = (found: unknown): found is number | undefined =>
  found === undefined || Number.isSafeInteger(found);
const isOptionalCount = (found: unknown): found is number | undefined => isOptionalInteger(found) && (found ?? 0) >= 0;

function readStop(found: unknown): Stop | undefined {
  const { input, link, beat, searched, title, note, answer, until, minutes } = fieldsOf(found);
  if (typeof link !== 'string' || !isWording(note)) return undefined;
  if (!isOptionalWording(title) || !isOptionalWording(answer) || !isOptionalInteger(until)) return undefined;
  if (!isOptionalCount(beat) || !isOptionalCount(searched) || !isOptionalCount(minutes)) return undefined;
  const parameters = new URLSearchParams(link);
  if (typeof input === 'string') parameters.set('input', input);
  const state = fromParameters(parameters);
  return state?.input && { state, beat, searched, title, note, answer, until, minutes };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A stop as text, which is the same for equal stops. */
export const keyOf = (stop: Stop) => JSON.stringify(writeStop(stop));
export const stopOfKey = (key: string | undefined) => readStop(parsed(key ?? ''));

/** A lesson opens whole or not at all. */
export function readLesson(text: string): Lesson | LinkFault {
  // An editor may have given each line a carriage return and more indentation.
  if (text.length > 2 * MOST_CHARACTERS) return 'longLesson';
  const { format, version, goal, stops } = fieldsOf(parsed(text));
  if (format === LESSON_FORMAT && Number(version) > VERSION) return 'newer';
  if (format !== LESSON_FORMAT || version !== VERSION) return 'damagedLesson';
  if (!Array.isArray(stops) || !isOptionalWording(goal)) return 'damagedLesson';
  const lesson = { goal, stops: stops.flatMap((stop) => readStop(stop) ?? []) };
  if (lesson.stops.length < stops.length || stops.length === 0) return 'damagedLesson';
  return isWithinLimits(lesson) ? lesson : 'longLesson';
}

export const packLesson = (lesson: Lesson) => pack('l', writeLesson(lesson));

export async function unpackLesson(fragment: string): Promise<{ state: PageState; lesson: Lesson } | LinkFault> {
  const unpacked = await unpack(fragment);
  if (typeof unpacked === 'string') return unpacked === 'oversized' ? 'longLesson' : unpacked;
  const lesson = readLesson(unpacked.body);
  if (typeof lesson === 'string') return lesson;
  return { state: fromParameters(unpacked.overrides) ?? {}, lesson };
}
