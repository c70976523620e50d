// The page's state as one value. A link and a lesson stop are this value, and a draft is its input.
import { type Recipe, randomInput } from '../engine';
import { PROBLEMS, TAB_ORDER, type Tab } from '../problems';
import type { Language } from '../words';

const VIEWS = ['watch', 'predict', 'check', 'present', 'embed', 'build'] as const;
export type View = (typeof VIEWS)[number];

/** An input, as text or as what makes that text. */
export type Draft = { text: string } | { recipe: Recipe };

export interface PageState {
  input?: Draft | undefined;
  /** Which of several cases in the text, from 1. */
  case?: number | undefined;
  step?: number | undefined;
  view?: View | undefined;
  /** The first bottom of the tower being watched. */
  tower?: number | undefined;
  mistake?: string | undefined;
  lesson?: Tab | undefined;
  /** From 1. */
  stop?: number | undefined;
  lang?: Language | undefined;
}

/** Undefined for a recipe that is past the limits. */
export const textOf = (draft: Draft) => ('text' in draft ? draft.text : randomInput(draft.recipe));

export function toParameters({ input, ...rest }: PageState): URLSearchParams {
  const parameters = new URLSearchParams();
  if (input && 'text' in input) parameters.set('input', input.text);
  if (input && 'recipe' in input) {
    const { problem, size, seed } = input.recipe;
    parameters.set('random', [problem, size.rows, size.columns, size.steps, seed].join('-'));
  }
  for (const [name, value] of Object.entries(rest)) if (value) parameters.set(name, String(value));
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
  const [text, random] = [parameters.get('input'), parameters.get('random')];
  const recipe = random === null ? undefined : parseRecipe(random);
  if (random !== null && !recipe) return undefined;
  return {
    input: text === null ? recipe && { recipe } : { text },
    case: count('case', 1000),
    step: count('step'),
    view: oneOf('view', VIEWS),
    tower: count('tower', 6) || undefined,
    mistake: parameters.get('mistake') ?? undefined,
    lesson: oneOf('lesson', TAB_ORDER),
    stop: count('stop'),
    lang: oneOf('lang', ['ko', 'en']),
  };
}

function parseRecipe(written: string): Recipe | undefined {
  const [, name, ...numbers] = /^(\w+)-(\d+)-(\d+)-(\d+)-(\d+)$/.exec(written) ?? [];
  const problem = PROBLEMS.find((known) => known === name);
  const [rows = 0, columns = 0, steps = 0, seed = 0] = numbers.map(Number);
  return problem && { problem, size: { rows, columns, steps }, seed };
}
