export const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });

/** On a phone the stage is off screen while the panels under it are in use. */
export function showStage(): void {
  const panel = document.querySelector('.stage-panel');
  const { top = 0, bottom = 0 } = panel?.querySelector('.stage')?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > innerHeight) panel?.scrollIntoView({ block: 'start' });
}

/** On a phone the input lies below the first screen. */
export function showInput(): HTMLTextAreaElement | undefined {
  const panel = document.querySelector('.input-panel');
  panel?.scrollIntoView({ block: 'start' });
  return panel?.querySelector('textarea') ?? undefined;
}
