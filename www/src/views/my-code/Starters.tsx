import { SOLUTION_LANGUAGES } from '../../../../common/links/page-state';
import { LANGUAGE_NAMES, starterOf } from '../../problems/programs';
import { Button } from '../../ui/common/Button';
import { inputs, screen } from '../../ui/page';

/** A button for each language's starter code. */
export function Starters() {
  const code = inputs.codeOf(screen.problem.value);
  const starters = SOLUTION_LANGUAGES.map((language) => [language, starterOf(screen.edition.value, language)] as const);
  const start = (starter: string) => {
    // One starter after another must not push the learner's own program out of Undo.
    if (starters.some(([, text]) => text === code.text.value)) code.clear();
    code.replace(starter);
  };
  return starters.map(([language, text]) => (
    <Button key={language} onClick={() => start(text)}>
      {LANGUAGE_NAMES[language]}
    </Button>
  ));
}
