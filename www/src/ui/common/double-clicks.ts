// The second half of a double click must not press what the first half has put under the pointer.

const CONTROLS = 'button, a, summary';
/** iOS counts every tap as a first one, so a double tap is told by time and distance. */
const DOUBLE_TAP = { ms: 300, pixels: 16 };

function follows(click: MouseEvent, earlier: MouseEvent): boolean {
  if (click.detail > 1) return true;
  const isNear = Math.hypot(click.x - earlier.x, click.y - earlier.y) < DOUBLE_TAP.pixels;
  return matchMedia('(pointer: coarse)').matches && isNear && click.timeStamp - earlier.timeStamp < DOUBLE_TAP.ms;
}

export function guardDoubleClicks(): void {
  let earlier: { click: MouseEvent; controls: Set<Element> } | undefined;
  const guard = (click: MouseEvent) => {
    // A key or a script makes clicks that count 0.
    if (click.detail === 0) return;
    const control = (click.target as Element).closest(CONTROLS);
    if (control && earlier && !earlier.controls.has(control) && follows(click, earlier.click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      earlier = { click, controls: new Set(document.querySelectorAll(CONTROLS)) };
    }
  };
  addEventListener('click', guard, true);
}
