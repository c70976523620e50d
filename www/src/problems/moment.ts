// A point in time within a step: which beat, and how far through it.
import type { Motion, Step } from '../../../common/engine';
import { clamp, topple } from '../scene/motion';
import { afterTurn, type Pose } from '../scene/pose';
import type { Beat, BeatKind, Beats } from './beat';
import type { InHand } from './hand';

/** The phase of a step that has been played to its end. */
export const AT_REST = Number.POSITIVE_INFINITY;
/** The point of a beat at which a travelling value arrives. */
export const ARRIVAL = 0.7;

export class Moment<S = Step> {
  readonly index: number;
  readonly beat: Beat;
  readonly t: number;
  readonly phase: number;

  /** `phase` counts beats: 1 is the end of the first, 1.5 the middle of the second. */
  constructor(
    readonly step: S,
    readonly beats: Beats,
    phase: number,
    /** The first bottom of the tower being watched, where the problem has towers. */
    readonly tower: number | undefined,
    readonly hand: InHand = {},
  ) {
    const played = clamp(phase, 0, beats.length);
    this.phase = played;
    this.index = Math.max(0, Math.ceil(played) - 1);
    this.beat = beats[this.index] ?? beats[0];
    this.t = played - this.index;
  }

  at(phase: number, hand?: InHand): Moment<S> {
    return new Moment(this.step, this.beats, phase, this.tower, hand);
  }

  /** 0 before a beat, 1 after it, and 1 where the step has no such beat. */
  progress(kind: BeatKind): number {
    const index = this.beats.findIndex((beat) => beat.kind === kind);
    return clamp(this.index + this.t - index, 0, 1);
  }

  /** How far through this kind of beat, or 0 during any other. */
  during(kind: BeatKind): number {
    return this.beat.kind === kind ? this.t : 0;
  }

  get pose(): Pose {
    const { from, turns, to } = this.beat;
    const turned = this.t * turns.length;
    const index = Math.floor(turned);
    const colours = turns.slice(0, index).reduce((sides, { motion }) => afterTurn(sides, motion), this.beat.colours);
    // In a tower it is the first die that is pushed, and not this step's.
    const push = this.tower ? undefined : this.hand.push;
    if (push?.t) return { die: to, colours, motion: push.direction, t: push.t };
    if (!turns.length || this.t === 1) return { die: this.t < ARRIVAL ? from : to, colours, t: 0 };
    return { die: turns[index - 1]?.to ?? from, colours, motion: turns[index]?.motion, t: topple(turned - index) };
  }

  /** The quarter turn that is under way, or else the step's latest. */
  get motion(): Motion | undefined {
    const begun = this.beats.slice(0, this.index + 1).flatMap((beat) => beat.turns);
    return this.pose.motion ?? begun.at(-1)?.motion;
  }
}
