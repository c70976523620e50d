// The page's state as one value. A link and a lesson stop are this value.
import { isProblem, type Recipe, randomInput } from '../engine';
import type { Language } from '../words/language';

export const SOLUTION_LANGUAGES = ['python', 'java', 'cpp'] as const;
export type SolutionLanguage = (typeof SOLUTION_LANGUAGES)[number];

export const VIEWS = ['watch', 'solve', 'check', 'predict', 'build', 'compose', 'present', 'embed'] as const;
export type View = (typeof VIEWS)[number];

/** An input, as text or as what makes that text. */
export type Input = { text: string } | { recipe: Recipe };

export interface PageState {
  input?: Input | undefined;
  /** Which of several cases in the text, from 1. */
  case?: number | undefined;
  step?: number | undefined;
  /** From 0. Without one, the step has been played to its end. */
  beat?: number | undefined;
  /** The die lies open as its net. */
  unfold?: boolean | undefined;
  view?: View | undefined;
  /** It opens playing. */
  play?: boolean | undefined;
  /** The first bottom of the tower being watched. */
  tower?: number | undefined;
  mistake?: string | undefined;
  flat?: boolean | undefined;
  zoom?: number | undefined;
  /** The solution that `solve` shows at once. */
  code?: SolutionLanguage | undefined;
  /** What a program printed for the input, for `check`. */
  output?: string | undefined;
  /** What the command found, as finding.ts writes it. The view that shows it reads it. */
  finding?: string | undefined;
  /** The answer waits until it is asked for. */
  answer?: 'hidden' | undefined;
  lesson?: string | undefined;
  /** From 1. */
  stop?: number | undefined;
  lang?: Language | undefined;
  /** In a payload: it is not whole without the plain parameters after it. */
  more?: 1 | undefined;
}

/** Undefined for a recipe that is past the limits. */
export const textOf = (input: Input) => ('text' in input ? input.text : randomInput(input.recipe));

export const languageIn = (parameters: URLSearchParams) =>
  (['ko', 'en'] as const).find((language) => language === parameters.get('lang'));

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

/** Ignores parameters and options that it does not know. Undefined where the input is malformed. */
export function fromParameters(parameters: URLSearchParams): PageState | undefined {
  const oneOf = <T extends string>(name: string, values: readonly T[]) =>
    values.find((value) => value === parameters.get(name));
  const count = (name: string, most = Number.POSITIVE_INFINITY) => {
    const value = parameters.get(name) ?? '';
    return /^\d+$/.test(value) && Number(value) <= most ? Number(value) : undefined;
  };
  const text = parameters.get('input');
  const random = parameters.get('random');
  const zoom = Number(parameters.get('zoom'));
  const recipe = random === null ? undefined : parseRecipe(random);
  if (random !== null && !recipe) return undefined;
  return {
    input: text === null ? recipe && { recipe } : { text },
    case: count('case', 1000),
    step: count('step'),
    beat: count('beat'),
    unfold: parameters.get('unfold') === '1' || undefined,
    view: oneOf('view', VIEWS),
    play: parameters.get('play') === '1' || undefined,
    tower: count('tower', 6) || undefined,
    mistake: parameters.get('mistake') ?? undefined,
    flat: parameters.get('flat') === '1' || undefined,
    zoom: zoom > 0 ? zoom : undefined,
    code: oneOf('code', SOLUTION_LANGUAGES),
    output: parameters.get('output') ?? undefined,
    finding: parameters.get('finding') ?? undefined,
    answer: oneOf('answer', ['hidden']),
    lesson: parameters.get('lesson') ?? undefined,
    stop: count('stop'),
    lang: languageIn(parameters),
  };
}

function parseRecipe(written: string): Recipe | undefined {
  const [, problem, ...numbers] = /^(\w+)-(\d+)-(\d+)-(\d+)-(\d+)$/.exec(written) ?? [];
  const [rows = 0, columns = 0, steps = 0, seed = 0] = numbers.map(Number);
  return isProblem(problem) ? { problem, size: { rows, columns, steps }, seed } : undefined;
}
