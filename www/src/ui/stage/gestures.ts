// Turns pointer, wheel and key events on the stage into pushes of the die, taps and camera moves.
import { DIRECTIONS, type Direction } from '../../../../common/engine';
import { boxAround, overlap, widthOf } from '../../scene/boxes';
import { type Camera, orbited, panned, zoomed } from '../../scene/camera';
import { clamp } from '../../scene/motion';
import { NORMALS } from '../../scene/pose';
import { dieBox, type Grip, type Shape, targetAt } from '../../scene/shapes';
import type { Vec2 } from '../../scene/vectors';
import { keyOf } from '../common/keys';
import { editor, navigation, page, screen } from '../page';

const TAP_PIXELS = 6;
/** Up to here, a drag of the die may still change its way. */
const UNDECIDED = 0.2;
const RADIANS_A_PIXEL = 0.006;
const ZOOM_STEP = 1.25;

const ARROWS: Record<string, Vec2> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PANS: Record<string, Vec2> = { w: [0, 40], a: [40, 0], s: [0, -40], d: [-40, 0] };
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

const distance = (a: Vec2, b: Vec2) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const placeOf = (event: PointerEvent): Vec2 => [event.offsetX, event.offsetY];

const isSideways = (from: Vec2, to: Vec2) => Math.abs(to[0] - from[0]) > 2 * Math.abs(to[1] - from[1]) + TAP_PIXELS;

/** How many pixels a move on the screen goes along a way. */
const pixelsAlong = ([x, y]: Vec2, way: Vec2) => (x * way[0] + y * way[1]) / Math.hypot(...way);

const nearestWay = ({ ways }: Grip, move: Vec2) =>
  DIRECTIONS.reduce((best, way) => (pixelsAlong(move, ways[way]) > pixelsAlong(move, ways[best]) ? way : best));

