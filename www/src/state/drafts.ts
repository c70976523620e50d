// A problem's draft, with the ones that Undo and Redo lead to. Pure values.
import type { Input } from '../../../common/links/page-state';

export interface Draft {
  input: Input;
  /** Which of several cases in the text, from 0. */
  case: number;
  /** The line on which that case begins, once it is being corrected and its number may change. */
  caseLine?: number | undefined;
  /** `given` is what the user can get again: an example, a seed, a link or a failing case. */
  origin: 'typed' | 'edited' | 'given';
  fileName?: string | undefined;
  /** The draft after it holds nearly all of it. */
  isPassing?: boolean | undefined;
}

export interface Drafts {
  /** Oldest first. */
  past: readonly Draft[];
  present: Draft;
  /** Redo takes the last. */
  future: readonly Draft[];
}

export interface Room {
  drafts: number;
  characters: number;
}

const IN_MEMORY: Room = { drafts: 500, characters: 50_000_000 };
const RECENT = 10;

export const given = (input: Input, chosen = 0): Draft => ({ input, case: chosen, origin: 'given' });

/** A random input takes no room, since it is kept as its seed. */
export const lengthOf = ({ input }: Draft) => ('text' in input ? input.text.length : 0);

export const isBlank = ({ input }: Draft) => 'text' in input && !/\S/.test(input.text);

export function sameInput({ input: a }: Draft, { input: b }: Draft): boolean {
  if ('text' in a) return 'text' in b && a.text === b.text;
  return 'recipe' in b && JSON.stringify(a.recipe) === JSON.stringify(b.recipe);
}

/** Where room is short, the recent drafts stay, then what was typed, and the steps between go first. */
export function within(room: Room, drafts: readonly Draft[]): Draft[] {
  const newestFirst = drafts.toReversed();
  const landmarks = newestFirst.filter((draft) => !draft.isPassing);
  const typed = landmarks.filter((draft) => draft.origin === 'typed');
  const staying = new Set<Draft>();
  let characters = 0;
  for (const draft of [...newestFirst.slice(0, RECENT), ...typed, ...landmarks, ...newestFirst]) {
    const fits = staying.size < room.drafts && characters + lengthOf(draft) <= room.characters;
    if (staying.has(draft) || !fits) continue;
    staying.add(draft);
    characters += lengthOf(draft);
  }
  return drafts.filter((draft) => staying.has(draft));
}

/** Typing that was undone is not thrown away by a new change: it lies further back. */
export function pushed({ past, present, future }: Drafts, next: Draft): Drafts {
  const undoneTyping = future.filter((draft) => draft.origin === 'typed').reverse();
  if (sameInput(present, next)) {
    const origin = present.origin === 'typed' ? 'typed' : next.origin;
    return { past, present: { ...next, origin }, future };
  }
  const left = [...past, ...undoneTyping, present].filter((draft) => !isBlank(draft));
  return { past: within(IN_MEMORY, left), present: next, future: [] };
}

export function undone(drafts: Drafts): Drafts {
  const { past, present, future } = drafts;
  const previous = past.at(-1);
  if (!previous) return drafts;
  return { past: past.slice(0, -1), present: { ...previous, isPassing: false }, future: [...future, present] };
}

export function redone(drafts: Drafts): Drafts {
  const { past, present, future } = drafts;
  const next = future.at(-1);
  if (!next) return drafts;
  return { past: [...past, present], present: { ...next, isPassing: false }, future: future.slice(0, -1) };
}

export const passing = (drafts: Drafts): Drafts => ({ ...drafts, present: { ...drafts.present, isPassing: true } });

/** Goes back past the beginnings of a text that has turned out to be another problem's. */
export function beforeUnfinished(drafts: Drafts, isValid: (draft: Draft) => boolean): Drafts {
  const isUnfinished = (draft: Draft) => isBlank(draft) || (!!draft.isPassing && !isValid(draft));
  let back = drafts;
  let latest: Draft | undefined = drafts.present;
  while (latest && isUnfinished(latest)) {
    latest = back.past.at(-1);
    back = undone(back);
  }
  return back;
}
