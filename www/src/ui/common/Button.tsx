import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../page';
import { copyText } from './clipboard';
import { Icon, type IconName } from './Icon';

interface Props {
  icon?: IconName;
  /** The name of a button whose text is absent, or hidden on a small screen. */
  label?: string;
  variant?: 'primary' | 'quiet' | undefined;
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  testId?: string | undefined;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export const Button = ({ icon, label, variant, pressed, expanded, disabled, testId, onClick, children }: Props) => (
  <button
    type="button"
    class={`button ${variant ?? ''} ${children === undefined ? 'square' : ''}`}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    aria-expanded={expanded}
    disabled={disabled}
    data-testid={testId}
    onClick={() => onClick()}
  >
    {icon && <Icon name={icon} />}
    {children !== undefined && <span>{children}</span>}
  </button>
);

interface CopyProps {
  text: () => string;
  variant?: Props['variant'];
  label?: string;
  onCopied?: (() => unknown) | undefined;
}

export function CopyButton({ text, variant, label, onCopied }: CopyProps) {
  const [said, say] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  const copy = async () => {
    const isCopied = await copyText(text());
    say(isCopied ? 'copied' : 'copyByHand');
    if (isCopied) onCopied?.();
    setTimeout(() => say('copy'), 2000);
  };
  return (
    <Button variant={variant} onClick={copy}>
      <span aria-live="polite">{said === 'copy' && label ? label : common()[said]}</span>
    </Button>
  );
}
