/** An iPhone has no full screen for pages, and a frame may be denied it; the view works without. */
export function toggleFullScreen(on = !document.fullscreenElement): void {
  if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) document.exitFullscreen();
}
