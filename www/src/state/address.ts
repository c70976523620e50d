// What the address bar shows: the link that is open with what has changed since, or else a link to the user's own input.
import { casesAlone } from '../../../common/engine';
import { holdsLesson, isPacked, packLink, withParameters } from '../../../common/links/link';
import { type PageState, toParameters } from '../../../common/links/page-state';

/** No input that is longer packs into a link, so the time is not spent on it. */
const LONGEST_PACKED_TEXT = 3_000_000;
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
  const parts = fragment.slice(1).split('&');
  const unchanged = parts.filter((part) => ![...names, 'more'].includes(part.split('=', 1)[0] ?? ''));
  const changes = names.map((name) => [name, after.get(name) ?? DEFAULTS[name] ?? '']);
  if (isPacked(fragment) || holdsLesson(fragment)) {
    // An empty parameter takes back one that is packed.
    const plain = [...unchanged.slice(1), String(new URLSearchParams(changes))];
    return names.length ? withParameters(`#${parts[0]}`, plain) : fragment;
  }
  const written = String(new URLSearchParams(changes.filter(([, value]) => value)));
  return `#${[...unchanged, written].filter(Boolean).join('&')}`;
}

/** Undefined where no link holds the input: it is too long, or has no case. */
export async function linkTo(state: PageState): Promise<string | undefined> {
  const text = state.input && 'text' in state.input ? state.input.text : '';
  if (text.length > LONGEST_PACKED_TEXT || (text.trim() && !casesAlone(text))) return undefined;
  const fragment = await packLink(state);
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/** `packed` holds the input. Without it, the address says that it was left out. */
export function ownLink(state: PageState, packed: string | undefined): string {
  if (!packed) return `#omitted=1${state.lang ? `&lang=${state.lang}` : ''}`;
  return withParameters(packed, [String(toParameters({ ...state, input: undefined }))]);
}
