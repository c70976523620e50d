// A demo on the projector: a question, one large figure, and at the end a QR code.
import './demo.css';
import { isLocalhost, shareAddress } from '../../address';
import type { Stop } from '../../lessons/lesson';
import type { LessonPlace } from '../../state/navigation';
import { Button } from '../../ui/common/Button';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { useKeys } from '../../ui/common/keys';
import { LanguageSwitch } from '../../ui/header/LanguageSwitch';
import { navigation, screen, spoken, tracks } from '../../ui/page';
import { RightAndWrong } from '../../ui/stage/Comparison';
import { Sentence, StateText } from '../../ui/stage/Narration';
import { Stage } from '../../ui/stage/Stage';
import { QrCode } from '../share/QrDialog';
import { share } from '../share/words';
import { clicker, useClickerKeys } from './useClickerKeys';
import { teach } from './words';

const Listing = ({ lines, isMended }: { lines: string[]; isMended: boolean }) => (
  <pre class={isMended ? 'mended' : undefined}>
    {lines.map((line) => {
      const Tag = ({ '-': 'del', '+': 'ins' } as const)[line.charAt(0)] ?? 'span';
      return <Tag key={line}>{line.slice(1)}</Tag>;
    })}
  </pre>
);

function Scene({ stop: { note, answer = '', listing, state }, isRevealed }: { stop: Stop; isRevealed: boolean }) {
  const { demo } = teach();
  const hasMoved = tracks.step.value !== (state.step ?? 0);
  return (
    <>
      <header class="row wraps">
        <h1>{spoken(note)}</h1>
        {listing && <Listing lines={listing} isMended={isRevealed} />}
      </header>
      {state.mistake ? (
        <RightAndWrong right={demo.right} wrong={demo.wrong} />
      ) : (
        <div class="stage">
          <Stage track={tracks.right} />
        </div>
      )}
      <p class="telling" aria-live="polite">
        {isRevealed ? <strong>{spoken(answer)}</strong> : hasMoved && <Sentence track={tracks.right} />}
      </p>
      <StateText />
    </>
  );
}

function Ending() {
  const link = shareAddress && new URL(`${screen.problem.value.id}/`, shareAddress).href;
  return (
    <div class="ending row wraps">
      {link && <QrCode link={link} testId="qr" />}
      <div>
        <h1>{teach().demo.yourTurn}</h1>
        <p data-testid="short-address">{link?.replace(/^https:\/\//, '')}</p>
        {(!link || isLocalhost) && <p class="message bad">{link ? share().phonesCannotReach : share().noAddress}</p>}
      </div>
    </div>
  );
}

export function Demo({ place: { stops, stop, isRevealed } }: { place: LessonPlace }) {
  const { forward, back } = clicker;
  useClickerKeys();
  const scene = stop < stops.length && stops[stop - 1];
  const leave = () => {
    toggleFullScreen(false);
    navigation.endLesson('watch', false);
  };
  useKeys({ ArrowRight: forward, ' ': forward, ArrowLeft: back, f: () => toggleFullScreen(), Escape: leave });
  return (
    <main class="app projected demo" data-testid="demo" data-scene={stop}>
      {scene ? <Scene stop={scene} isRevealed={isRevealed} /> : <Ending />}
      <footer class="row">
        <p>
          {stop} / {stops.length} · {teach().demo.scenes[stop - 1]}
        </p>
        <Button icon="back" label={`${teach().demo.back} (PageUp)`} onClick={back} />
        <Button variant="primary" disabled={!scene} onClick={forward}>
          {teach().demo.next}
        </Button>
        <LanguageSwitch />
        <Button variant="quiet" icon="close" label={teach().leave} onClick={leave} />
      </footer>
    </main>
  );
}
