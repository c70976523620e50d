// The one bar on a projector. It takes the place of the header, and in a lesson holds the stop's words.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { OVERVIEW } from '../../lessons/lesson';
import { Button } from '../../ui/common/Button';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { useKeys } from '../../ui/common/keys';
import { LanguageSwitch } from '../../ui/header/LanguageSwitch';
import { common, navigation, pageWords, player, screen } from '../../ui/page';
import { QrDialog } from '../share/QrDialog';
import { share } from '../share/words';
import { LessonBar } from './LessonBar';
import { useClickerKeys } from './useClickerKeys';
import { teach } from './words';

/** What the one answer button does next: it reveals the stop's answer, then the input's, and then hides both. */
function answerButton(): { label: string; press: () => void } | undefined {
  const place = navigation.lesson.value;
  const stop = place?.stops[place.stop - 1];
  const hasQuestion = navigation.isAtStop.value && !!stop?.answer;
  const hasOutput = navigation.view.value === 'present' && place?.stop !== OVERVIEW;
  const hide = () => {
    navigation.revealStop(false);
    screen.setAnswer(undefined);
  };
  if (hasQuestion && !place?.isRevealed) return { label: common().reveal, press: () => navigation.revealStop(true) };
  if (hasOutput && screen.answer.value !== 'shown') {
    return { label: hasQuestion ? teach().showOutput : common().reveal, press: () => screen.setAnswer('shown') };
  }
  return hasQuestion || hasOutput ? { label: teach().hide, press: hide } : undefined;
}

function TitleBar({ children }: { children: ComponentChildren }) {
  const { keys } = teach();
  const problem = screen.problem.value;
  const hints = navigation.view.value === 'present' ? [keys.clicker, keys.answer, keys.qr] : [keys.qr];
  useClickerKeys();
  return (
    <header class="presenter row wraps">
      <h1>
        {problem.id} {pageWords()[problem.kind].title}
      </h1>
      <p class="aside">{hints.join(' · ')}</p>
      {children}
    </header>
  );
}

export function PresenterBar() {
  const [showsQr, setShowsQr] = useState(false);
  const answer = answerButton();
  const place = navigation.lesson.value;

  const showQr = () => {
    player.pause();
    setShowsQr(true);
  };
  const leave = () => {
    toggleFullScreen(false);
    navigation.changeView(navigation.activity.value, false);
  };
  useKeys({ q: showQr, f: () => toggleFullScreen(), Escape: leave, a: answer?.press });

  const buttons = (
    <div class="row presenter-buttons">
      {answer && <Button onClick={answer.press}>{answer.label}</Button>}
      <Button variant="quiet" icon="qr" label={`${share().showQr} (Q)`} onClick={showQr} />
      <Button variant="quiet" icon="expand" label={teach().fullScreen} onClick={() => toggleFullScreen()} />
      <LanguageSwitch />
      <Button variant="quiet" icon="close" label={teach().leave} onClick={leave} />
    </div>
  );
  return (
    <>
      {place ? <LessonBar place={place}>{buttons}</LessonBar> : <TitleBar>{buttons}</TitleBar>}
      {showsQr && <QrDialog onClose={() => setShowsQr(false)} />}
    </>
  );
}
