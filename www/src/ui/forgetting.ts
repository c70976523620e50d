// Forgetting all that the page has stored, for the next person at a shared computer.
import { PREFIX } from '../state/store';

/** When that was last done. A tab whose own values are older drops them, even one that was closed at the time. */
const FORGOTTEN = `${PREFIX}forgotten`;

function empty(area: Storage, time: string): void {
  for (const key of Object.keys(area)) if (key.startsWith(PREFIX)) area.removeItem(key);
  area.setItem(FORGOTTEN, time);
}

const startAfresh = () => location.replace(location.pathname);

export function forgetEverything(): void {
  try {
    empty(localStorage, String(Date.now()));
  } finally {
    startAfresh();
  }
}

/** Comes before anything is read from storage. */
export function followForgetting(): void {
  addEventListener('storage', ({ key }) => key === FORGOTTEN && startAfresh());
  try {
    const time = localStorage.getItem(FORGOTTEN);
    if (time && time !== sessionStorage.getItem(FORGOTTEN)) empty(sessionStorage, time);
  } catch {
    // Storage that is forbidden holds nothing.
  }
}
