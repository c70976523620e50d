import { shownMistake } from '../state/frame';
import { run } from '../state/input';
import { words } from '../state/settings';
import { answerRevealed } from '../state/view';
import { Inspector } from '../ui/die/Inspector';
import { AnswerText } from '../ui/input/Answer';
import { Theatre } from '../ui/stage/Theatre';

export const Present = () => (
  <div class="columns">
    <Theatre showsErrors />
    <div class="beside">
      {answerRevealed.value && run.value && (
        <section class="revealed" aria-label={words.value.page.answer}>
          <h2>{words.value.page.answer}</h2>
          <AnswerText />
        </section>
      )}
      {!shownMistake.value && <Inspector brief />}
    </div>
  </div>
);
