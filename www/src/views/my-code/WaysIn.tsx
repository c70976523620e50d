import { Button } from '../../ui/common/Button';
import { myCode } from './part';
import { Starters } from './Starters';
import { words } from './words';

export const WaysIn = () => (
  <div class="ways-in stack">
    <section class="card">
      <h3>{words().fromNothing}</h3>
      <p class="aside">{words().fromNothingAbout}</p>
      <div class="row">
        <Starters />
      </div>
    </section>
    {!ONE_FILE && (
      <section class="card">
        <h3>{words().firstTime}</h3>
        <p class="aside">{words().seeABugAbout}</p>
        <div class="row">
          <Button variant="primary" icon="play" testId="see-a-bug" onClick={myCode.seeABug}>
            {words().seeABug}
          </Button>
        </div>
      </section>
    )}
  </div>
);
