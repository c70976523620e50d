// One language's solution, with the values that the current beat leaves.
import type { SolutionLanguage } from '../../../../common/links/page-state';
import { LANGUAGE_NAMES } from '../../problems/programs';
import { coordinates } from '../../problems/rolling';
import type { Variable } from '../../problems/solving/solution';
import { CopyButton } from '../../ui/common/Button';
import { screen, settings } from '../../ui/page';
import { Missed, SearchButtons, TryIt } from './actions';
import { Listing } from './Listing';
import type { Solving } from './state';
import { words } from './words';

/** A longer list is cut short. */
const MOST_ITEMS = 6;

function written(value: Variable['value']): string {
  if (typeof value !== 'object') return String(value);
  const items = value.slice(0, MOST_ITEMS).map((item) => (typeof item === 'number' ? item : coordinates(item, 0)));
  return `[${items.join(', ')}${value.length > MOST_ITEMS ? ', …' : ''}]`;
}

function Hint({ solving }: { solving: Solving }) {
  const visits = solving.visits.value;
  const searched = solving.searched.value;
  const isSearching = visits && searched !== undefined;
  const sentence = isSearching && solving.solution.search?.sentence(visits, searched, settings.language.value);
  return (
    <div class="hint row">
      {visits && <SearchButtons solving={solving} begin={solving.beginSearch} />}
      <p role="status">{solving.missed.value ? <Missed /> : sentence}</p>
      {!visits && !solving.missed.value && <p class="aside">{words().pickALine}</p>}
    </div>
  );
}

function Variables({ solving }: { solving: Solving }) {
  const cue = solving.cue.value;
  if (!cue) return null;
  return (
    <section class="variables card" aria-label={words().variables}>
      <dl>
        {cue.variables.map(({ name, value, sign }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {written(value)}
              {sign && ` ${sign}`}
            </dd>
          </div>
        ))}
      </dl>
      <Hint solving={solving} />
    </section>
  );
}

export function Program({ solving, language }: { solving: Solving; language: SolutionLanguage }) {
  const { solution } = solving;
  const program = solution.programs(screen.edition.value)[language];
  const isBeyondLimits = screen.summary.value?.reading.notices.some(({ kind }) => kind === 'beyondOriginal');
  const notes = [
    solution.editionNote?.(screen.edition.value, settings.language.value),
    isBeyondLimits && words().beyondLimits,
  ];
  return (
    <>
      <div class="program-tools row">
        <TryIt variant="quiet" />
        <CopyButton variant="quiet" text={() => program.text} />
      </div>
      <div class="program column">
        {notes.some(Boolean) && <p class="message note">{notes.filter(Boolean).join(' ')}</p>}
        <Listing
          key={program.text}
          program={program}
          language={language}
          label={words().code(LANGUAGE_NAMES[language])}
          solving={solving}
        />
        <Variables solving={solving} />
      </div>
    </>
  );
}
