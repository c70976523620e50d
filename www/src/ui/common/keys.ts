import { useLayoutEffect, useRef } from 'preact/hooks';

/** A Korean layout types ㅂ on the Q key, so letters go by their place on the keyboard. */
export const keyOf = ({ code, key }: KeyboardEvent) => (code.startsWith('Key') ? code.slice(3).toLowerCase() : key);

/** Whether the focused control has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog:modal, textarea, .panel')) return true;
  if (key.startsWith('Page')) return false;
  if (target.matches('[type=range]')) return key !== ' ';
  if (target.matches('input, select')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, summary, a');
}

/** Page-wide shortcuts that stay out of the way of typing. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = latest.current[keyOf(event)];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
