import { useRef, useState } from 'preact/hooks';
import { problemFacts, type Recipe } from '../../../../common/engine';
import { Button } from '../common/Button';
import { NumberField } from '../common/NumberField';
import { MenuItem } from '../common/Popup';
import { showStage } from '../common/scroll';
import { common, inputs, pageWords, screen } from '../page';

const LARGEST_SEED = 2 ** 32 - 1;
const freshSeed = () => 1 + Math.floor(Math.random() * 9999);

function RandomForm() {
  const { kind, randomSize } = screen.problem.value;
  const problem = screen.edition.value;
  const { input } = screen.opened.value.draft;
  const { min, max } = problemFacts(problem).sizes;
  const isSquare = screen.problem.value.squareEditions?.includes(problem);
  const form = useRef<HTMLFormElement>(null);
  const [recipe, setRecipe] = useState<Recipe>(() =>
    'recipe' in input ? input.recipe : { problem, size: randomSize, seed: freshSeed() },
  );

  const make = (seed: number) => {
    if (!form.current?.reportValidity()) return;
    setRecipe({ ...recipe, seed });
    inputs.replace({ recipe: { ...recipe, seed } });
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
      class="random-form stack"
      onSubmit={(event) => {
        event.preventDefault();
        make(recipe.seed);
      }}
    >
      {sizeField('rows', common().rows)}
      {!isSquare && sizeField('columns', common().columns)}
      {sizeField('steps', pageWords()[kind].steps)}
      <NumberField
        label={common().seed}
        value={recipe.seed}
        min={0}
        max={LARGEST_SEED}
        onChange={(seed) => setRecipe({ ...recipe, seed })}
      />
      <div class="row">
        <button type="submit" class="button primary">
          {common().make}
        </button>
        <Button onClick={() => make(freshSeed())}>{common().another}</Button>
      </div>
    </form>
  );
}

export function Examples() {
  const { kind, examples } = screen.problem.value;
  const names: Record<string, string> = pageWords()[kind].examples;
  const open = (text: string) => () => {
    inputs.replace({ text });
    showStage();
  };
  return (
    <>
      {Object.entries(examples).map(([id, text]) => (
        <MenuItem key={id} title={names[id] ?? id} onClick={open(text)} />
      ))}
      <details class="fold">
        <summary>{pageWords().common.random}</summary>
        <RandomForm key={screen.edition.value} />
      </details>
    </>
  );
}
