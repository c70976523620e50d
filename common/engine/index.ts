// The page's only door to the wasm module.
import type { Die, Direction, Face, Motion, Problem, Error as ReadError } from './generated/dice_web';
import init, { faceSources, maxTextBytes, problemFacts, Run } from './generated/dice_web';
import moduleUrl from './generated/dice_web_bg.wasm?url';

export type * from './generated/dice_web';
export {
  casesAlone,
  editInput,
  faceSources,
  maxTextBytes,
  problemFacts,
  randomInput,
  tellingInput,
  testSet,
  tinyCases,
} from './generated/dice_web';
export type { ReadError };

/** In the order that `faceSources` uses. */
export const FACES: readonly Face[] = ['top', 'bottom', 'north', 'south', 'east', 'west'];
export const DIRECTIONS: readonly Direction[] = ['west', 'north', 'south', 'east'];

export const loadEngine = () => init({ module_or_path: moduleUrl });

export const dieOf = (value: (face: Face) => number) =>
  Object.fromEntries(FACES.map((face) => [face, value(face)])) as Record<Face, number> satisfies Die;

/** The old face whose value each face takes in a quarter turn. */
export function sourcesOf(motion: Motion): (face: Face) => Face {
  const sources = faceSources(motion);
  return (face) => sources[FACES.indexOf(face)] ?? face;
}

/** The engine has the list, and refuses any other name. */
export function isProblem(name: unknown): name is Problem {
  try {
    return !!problemFacts(name as Problem);
  } catch {
    return false;
  }
}

export type ReadResult = { run: Run; error?: undefined } | { run?: undefined; error: ReadError };

/** A panic: the engine's own fault, whatever the input. Its message is in the console. */
export const isEngineFault = (thrown: unknown) => thrown instanceof WebAssembly.RuntimeError;

export const tooLarge = (): ReadError => ({
  fault: { kind: 'tooLarge', limit: maxTextBytes() },
  place: undefined,
  hint: undefined,
  problem: undefined,
  titles: [],
});

/** The caller frees the run. */
export function read(text: string, pick = 0): ReadResult {
  // Wasm memory never shrinks, so a text that is plainly too long is not copied into it.
  if (text.length > maxTextBytes()) return { error: tooLarge() };
  try {
    return { run: new Run(text, pick) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { error: thrown as ReadError };
  }
}

/** Hands the run of a text to `use` and frees it; undefined if the text is not valid. */
export function withRun<T>(text: string, use: (run: Run) => T, pick = 0): T | undefined {
  const { run } = read(text, pick);
  try {
    return run && use(run);
  } finally {
    run?.free();
  }
}

export const isValid = (text: string) => withRun(text, () => true) ?? false;
