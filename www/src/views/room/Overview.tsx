// A lesson at a glance: its goal, its stops and their minutes. Printing it gives the handout.
import './overview.css';
import { minutesOf } from '../../lessons/lesson';
import type { LessonPlace } from '../../state/navigation';
import { Button } from '../../ui/common/Button';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { useLoaded } from '../../ui/common/hooks';
import { ReloadNote } from '../../ui/common/lazy';
import { navigation, pageWords, screen, settings, spoken } from '../../ui/page';
import { composer } from '../compose/part';
import { diceOf } from './handout/dice';
import { Handout } from './handout/Handout';
import { StopPicture } from './StopPicture';
import { teach } from './words';

function Actions({ place }: { place: LessonPlace }) {
  const present = () => {
    navigation.changeView('watch', true);
    toggleFullScreen(true);
  };
  const editCopy = () => {
    composer.append(place);
    navigation.endLesson('compose');
  };
  return (
    <div class="row wraps">
      <Button icon="expand" onClick={present}>
        {teach().present}
      </Button>
      <Button icon="download" onClick={() => print()}>
        {teach().print}
      </Button>
      <Button icon="edit" onClick={editCopy}>
        {teach().editCopy}
      </Button>
    </div>
  );
}

export function Overview({ place }: { place: LessonPlace }) {
  const language = settings.language.value;
  const isAtDesk = !navigation.isPresenting.value;
  const title = place.id ? `${place.id} ${pageWords()[screen.problem.value.kind].title}` : teach().lessons;
  const dice = useLoaded(() => diceOf(place, pageWords(), language), [place.stops, pageWords()]);
  // Nothing shows until the handout is whole, so that Print never gives half of it.
  if (!dice) return null;
  if (dice === 'failed') return <ReloadNote about="notLoaded" />;
  return (
    <>
      <section class="overview stack" data-testid="overview" aria-labelledby="overview-heading">
        <header class="row wraps">
          <div>
            <h2 id="overview-heading">
              {title} <small>{teach().length(place.stops.length, minutesOf(place))}</small>
            </h2>
            {place.goal && (
              <p>
                <b>{teach().goal}</b> {spoken(place.goal)}
              </p>
            )}
          </div>
          {isAtDesk && <Actions place={place} />}
        </header>
        <ol class="stop-cards">
          {place.stops.map((stop, index) => (
            <li key={index}>
              <button type="button" class="card" onClick={() => navigation.goToStop(index + 1)}>
                <StopPicture stop={stop} />
                <span class="clamped">
                  {index + 1}. {spoken(stop.title ?? stop.note)}
                </span>
                <small>{!!stop.minutes && teach().minutes(stop.minutes)}</small>
                {stop.title && isAtDesk && <span class="aside clamped">{spoken(stop.note)}</span>}
              </button>
            </li>
          ))}
        </ol>
      </section>
      <Handout lesson={place} title={title} dice={dice} />
    </>
  );
}
