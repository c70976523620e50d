// Fetches what a link needs before it can open: its unpacked state, its lesson and its language.

import { holdsLesson, isPacked, type LinkFault, readPlainLink, unpackLink } from '../../../common/links/link';
import type { PageState } from '../../../common/links/page-state';
import type { Lesson } from '../lessons/lesson';
import { expandShortAddress } from '../lessons/short-address';
import { PROBLEMS } from '../problems';
import type { Settings } from './settings';

export interface LinkedLesson extends Lesson {
  /** The problem's number, if it is a ready lesson. */
  id?: string;
  isDemo?: boolean;
  /** The fragment that opens it, to which a stop can be added. */
  address: string;
}

export interface LinkTarget {
  state: PageState;
  lesson?: LinkedLesson;
}

async function ownLesson(fragment: string): Promise<LinkTarget | LinkFault> {
  const found = await (await import('../lessons/format')).unpackLesson(fragment);
  if (typeof found === 'string') return found;
  return { state: found.state, lesson: { ...found.lesson, address: fragment.replace(/&.*/s, '') } };
}

async function linkedState(fragment: string): Promise<LinkTarget | LinkFault> {
  const expanded = expandShortAddress(fragment);
  const state = isPacked(fragment) ? await unpackLink(fragment) : readPlainLink(expanded ?? fragment);
  if (typeof state === 'string') return state;
  const problem = PROBLEMS.find(({ id }) => id === state.lesson || `${id}-demo` === state.lesson);
  if (!problem) return { state };
  if (state.lesson !== problem.id) {
    const { demo } = await problem.lesson();
    const id = `${problem.id}-demo`;
    // The stop after the scenes is the QR code's.
    const stops = [...demo, { state: demo[0].state, note: '' }];
    const lesson = { stops, id, address: `#lesson=${id}`, isDemo: true };
    return { state: { ...state, stop: state.stop || 1, view: 'present' }, lesson };
  }
  const lesson = { ...(await problem.lesson()), id: problem.id, address: `#lesson=${problem.id}` };
  // A quiz that is handed to students opens alone, with no way to the stops around it.
  const stop = lesson.stops[(state.stop ?? 1) - 1]?.state;
  if (expanded && stop?.view === 'predict')
    return { state: { input: stop.input, view: state.view ?? 'predict', lang: state.lang } };
  return state.input && state.view === 'predict' ? { state } : { state, lesson };
}

export async function targetOf(fragment: string, settings: Settings): Promise<LinkTarget | LinkFault> {
  try {
    const target = await (holdsLesson(fragment) ? ownLesson(fragment) : linkedState(fragment));
    if (typeof target !== 'string' && target.state.lang) await settings.speak(target.state.lang);
    return target;
  } catch {
    return 'unreachable';
  }
}
