import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from './Button';
import type { IconName } from './Icon';

/** Calls `dismiss` on Escape, or on a press outside `area`. */
export function useDismiss(area: RefObject<HTMLElement | null>, active: boolean, dismiss: () => void): void {
  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const { signal } = listening;
    const inModal = () => !!document.querySelector('dialog:modal');
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || inModal()) return;
      dismiss();
      area.current?.querySelector('button')?.focus();
    };
    addEventListener('keydown', onKey, { signal });
    addEventListener('pointerdown', ({ target }) => inModal() || area.current?.contains(target as Node) || dismiss(), {
      signal,
    });
    return () => listening.abort();
  }, [active]);
}

interface Props {
  text: string;
  icon?: IconName;
  children: (close: () => void) => ComponentChildren;
}

/** A button that unfolds a panel beneath itself. */
export function Popup({ text, icon, children }: Props) {
  const [open, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  useDismiss(area, open, () => setOpen(false));
  const close = () => {
    setOpen(false);
    area.current?.querySelector('button')?.focus();
  };
  return (
    <div class="popup" ref={area}>
      <Button {...(icon && { icon, look: 'quiet', label: text })} expanded={open} onClick={() => setOpen(!open)}>
        {text}
      </Button>
      {open && <div class="panel">{children(close)}</div>}
    </div>
  );
}

export const MenuItem = ({ title, detail, onClick }: { title: string; detail?: string; onClick: () => void }) => (
  <button type="button" class="menu-item" onClick={onClick}>
    {title}
    {detail && <small>{detail}</small>}
  </button>
);
