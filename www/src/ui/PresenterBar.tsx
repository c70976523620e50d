import { clickBack, clickForward } from '../state/clicker';
import { tab, traits } from '../state/input';
import { changeView } from '../state/navigation';
import { pause } from '../state/playback';
import { words } from '../state/settings';
import { answerRevealed, lesson, mode, showingQr, view } from '../state/view';
import { Button } from './common/Button';
import { toggleFullScreen } from './common/full-screen';
import { useKeys } from './common/keys';
import { LanguageSwitch } from './LanguageSwitch';

function showQr(): void {
  pause();
  showingQr.value = true;
}

function leave(): void {
  toggleFullScreen(false);
  changeView(mode.value, false);
}

const toggleAnswer = () => (answerRevealed.value = !answerRevealed.value);

/** Takes the header's place on a projector. */
export function PresenterBar() {
  const { teach, share } = words.value;
  const watching = view.value === 'present';

  useKeys({
    q: showQr,
    f: () => toggleFullScreen(),
    Escape: leave,
    a: toggleAnswer,
    PageDown: clickForward,
    PageUp: clickBack,
  });
  return (
    <header class="header presenter">
      <h1>
        {tab.value} {words.value[traits.value.kind].title}
      </h1>
      <p class="aside">{lesson.value ? teach.lessonKeys : watching && teach.presentKeys}</p>
      <div class="actions">
        {watching && <Button onClick={toggleAnswer}>{answerRevealed.value ? teach.hide : teach.reveal}</Button>}
        <Button look="quiet" icon="qr" label={share.showQr} onClick={showQr} />
        <Button look="quiet" icon="expand" label={teach.fullScreen} onClick={() => toggleFullScreen()} />
        <LanguageSwitch />
        <Button look="quiet" icon="close" label={teach.leave} onClick={leave} />
      </div>
    </header>
  );
}
