import { useRef, useState } from 'preact/hooks';
import { problemFacts, type Recipe } from '../../engine';
import { sourceOf } from '../../state/drafts';
import { problem, replaceInput, source, traits } from '../../state/input';
import { words } from '../../state/settings';
import { Button } from '../common/Button';
import { NumberField } from '../common/NumberField';

const LARGEST_SEED = 2 ** 32 - 1;
const freshSeed = () => 1 + Math.floor(Math.random() * 9999);

export function RandomForm() {
  const { page } = words.value;
  const { kind, randomSize } = traits.value;
  const { min, max } = problemFacts(problem.value).sizes;
  const form = useRef<HTMLFormElement>(null);
  const [recipe, setRecipe] = useState<Recipe>(
    () => source.value.recipe ?? { problem: problem.value, size: randomSize, seed: freshSeed() },
  );

  const make = (seed: number) => {
    const made = form.current?.reportValidity() && sourceOf({ recipe: { ...recipe, seed } });
    if (!made) return;
    setRecipe({ ...recipe, seed });
    replaceInput(made);
  };
  const sizeField = (name: keyof Recipe['size'], label: string) =>
    max[name] > 0 && (
      <NumberField
        {...{ label, value: recipe.size[name], min: min[name], max: max[name] }}
        onChange={(value) => setRecipe({ ...recipe, size: { ...recipe.size, [name]: value } })}
      />
    );
  return (
    <form
      ref={form}
      class="random-form"
      onSubmit={(event) => {
        event.preventDefault();
        make(recipe.seed);
      }}
    >
      {sizeField('rows', page.rows)}
      {problem.value !== 'codetree' && sizeField('columns', page.columns)}
      {sizeField('steps', words.value[kind].steps)}
      <NumberField
        label={page.seed}
        value={recipe.seed}
        min={0}
        max={LARGEST_SEED}
        onChange={(seed) => setRecipe({ ...recipe, seed })}
      />
      <div class="row">
        <button type="submit" class="button primary">
          {page.make}
        </button>
        <Button onClick={() => make(freshSeed())}>{page.another}</Button>
      </div>
    </form>
  );
}
