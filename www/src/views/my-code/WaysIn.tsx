import { Button } from '../../ui/common/Button';
import { myCode, useMyCodeWords } from './part';
import { Starters } from './Starters';

export function WaysIn() {
  const words = useMyCodeWords();
  return (
    <div class="ways-in stack">
      <section class="card">
        <h3>{words.fromNothing}</h3>
        <p class="aside">{words.fromNothingAbout}</p>
        <div class="row">
          <Starters />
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
