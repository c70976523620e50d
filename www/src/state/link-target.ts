// Fetches what a link needs before it can open: its unpacked state, its lesson and its language.

import { holdsLesson, isPacked, type LinkFault, readPlainLink, unpackLink } from '../../../checker/links/link';
import type { PageState } from '../../../checker/links/page-state';
import type { Lesson } from '../lessons/lesson';
import { PROBLEMS } from '../problems';
import type { Settings } from './settings';

export interface LinkedLesson {
  /** The problem's number, if it is a ready lesson. */
  id?: string;
  /** The fragment that opens it, to which a stop can be added. */
  address: string;
  stops: Lesson;
}

export interface LinkTarget {
  state: PageState;
  lesson?: LinkedLesson;
}

async function ownLesson(fragment: string): Promise<LinkTarget | LinkFault> {
  const found = await (await import('../lessons/format')).unpackLesson(fragment);
  if (typeof found === 'string') return found;
  return { state: found.state, lesson: { address: fragment.replace(/&.*/s, ''), stops: found.stops } };
}

async function linkedState(fragment: string): Promise<LinkTarget | LinkFault> {
  const state = isPacked(fragment) ? await unpackLink(fragment) : readPlainLink(fragment);
  if (typeof state === 'string') return state;
  const problem = PROBLEMS.find(({ id }) => id === state.lesson);
  if (!problem) return { state };
  return { state, lesson: { id: problem.id, address: `#lesson=${problem.id}`, stops: await problem.lesson() } };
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
