import type { ComponentChildren } from 'preact';

export const Alert = ({ testId, children }: { testId?: string; children: ComponentChildren }) => (
  <p class="message bad" role="alert" data-testid={testId}>
    {children}
  </p>
);
