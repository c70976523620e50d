// The browser's history. Safari throws after 100 writes in 30 seconds, so past a short burst they are spaced out.
import type { PageHistory } from '../state/ports';

const BURST = 20;
const SPACING_MS = 400;

interface Write {
  entry: unknown;
  fragment: string;
}

function write(how: 'pushState' | 'replaceState', { entry, fragment }: Write): void {
  try {
    history[how](entry, '', location.href.replace(/#.*/s, '') + fragment);
  } catch {
    // A sandboxed frame may refuse too. Only the address bar falls behind.
  }
}

export function browserHistory(): PageHistory {
  let waiting: Write | undefined;
  let timer: number | undefined;
  /** When the next write is due, if all before it had been evenly spaced. */
  let dueAt = Number.NEGATIVE_INFINITY;

  function drop(): void {
    clearTimeout(timer);
    waiting = undefined;
  }

  function flush(): void {
    if (!waiting) return;
    write('replaceState', waiting);
    dueAt = Math.max(dueAt, performance.now() - BURST * SPACING_MS) + SPACING_MS;
    drop();
  }

  addEventListener('popstate', drop);
  return {
    fragment: () => waiting?.fragment ?? location.hash,
    entry: () => (waiting ? waiting.entry : history.state),
    push(entry, fragment) {
      flush();
      write('pushState', { entry, fragment });
    },
    replace(entry, fragment) {
      drop();
      if (fragment === location.hash && JSON.stringify(entry) === JSON.stringify(history.state)) return;
      waiting = { entry, fragment };
      if (dueAt <= performance.now()) flush();
      else timer = window.setTimeout(flush, dueAt - performance.now());
    },
    onMove: (listener) => addEventListener('popstate', listener),
  };
}
