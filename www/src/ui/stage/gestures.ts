// Turns pointer, wheel and key events on the stage into camera moves, taps and swipes.
import type { Direction } from '../../../../common/engine';
import { type Camera, orbited, panned, zoomed } from '../../scene/camera';
import { clamp } from '../../scene/motion';
import type { Vec2 } from '../../scene/vectors';
import type { Page } from '../../state/page';
import { keyOf } from '../common/keys';

const TAP_PIXELS = 6;
const SWIPE_PIXELS = 24;
const RADIANS_A_PIXEL = 0.006;
const ZOOM_STEP = 1.25;

const KEY_MOVES: Record<string, (from: Camera) => Camera> = {
  ArrowLeft: (from) => orbited(from, 0.15, 0),
  ArrowRight: (from) => orbited(from, -0.15, 0),
  ArrowUp: (from) => orbited(from, 0, -0.1),
  ArrowDown: (from) => orbited(from, 0, 0.1),
  w: (from) => panned(from, 0, 40),
  a: (from) => panned(from, 40, 0),
  s: (from) => panned(from, 0, -40),
  d: (from) => panned(from, -40, 0),
  '+': (from) => zoomed(from, ZOOM_STEP),
  '=': (from) => zoomed(from, ZOOM_STEP),
  '-': (from) => zoomed(from, 1 / ZOOM_STEP),
};

const distance = (a: Vec2, b: Vec2) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const placeOf = (event: PointerEvent): Vec2 => [event.offsetX, event.offsetY];

const isSideways = (from: Vec2, to: Vec2) => Math.abs(to[0] - from[0]) > 2 * Math.abs(to[1] - from[1]) + TAP_PIXELS;

function swipeDirection(from: Vec2, to: Vec2): Direction {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west';
  return y > 0 ? 'south' : 'north';
}

export function stageGestures({ screen, editor, navigation }: Page, onTap: (at: Vec2) => void) {
  const pointers = new Map<number, Vec2>();
  const { camera, setCamera } = screen;
  let start: Vec2 = [0, 0];
  let dragged = false;
  let cameraAtStart = camera.peek();
  const swipes = () => editor.tool.value?.kind === 'roll';

  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, placeOf(event));
      start = placeOf(event);
      dragged = pointers.size > 1;
      if (!dragged) cameraAtStart = camera.value;
    },

    onPointerMove(event: PointerEvent) {
      const from = pointers.get(event.pointerId);
      const to = placeOf(event);
      if (!from) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const isStillATap = !dragged && distance(start, to) < TAP_PIXELS;
      // A finger that goes up or down is scrolling the page, though the browser says so only a little later.
      const mayBeScrolling = event.pointerType === 'touch' && !dragged && !isSideways(start, to);
      if (!other && (swipes() || isStillATap || mayBeScrolling)) return;
      dragged = true;
      pointers.set(event.pointerId, to);
      const x = to[0] - from[0];
      const y = to[1] - from[1];
      const pans = event.shiftKey || event.buttons > 1 || camera.value.flat;
      if (other)
        setCamera(panned(zoomed(camera.value, distance(to, other) / (distance(from, other) || 1)), x / 2, y / 2));
      else if (pans) setCamera(panned(camera.value, x, y));
      else setCamera(orbited(camera.value, -x * RADIANS_A_PIXEL, y * RADIANS_A_PIXEL));
    },

    onPointerUp(event: PointerEvent) {
      if (!pointers.delete(event.pointerId) || dragged || event.button) return;
      if (swipes() && distance(start, placeOf(event)) > SWIPE_PIXELS)
        editor.roll(swipeDirection(start, placeOf(event)));
      else onTap(placeOf(event));
    },

    /** The browser has taken the gesture for a scroll, so it was never meant for the camera. */
    onPointerCancel(event: PointerEvent) {
      if (pointers.delete(event.pointerId) && dragged) setCamera(cameraAtStart);
    },

    onContextMenu: (event: Event) => event.preventDefault(),

    onWheel(event: WheelEvent) {
      // Where there is a page to scroll, the wheel scrolls it. A pinch on a touchpad comes with Ctrl.
      const scrolls = navigation.view.value === 'embed' || document.documentElement.scrollHeight > innerHeight;
      if (scrolls && !event.ctrlKey) return;
      event.preventDefault();
      setCamera(zoomed(camera.value, Math.exp(-clamp(event.deltaY, -60, 60) * 0.003)));
    },

    onKeyDown(event: KeyboardEvent) {
      const move = KEY_MOVES[keyOf(event)];
      const isForPlayback = event.key.startsWith('Arrow') && !event.shiftKey;
      if (!move || isForPlayback || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      setCamera(move(camera.value));
    },
  };
}
