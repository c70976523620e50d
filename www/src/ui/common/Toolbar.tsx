import type { ComponentChildren } from 'preact';

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const stride = STRIDES[event.key];
  if (!stride || event.altKey) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const focused = buttons.indexOf(document.activeElement as HTMLButtonElement);
  buttons.at((focused + stride) % buttons.length)?.focus();
}

/** For one of a toolbar's buttons: the current one is its tab stop. */
export const choice = (isCurrent: boolean, of: 'page' | 'step') =>
  ({ type: 'button', tabIndex: isCurrent ? 0 : -1, 'aria-current': isCurrent && of }) as const;

/** A row of choices that is one tab stop. The arrow keys move within it. */
export const Toolbar = (props: { class: string; label: string; children: ComponentChildren }) => (
  <div class={props.class} role="toolbar" aria-label={props.label} onKeyDown={moveFocus}>
    {props.children}
  </div>
);
