// Pushing the die: by a drag, which tips it bit by bit, or at one go, by a tap or a key.
import { batch, computed } from '@preact/signals';
import type { Direction } from '../../../common/engine';
import { type InHand, type Outcome, type Push, RESTACK, type Restack } from '../problems/hand';
import { movingMs } from '../problems/timeline';
import { thereAndBack, timeToTopple } from '../scene/motion';
import type { Editor } from './editor';
import type { Navigation } from './navigation';
import type { Parts } from './page';

const HALF_WAY = 0.5;
/** A die that will not go gives no further than this. */
const MOST_GIVE = 0.3;
const FALL_MS = 220;
const RESTACK_MS = RESTACK.turnMs + RESTACK.waitMs * RESTACK.mostWaiting;
/** These show the input, and Undo beside it. */
const VIEWS_WITH_INPUT = ['watch', 'check', 'compose'];

export function createHand({ clock, settings, screen, tracks, player }: Parts, editor: Editor, navigation: Navigation) {
  // A lesson's words would not fit another input.
  const mayEdit = computed(() => VIEWS_WITH_INPUT.includes(navigation.view.value) && !navigation.lesson.value);
  let held: { push: Push; outcome: Outcome } | undefined;
  /** Only the latest animation goes on. */
  let latest: unknown;

  /** It ends early if the run moves on. */
  function animate(forMs: number, frameAt: (t: number) => InHand): void {
    const start = clock.now();
    const frame = () => {
      const t = settings.reducedMotion.value ? 1 : Math.min(1, (clock.now() - start) / forMs);
      tracks.hold(frameAt(t));
      if (t < 1) clock.nextFrame(() => latest === frame && tracks.isHeld() && frame());
    };
    latest = frame;
    frame();
  }

  /** A die that is playing comes to rest on the nearer cell. A step that was asked for is finished. */
  function settle(): void {
    const moment = tracks.right.moment.value;
    if (!moment) return;
    const { motion } = screen.viewState.value;
    const roll = moment.beats.findIndex(({ turns }) => turns.length);
    const isYetToRoll = moment.phase < roll + HALF_WAY && (!motion || motion.isPlaying);
    player.goTo(tracks.step.value - Number(isYetToRoll));
  }

  function tip(direction: Direction, t: number): void {
    if (!tracks.isHeld()) held = undefined;
    if (!held) settle();
    latest = undefined;
    const [run, whole] = [screen.run.value, tracks.right.whole.value];
    if (!run || !whole) return;
    const isSameWay = held?.push.direction === direction;
    const outcome = (isSameWay && held?.outcome) || screen.problem.value.pushed(whole, direction, (at) => run.step(at));
    const refusal = outcome.edit && mayEdit.value ? undefined : outcome.refusal;
    held = { push: { direction, t: refusal ? MOST_GIVE * Math.sin((t * Math.PI) / 2) : t, refusal }, outcome };
    tracks.hold({ push: held.push });
  }

  function pickTower(tower: number, first?: Restack['first']): void {
    const from = tracks.right.whole.value?.tower;
    if (!from || (tower === from && !first)) return;
    screen.pickTower(tower);
    // The first die waits in the air at the start, and is put down as it was left.
    if (first && !tracks.step.value) player.playStep(1, Number.POSITIVE_INFINITY);
    animate(RESTACK_MS, (t) => (t < 1 ? { restack: { from, first, ms: t * RESTACK_MS } } : {}));
  }

  /** Plays the next step from where the hand has left its roll. With no such roll, the die is leaning on a wall. */
  function playOn({ direction, t }: Push): void {
    const next = tracks.step.value + 1;
    player.playStep(next);
    const beats = tracks.right.whole.value?.beats;
    if (!beats || !t) return;
    const roll = beats.findIndex(({ turns }) => turns[0]?.motion === direction);
    const share = roll < 0 ? HALF_WAY : timeToTopple(t);
    player.playStep(next, Math.max(0, roll), undefined, share * movingMs(beats[roll] ?? beats[0]));
  }

  function roll(push: Push, { edit, tower }: Outcome): void {
    if (tower) pickTower(tower.bottom, { die: tower.first, motion: push.direction, t: push.t });
    else if (!edit || editor.apply(edit)) playOn(push);
    else fallBack(push);
  }

  function fallBack(push: Push): void {
    animate(FALL_MS, (t) => ({ push: { ...push, t: push.t * (1 - t * t) } }));
  }

  function letGo(end: (push: Push, outcome: Outcome) => void): void {
    const last = held;
    held = undefined;
    if (last && tracks.isHeld()) batch(() => end(last.push, last.outcome));
  }

  return {
    /** Holds the die `t` of the way over an edge. */
    tip,
    /** Past half way it rolls, and short of that it falls back. */
    release: () => letGo((push, outcome) => (push.t > HALF_WAY ? roll(push, outcome) : fallBack(push))),
    drop: () => letGo(fallBack),
    push(direction: Direction): void {
      tip(direction, 0);
      letGo((push, outcome) => {
        if (!push.refusal) roll(push, outcome);
        else animate(2 * FALL_MS, (t) => ({ push: { ...push, t: (MOST_GIVE / 2) * thereAndBack(t) } }));
      });
    },
    pickTower: (tower: number) => pickTower(tower),
  };
}
