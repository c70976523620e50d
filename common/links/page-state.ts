// The page's state as one value. A link and a lesson stop are this value.
import * as v from 'valibot';
import { isProblem, type Recipe, randomInput } from '../engine';
import { option } from './schemas';

export const SOLUTION_LANGUAGES = ['python', 'java', 'cpp'] as const;
export type SolutionLanguage = (typeof SOLUTION_LANGUAGES)[number];

export const VIEWS = ['watch', 'solve', 'check', 'predict', 'build', 'compose', 'present', 'embed'] as const;
export type View = (typeof VIEWS)[number];

/** An input, as text or as what makes that text. */
export type Input = { text: string } | { recipe: Recipe };

const COUNT = v.pipe(v.string(), v.digits(), v.transform(Number));
const FLAG = v.pipe(
  v.literal('1'),
  v.transform((): boolean => true),
);

const OPTIONS = v.object({
  /** Which of several cases in the text, from 1. */
  case: option(v.pipe(COUNT, v.maxValue(1000))),
  step: option(COUNT),
  /** From 0. Without one, the step has been played to its end. */
  beat: option(COUNT),
  /** The die lies open as its net. */
  unfold: option(FLAG),
  view: option(v.picklist(VIEWS)),
  /** It opens playing. */
  play: option(FLAG),
  /** The first bottom of the tower being watched. */
  tower: option(v.pipe(COUNT, v.minValue(1), v.maxValue(6))),
  mistake: option(v.string()),
  flat: option(FLAG),
  zoom: option(v.pipe(v.string(), v.transform(Number), v.gtValue(0))),
  /** The solution that `solve` shows at once. */
  code: option(v.picklist(SOLUTION_LANGUAGES)),
  /** What a program printed for the input, for `check`. */
  output: option(v.string()),
  /** What the command found, as finding.ts writes it. The view that shows it reads it. */
  finding: option(v.string()),
  /** The answer waits until it is asked for. */
  answer: option(v.literal('hidden')),
  lesson: option(v.string()),
  /** From 1. */
  stop: option(COUNT),
  lang: option(v.picklist(['ko', 'en'])),
});

export interface PageState extends v.InferOutput<typeof OPTIONS> {
  input?: Input | undefined;
  /** In a payload: it is not whole without the plain parameters after it. */
  more?: 1 | undefined;
}

/** Undefined for a recipe that is past the limits. */
export const textOf = (input: Input) => ('text' in input ? input.text : randomInput(input.recipe));

export const optionsIn = (parameters: URLSearchParams) => v.parse(OPTIONS, Object.fromEntries(parameters));

export function toParameters({ input, output, beat, flat, unfold, play, ...rest }: PageState): URLSearchParams {
  const parameters = new URLSearchParams();
  if (input && 'text' in input) parameters.set('input', input.text);
  if (input && 'recipe' in input) {
    const { problem, size, seed } = input.recipe;
    parameters.set('random', [problem, size.rows, size.columns, size.steps, seed].join('-'));
  }
  for (const [name, value] of Object.entries(rest)) if (value) parameters.set(name, String(value));
  if (beat !== undefined) parameters.set('beat', String(beat));
  if (flat) parameters.set('flat', '1');
  if (unfold) parameters.set('unfold', '1');
  if (play) parameters.set('play', '1');
  if (output !== undefined) parameters.set('output', output);
  return parameters;
}

/** Undefined where the input is malformed. */
export function fromParameters(parameters: URLSearchParams): PageState | undefined {
  const [text, random] = [parameters.get('input'), parameters.get('random')];
  const recipe = random === null ? undefined : parseRecipe(random);
  if (random !== null && !recipe) return undefined;
  return { input: text === null ? recipe && { recipe } : { text }, ...optionsIn(parameters) };
}

function parseRecipe(written: string): Recipe | undefined {
  const [, problem, ...numbers] = /^(\w+)-(\d+)-(\d+)-(\d+)-(\d+)$/.exec(written) ?? [];
  const [rows = 0, columns = 0, steps = 0, seed = 0] = numbers.map(Number);
  return isProblem(problem) ? { problem, size: { rows, columns, steps }, seed } : undefined;
}
