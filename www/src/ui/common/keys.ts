import { useListener } from './hooks';

/** A Korean layout types ㅂ on the Q key, so letters go by their place on the keyboard. */
export const keyOf = ({ code, key }: KeyboardEvent) => (code.startsWith('Key') ? code.slice(3).toLowerCase() : key);

/** As `z`, `Ctrl+z` or `Ctrl+Shift+z`. A Mac's Command counts as Ctrl. */
function chordOf(event: KeyboardEvent): string {
  if (!event.ctrlKey && !event.metaKey) return keyOf(event);
  return `Ctrl+${event.shiftKey ? 'Shift+' : ''}${keyOf(event)}`;
}

/** Whether the focused control has its own use for this key. A clicker's keys work everywhere. */
function isTaken({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key.startsWith('Page')) return false;
  if (target.closest('dialog:modal, textarea, .panel')) return true;
  if (target.matches('[type=range], [type=number], select') && (ctrlKey || metaKey)) return false;
  if (target.matches('[type=range]')) return key !== ' ' && key !== 'Enter';
  if (target.matches('input, select')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, summary, a');
}

/** Page-wide shortcuts that stay out of the way of typing. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useListener('keydown', (event) => {
    const action = actions[chordOf(event)];
    if (!action || event.defaultPrevented || event.altKey || isTaken(event)) return;
    event.preventDefault();
    action();
  });
}

/** What was clicked does not keep the focus, so that Space and Enter go on meaning Play. Keyboard users keep theirs. */
export function releaseFocusAfterClicks(): void {
  let usesPointer = false;
  const noteDevice = (event: Event) => {
    usesPointer = event.type === 'pointerdown';
  };
  const release = (selector: string) => () => {
    const focused = document.activeElement;
    if (usesPointer && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  addEventListener('pointerdown', noteDevice, true);
  addEventListener('keydown', noteDevice, true);
  addEventListener('click', release('button, summary'));
  addEventListener('change', release('select, [type=checkbox], [type=file]'));
}
