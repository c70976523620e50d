// Controls that both the idea and the code have.
import { starterOf } from '../../problems/solving/passages';
import { MOST_STEPS_AHEAD } from '../../problems/solving/positions';
import type { Solution } from '../../problems/solving/solution';
import { Button } from '../../ui/common/Button';
import { useCatalogue, usePage } from '../../ui/context';
import type { Solving } from './state';
import { SOLVE } from './words';

export function TryIt({ solution, variant }: { solution: Solution; variant: 'primary' | 'quiet' }) {
  const { screen, inputs, navigation } = usePage();
  const words = useCatalogue(SOLVE);

  function openDebug(): void {
    const code = inputs.codeOf(screen.problem.value);
    if (!code.text.value.trim()) code.replace(starterOf(solution.programs(screen.edition.value).python));
    navigation.changeView('check');
    scrollTo(0, 0);
  }

  return (
    <Button variant={variant} onClick={openDebug}>
      {words.tryIt}
    </Button>
  );
}

/** One button begins the search and goes on with it, so that the finger and the focus can stay on it. */
export function SearchButtons({ solving, begin }: { solving: Solving; begin: () => void }) {
  const words = useCatalogue(SOLVE);
  const isSearching = solving.searched.value !== undefined;
  const label = isSearching ? words.nextCell : words.stepThrough;
  return (
    <div class={isSearching ? 'search-buttons begun' : 'search-buttons'}>
      {isSearching && <Button icon="back" label={words.previousCell} onClick={solving.back} />}
      <Button icon={isSearching ? 'forward' : 'play'} label={label} onClick={isSearching ? solving.forward : begin}>
        {label}
      </Button>
      {isSearching && <Button icon="close" label={words.endSearch} onClick={solving.endSearch} />}
    </div>
  );
}

export function Missed() {
  const { screen } = usePage();
  const words = useCatalogue(SOLVE);
  return <>{screen.lastStep.value > MOST_STEPS_AHEAD ? words.notSoon(MOST_STEPS_AHEAD) : words.neverRuns}</>;
}
