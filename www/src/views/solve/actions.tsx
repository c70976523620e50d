// Controls that both the idea and the code have.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { starterOf } from '../../problems/programs';
import { MOST_STEPS_AHEAD } from '../../problems/solving/positions';
import { Button } from '../../ui/common/Button';
import { inputs, navigation, screen } from '../../ui/page';
import type { Solving } from './state';
import { words } from './words';

export function TryIt({ variant }: { variant: 'primary' | 'quiet' }) {
  function openMyCode(): void {
    const code = inputs.codeOf(screen.problem.value);
    if (!code.text.value.trim()) code.replace(starterOf(screen.edition.value, navigation.solution.value ?? 'python'));
    navigation.changeView('check');
    scrollTo(0, 0);
  }

  return (
    <Button variant={variant} onClick={openMyCode}>
      {words().tryIt}
    </Button>
  );
}

/** The keys make each button a new one, so that a double click stops at the first. The focus is handed on. */
export function SearchButtons({ solving, begin }: { solving: Solving; begin: () => void }) {
  const group = useRef<HTMLDivElement>(null);
  const isSearching = solving.searched.value !== undefined;
  const hadFocus = group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) group.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [isSearching]);
  return (
    <div ref={group} class={isSearching ? 'search-buttons row begun' : 'search-buttons row'}>
      {isSearching ? (
        <>
          <Button key="next" icon="forward" label={words().nextCell} onClick={solving.forward}>
            {words().nextCell}
          </Button>
          <Button key="end" icon="close" label={words().endSearch} onClick={solving.endSearch} />
        </>
      ) : (
        <Button key="begin" icon="play" onClick={begin}>
          {words().stepThrough}
        </Button>
      )}
    </div>
  );
}

export const Missed = () => (
  <>{screen.lastStep.value > MOST_STEPS_AHEAD ? words().notSoon(MOST_STEPS_AHEAD) : words().neverRuns}</>
);
