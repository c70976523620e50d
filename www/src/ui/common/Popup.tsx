import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './Button';
import { useListener } from './hooks';
import type { IconName } from './Icon';
import { bringIntoView } from './scroll';

const isInModal = () => !!document.querySelector('dialog:modal');

interface Props {
  text: string;
  icon?: IconName;
  isIconOnly?: boolean;
  testId?: string;
  /** With this, a second press leaves the panel open. */
  onOpen?: () => void;
  children: VNode | ((close: () => void) => VNode);
}

/** A button that unfolds a panel beneath itself. Choosing one of its menu items closes it. */
export function Popup({ text, icon, isIconOnly, testId, onOpen, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    area.current?.querySelector('button')?.focus({ preventScroll: true });
  };
  const press = () => {
    if (!isOpen) onOpen?.();
    setOpen(!!onOpen || !isOpen);
  };
  const onClick = ({ target }: MouseEvent) => (target as Element).closest('.menu-item') && close();
  useListener('keydown', ({ key }) => isOpen && key === 'Escape' && !isInModal() && close());
  useListener('pointerdown', ({ target }) => isInModal() || area.current?.contains(target as Node) || setOpen(false));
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
        <div class="panel card" ref={bringIntoView} {...{ onClick }}>
          {typeof children === 'function' ? children(close) : children}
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
