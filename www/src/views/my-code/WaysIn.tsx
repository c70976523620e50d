// The two ways in beside pasting, while there is no code.
import { SOLUTION_LANGUAGES } from '../../../../common/links/page-state';
import { LANGUAGE_NAMES, starterOf } from '../../problems/programs';
import { Button } from '../../ui/common/Button';
import { usePage } from '../../ui/context';
import { useMyCode, useMyCodeWords } from './part';

export function WaysIn() {
  const { screen } = usePage();
  const myCode = useMyCode();
  const words = useMyCodeWords();
  return (
    <div class="ways-in stack">
      <section class="card">
        <h3>{words.fromNothing}</h3>
        <p class="aside">{words.fromNothingAbout}</p>
        <div class="row">
          {SOLUTION_LANGUAGES.map((language) => (
            <Button key={language} onClick={() => myCode.code.value.replace(starterOf(screen.edition.value, language))}>
              {LANGUAGE_NAMES[language]}
            </Button>
          ))}
        </div>
      </section>
      {!ONE_FILE && (
        <section class="card">
          <h3>{words.firstTime}</h3>
          <p class="aside">{words.seeABugAbout}</p>
          <div class="row">
            <Button variant="primary" icon="play" testId="see-a-bug" onClick={myCode.seeABug}>
              {words.seeABug}
            </Button>
          </div>
        </section>
      )}
    </div>
  );
}
