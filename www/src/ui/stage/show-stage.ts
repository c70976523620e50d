/** On a phone the stage is off screen while the panels under it are in use. */
export function showStage(): void {
  const panel = document.querySelector('.stage-panel');
  const { top = 0, bottom = 0 } = panel?.querySelector('.stage')?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > innerHeight) panel?.scrollIntoView({ block: 'start' });
}
