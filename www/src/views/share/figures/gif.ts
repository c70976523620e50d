// Encodes an animation as a looping GIF.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { problemOf } from '../../../problems';
import { type Frame, framePainter, framesOf, HEIGHT, WIDTH } from './frames';
import type { Subject } from './subject';

export const MOST_GIF_STEPS = 30;
const COLOURS = 127;
const SAMPLED_FRAMES = 12;
const KEEP_PREVIOUS_FRAME = 1;
const LONGEST_BURST_MS = 50;
/** While the camera follows the die, every pixel changes. Frames are then dropped to stay within this. */
const BYTES_A_STEP = 300_000;

const pause = () => new Promise((resume) => setTimeout(resume));

/** One palette for all frames, so that what stands still keeps its colours and can be left out. */
function paletteOf(frames: Frame[], draw: ReturnType<typeof framePainter>): number[][] {
  const stride = Math.ceil(frames.length / SAMPLED_FRAMES);
  const sampled = frames.filter((_, index) => index % stride === stride - 1 || index === frames.length - 1);
  const pixels = new Uint8ClampedArray(sampled.length * WIDTH * HEIGHT * 4);
  sampled.forEach(({ time }, index) => {
    pixels.set(draw(time), index * WIDTH * HEIGHT * 4);
  });
  return quantize(pixels, COLOURS);
}

function changesFrom(previous: Uint8Array | undefined, current: Uint8Array, transparent: number): Uint8Array {
  if (!previous) return current;
  const changes = current.slice();
  for (let pixel = 0; pixel < changes.length; pixel++)
    if (changes[pixel] === previous[pixel]) changes[pixel] = transparent;
  return changes;
}

/** Undefined once it is no longer wanted. */
export async function gifOf(subject: Subject, isWanted: () => boolean, onProgress: (fraction: number) => void) {
  const frames = framesOf(subject);
  const draw = framePainter(subject, await problemOf(subject.run.summary().problem).scene());
  const colours = paletteOf(frames, draw);
  const budget = BYTES_A_STEP * Math.max(8, subject.to - subject.from + 1);
  const gif = GIFEncoder();
  let previous: Uint8Array | undefined;
  let owedMs = 0;
  let pausedAt = performance.now();
  for (const [index, { time, delayMs }] of frames.entries()) {
    if (performance.now() - pausedAt > LONGEST_BURST_MS) {
      onProgress(index / frames.length);
      await pause();
      pausedAt = performance.now();
    }
    if (!isWanted()) return undefined;
    owedMs += delayMs;
    const endsBeat = frames[index + 1]?.time.beat !== time.beat || frames[index + 1]?.time.step !== time.step;
    if (!endsBeat && gif.bytesView().length > (budget * (index + SAMPLED_FRAMES)) / (frames.length + SAMPLED_FRAMES))
      continue;

    const current = applyPalette(draw(time), colours);
    gif.writeFrame(changesFrom(previous, current, colours.length), WIDTH, HEIGHT, {
      ...(previous ? { transparent: true, transparentIndex: colours.length } : { palette: [...colours, [0, 0, 0]] }),
      delay: owedMs,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = current;
    owedMs = 0;
  }
  gif.finish();
  return gif.bytes();
}
