// What the address bar shows: the link that is open with what has changed since, or else a link to the user's own input.
import { holdsLesson, isPacked, packLink } from '../../../common/links/link';
import { type Input, type PageState, toParameters } from '../../../common/links/page-state';
import type { Opened } from './opened';

/** A longer text is packed. The largest original map and its commands are a fifth of this. */
const LONGEST_PLAIN_TEXT = 16_000;
/** No input that is longer packs into a link, so the time is not spent on it. */
export const LONGEST_PACKED_TEXT = 3_000_000;
/** Safari and several chats and mail programs refuse much more. Chromium's own limit is two million. */
export const LONGEST_LINK = 65_000;

/** Left out, these two would fall back on a lesson stop's own. */
const DEFAULTS: Record<string, string> = { step: '0', view: 'watch' };

/** A link as it came, with the parameters in which `now` differs from what it opened. */
export function changedLink(fragment: string, opened: PageState, now: PageState): string {
  const before = toParameters({ ...opened, input: undefined });
  const after = toParameters({ ...now, input: undefined });
  const names = [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => before.get(name) !== after.get(name),
  );
  const unchanged = fragment.split('&').filter((part, index) => {
    const name = part.slice(index === 0 ? 1 : 0, part.indexOf('='));
    return !names.includes(name);
  });
  const changes = names.map((name) => [name, after.get(name) ?? DEFAULTS[name] ?? '']);
  // An empty parameter is needed only to take back one that is packed.
  const isPlain = !isPacked(fragment) && !holdsLesson(fragment);
  const written = String(new URLSearchParams(changes.filter(([, value]) => value || !isPlain)));
  return `#${[...unchanged, written].filter(Boolean).join('&').replace(/^#/, '')}`;
}

/** A paste may hold a program beside its case, and code never enters the address. */
export function shareableInput({ draft, text, run, case: chosen }: Opened): Pick<PageState, 'input' | 'case'> {
  if ('text' in draft.input && text.length > LONGEST_PACKED_TEXT) return {};
  if (/[(){};=]/.test(text.slice(0, LONGEST_PACKED_TEXT))) return { input: run && { text: run.plainInput() } };
  return { input: draft.input, case: chosen ? chosen + 1 : undefined };
}

export const needsPacking = (input: Input) => 'text' in input && input.text.length > LONGEST_PLAIN_TEXT;

/** The fragment for a long input alone. Undefined where no link holds it. */
export async function packedInput(input: Input): Promise<string | undefined> {
  const fragment = await packLink({ input });
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/** `packed` stands in for an input that needs packing. A step of no input would mislead, so it is left out. */
export function ownLink(state: PageState, packed: string | undefined): string {
  if (packed) return [packed, String(toParameters({ ...state, input: undefined }))].filter(Boolean).join('&');
  const { input, view, lang } = state;
  const parameters = String(toParameters(input && !needsPacking(input) ? state : { view, lang }));
  return parameters && `#${parameters}`;
}
