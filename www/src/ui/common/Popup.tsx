import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './Button';
import type { IconName } from './Icon';
import { bringIntoView } from './scroll';

const isInModal = () => !!document.querySelector('dialog:modal');

/** Calls `close` on Escape, and `leave` on a press outside `area`. */
function useDismiss(area: RefObject<HTMLElement | null>, isOpen: boolean, close: () => void, leave: () => void): void {
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isOutside = (target: EventTarget | null) => !isInModal() && !area.current?.contains(target as Node);
    addEventListener('keydown', ({ key }) => key === 'Escape' && !isInModal() && close(), { signal });
    addEventListener('pointerdown', ({ target }) => isOutside(target) && leave(), { signal });
    return () => listening.abort();
  }, [isOpen]);
}

interface Props {
  text: string;
  icon?: IconName;
  isIconOnly?: boolean;
  testId?: string;
  /** With this, a second press leaves the panel open. */
  onOpen?: () => void;
  children: (close: () => void) => ComponentChildren;
}

/** A button that unfolds a panel beneath itself. */
export function Popup({ text, icon, isIconOnly, testId, onOpen, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    area.current?.querySelector('button')?.focus();
  };
  const press = () => {
    if (!isOpen) onOpen?.();
    setOpen(!!onOpen || !isOpen);
  };
  useDismiss(area, isOpen, close, () => setOpen(false));
  return (
    <div class="popup" ref={area}>
      <Button
        {...(icon && { icon, label: text, variant: isIconOnly ? undefined : 'quiet' })}
        testId={testId}
        expanded={isOpen}
        onClick={press}
      >
        {isIconOnly ? undefined : text}
      </Button>
      {isOpen && (
        <div class="panel" ref={bringIntoView}>
          {children(close)}
        </div>
      )}
    </div>
  );
}

export const MenuItem = ({ title, detail, onClick }: { title: string; detail?: string; onClick: () => void }) => (
  <button type="button" class="menu-item" onClick={onClick}>
    {title}
    {detail && <small>{detail}</small>}
  </button>
);