/** `frame` gives the shapes that were painted last. The stage of a compared run only moves the camera. */
export function stageGestures(frame: () => Shape[], isRight: boolean) {
  const { hand } = page;
  const pointers = new Map<number, Vec2>();
  const { camera, setCamera } = screen;
  let start: Vec2 = [0, 0];
  let dragged = false;
  let cameraAtStart = camera.peek();
  let holding: { grip: Grip; direction?: Direction; t: number } | undefined;
  /** After a press that was not meant for the die, the arrow keys go on moving through the steps. */
  let arrowsPush = true;

  const gripNow = () => (isRight && !editor.tool.value ? frame().find((shape) => shape.kind === 'grip') : undefined);

  function gripAt(at: Vec2): Grip | undefined {
    const grip = gripNow();
    return grip && overlap(grip.box, boxAround(at, 1)) ? grip : undefined;
  }

  /** What a tap there would do. */
  function tapAt(at: Vec2): (() => void) | undefined {
    const target = isRight && targetAt(frame(), at);
    if (!target) return undefined;
    if ('tower' in target) return () => hand.pickTower(target.tower);
    if (editor.tool.value) return () => editor.tap(target);
    const from = gripNow()?.cell;
    if (!from || !('cell' in target)) return undefined;
    const [east, south] = [target.cell.column - from.column, target.cell.row - from.row];
    const direction = DIRECTIONS.find((way) => NORMALS[way][0] === east && NORMALS[way][2] === south);
    return direction && (() => hand.push(direction));
  }

  function tipDie(held: NonNullable<typeof holding>, to: Vec2): void {
    const move: Vec2 = [to[0] - start[0], to[1] - start[1]];
    if (!held.direction || held.t < UNDECIDED) held.direction = nearestWay(held.grip, move);
    const way = held.grip.ways[held.direction];
    held.t = clamp(pixelsAlong(move, way) / Math.hypot(...way), 0, 1);
    hand.tip(held.direction, held.t);
  }

  /** A scene stops shrinking at a size of its own. The camera stops there too, so that zooming in answers at once. */
  function zoom(next: Camera): void {
    const dieWidth = () => widthOf(dieBox(frame()) ?? boxAround([0, 0], camera.value.zoom * 100));
    const [before, width] = [camera.value, dieWidth()];
    setCamera(next);
    if (next.zoom < before.zoom && Math.abs(dieWidth() - width) < 1e-6) setCamera({ ...next, zoom: before.zoom });
  }

  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, placeOf(event));
      start = placeOf(event);
      dragged = pointers.size > 1;
      if (!dragged) cameraAtStart = camera.value;
      hand.drop();
      const grip = !dragged && !event.button && !event.shiftKey && gripAt(start);
      holding = grip ? { grip, t: 0 } : undefined;
      arrowsPush = !!grip || (!!gripNow()?.cell && !!tapAt(start));
    },

    /** A finger on the die is not scrolling the page. */
    onTouchStart(event: TouchEvent) {
      if (holding) event.preventDefault();
    },

    onPointerMove(event: PointerEvent) {
      const from = pointers.get(event.pointerId);
      const to = placeOf(event);
      if (!from) {
        (event.currentTarget as HTMLElement).style.cursor = gripAt(to) ? 'grab' : tapAt(to) ? 'pointer' : '';
        return;
      }
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const isStillATap = !dragged && distance(start, to) < TAP_PIXELS;
      // A finger that goes up or down is scrolling the page, though the browser says so only a little later.
      const mayBeScrolling = event.pointerType === 'touch' && !dragged && !holding && !isSideways(start, to);
      if (!other && (isStillATap || mayBeScrolling)) return;
      dragged = true;
      pointers.set(event.pointerId, to);
      const x = to[0] - from[0];
      const y = to[1] - from[1];
      const pans = event.shiftKey || event.buttons > 1 || camera.value.flat;
      if (holding) tipDie(holding, to);
      else if (other) {
        zoom(zoomed(camera.value, distance(to, other) / (distance(from, other) || 1)));
        setCamera(panned(camera.value, x / 2, y / 2));
      } else if (pans) setCamera(panned(camera.value, x, y));
      else setCamera(orbited(camera.value, -x * RADIANS_A_PIXEL, y * RADIANS_A_PIXEL));
    },

    onPointerUp(event: PointerEvent) {
      if (!pointers.delete(event.pointerId)) return;
      holding = undefined;
      if (dragged) hand.release();
      else if (!event.button) tapAt(placeOf(event))?.();
    },

    /** The browser has taken the gesture for a scroll, so it was never meant for the camera. */
    onPointerCancel(event: PointerEvent) {
      hand.drop();
      if (pointers.delete(event.pointerId) && dragged) setCamera(cameraAtStart);
    },

    onBlur() {
      arrowsPush = true;
    },

    onContextMenu: (event: Event) => event.preventDefault(),

    onWheel(event: WheelEvent) {
      // Where there is a page to scroll, the wheel scrolls it. A pinch on a touchpad comes with Ctrl.
      const scrolls = navigation.view.value === 'embed' || document.documentElement.scrollHeight > innerHeight;
      if (scrolls && !event.ctrlKey) return;
      event.preventDefault();
      zoom(zoomed(camera.value, Math.exp(-clamp(event.deltaY, -60, 60) * 0.003)));
    },

    onKeyDown(event: KeyboardEvent) {
      const key = keyOf(event);
      const [arrow, pan, factor] = [ARROWS[key], PANS[key], ZOOMS[key]];
      // A clicker may send arrow keys.
      const grip = arrowsPush && !navigation.isPresenting.value && gripNow();
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow && event.shiftKey) setCamera(orbited(camera.value, -0.15 * arrow[0], 0.1 * arrow[1]));
      else if (arrow && grip) hand.push(nearestWay(grip, arrow));
      else if (pan) setCamera(panned(camera.value, ...pan));
      else if (factor) zoom(zoomed(camera.value, factor));
      else if (/^[1-6]$/.test(key) && screen.problem.value.towerOf && !editor.tool.value) hand.pickTower(Number(key));
      else return;
      event.preventDefault();
    },
  };
}
