import { useState } from 'preact/hooks';
import { Button } from '../../ui/common/Button';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { useKeys } from '../../ui/common/keys';
import { useCatalogue, usePage, usePart, useWords } from '../../ui/context';
import { LanguageSwitch } from '../../ui/header/LanguageSwitch';
import { QrDialog } from '../share/QrDialog';
import { SHARE } from '../share/words';
import { createClicker } from './clicker';
import { TEACH } from './words';

/** Takes the header's place on a projector. */
export function PresenterBar() {
  const { screen, player, navigation } = usePage();
  const clicker = usePart(createClicker);
  const words = useWords();
  const teach = useCatalogue(TEACH);
  const [showsQr, setShowsQr] = useState(false);
  const problem = screen.problem.value;
  const hasAnswer = navigation.view.value === 'present';
  const hasLesson = !!navigation.lesson.value;
  const isRevealed = screen.answer.value === 'shown';

  const toggleAnswer = () => screen.setAnswer(isRevealed ? undefined : 'shown');
  const showQr = () => {
    player.pause();
    setShowsQr(true);
  };
  const leave = () => {
    toggleFullScreen(false);
    navigation.changeView(navigation.activity.value, false);
  };
  const click = (press: () => void) => () => {
    setShowsQr(false);
    press();
  };
  useKeys({
    q: showQr,
    f: () => toggleFullScreen(),
    Escape: leave,
    a: hasAnswer ? toggleAnswer : undefined,
    PageDown: click(clicker.forward),
    PageUp: click(clicker.back),
  });

  const { keys } = teach;
  const hints = [(hasLesson || hasAnswer) && keys.clicker, hasLesson && keys.stops, hasAnswer && keys.answer, keys.qr];
  return (
    <header class="header presenter">
      <h1>
        {problem.id} {words[problem.kind].title}
      </h1>
      <p class="aside">{hints.filter(Boolean).join(' · ')}</p>
      <div class="actions">
        {hasAnswer && <Button onClick={toggleAnswer}>{isRevealed ? teach.hide : words.common.reveal}</Button>}
        <Button variant="quiet" icon="qr" label={useCatalogue(SHARE).showQr} onClick={showQr} />
        <Button variant="quiet" icon="expand" label={teach.fullScreen} onClick={() => toggleFullScreen()} />
        <LanguageSwitch />
        <Button variant="quiet" icon="close" label={teach.leave} onClick={leave} />
      </div>
      {showsQr && <QrDialog onClose={() => setShowsQr(false)} />}
    </header>
  );
}
