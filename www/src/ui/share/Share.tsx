import { useLayoutEffect, useRef } from 'preact/hooks';
import { isLocalhost, shareAddress } from '../../links/address';
import { saveFile } from '../../state/files';
import { stepIndex } from '../../state/frame';
import { problem, run, source } from '../../state/input';
import { pause, playing } from '../../state/playback';
import { words } from '../../state/settings';
import { sharing, showingQr } from '../../state/view';
import { Button, CopyButton } from '../common/Button';
import { useDismiss } from '../common/Popup';
import { QR_CAPACITY } from './QrDialog';
import { useLink } from './useLink';

/** Discord's limit, the lowest among common chats. */
const CHAT_LIMIT = 2000;

const CopyField = ({ label, value, testId }: { label: string; value: string; testId: string }) => (
  <div class="row copy-field">
    <input
      readOnly
      aria-label={label}
      data-testid={testId}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
    <CopyButton look="primary" text={() => value} />
  </div>
);

function Links({ address }: { address: string }) {
  const { share, page } = words.value;
  const link = useLink(address);
  const embedded = useLink(address, (state) => ({ ...state, view: 'embed', lesson: undefined, stop: undefined }));
  if (!link) return <div class="row copy-field" />;
  const escaped = embedded?.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const snippet = `<iframe src="${escaped}" title="${page.name}" width="100%" height="520" style="border:0" loading="lazy"></iframe>`;
  const warnings = [
    isLocalhost && share.localhost,
    link.length > CHAT_LIMIT && share.tooLongForChat(link.length),
    link.length > QR_CAPACITY && share.tooLongForQr,
  ];
  return (
    <>
      <CopyField label={share.link} value={link} testId="share-link" />
      {warnings.map(
        (warning) =>
          warning && (
            <p key={warning} class="message note">
              {warning}
            </p>
          ),
      )}
      {link.length <= QR_CAPACITY && (
        <Button icon="qr" onClick={() => (showingQr.value = true)}>
          {share.showQr}
        </Button>
      )}
      <h2>{share.embed}</h2>
      {embedded && <CopyField label={share.embed} value={snippet} testId="embed-snippet" />}
    </>
  );
}

function savePicture(): void {
  const name = `${problem.value}-step-${stepIndex.value}.png`;
  document
    .querySelector<HTMLCanvasElement>('[data-testid=stage]')
    ?.toBlob((picture) => picture && saveFile(name, picture));
}

function saveOutput(): void {
  const answer = run.value?.answer();
  saveFile(`${problem.value}.out`, answer ? `${answer}\n` : '');
}

function SharePanel() {
  const { share, page } = words.value;
  // A link names one step, so there is none to give while the steps run on.
  useLayoutEffect(() => {
    if (playing.value) sharing.value = false;
  }, [playing.value]);
  return (
    <div class="panel share">
      <div class="heading">
        <h2>{share.link}</h2>
        <Button look="quiet" icon="close" label={page.close} onClick={() => (sharing.value = false)} />
      </div>
      {shareAddress ? <Links address={shareAddress} /> : <p class="message note">{share.noAddress}</p>}
      <h2>{share.save}</h2>
      <div class="row">
        <Button icon="download" onClick={() => saveFile(`${problem.value}.in`, source.value.text)}>
          {share.saveInput}
        </Button>
        <Button icon="download" disabled={!run.value} onClick={saveOutput}>
          {share.saveOutput}
        </Button>
        <Button icon="download" disabled={!run.value} onClick={savePicture}>
          {share.savePicture}
        </Button>
      </div>
      {!ONE_FILE && (
        <p class="aside">
          <a href="dice-playground.html" download>
            {share.oneFile}
          </a>
          <br />
          {share.oneFileUse}
        </p>
      )}
    </div>
  );
}

export function Share() {
  const { share } = words.value;
  const area = useRef<HTMLDivElement>(null);
  useDismiss(area, sharing.value, () => (sharing.value = false));
  const open = () => {
    pause();
    sharing.value = true;
  };
  return (
    <div class="popup" ref={area}>
      <Button look="quiet" icon="share" label={share.share} testId="share" expanded={sharing.value} onClick={open}>
        {share.share}
      </Button>
      {sharing.value && <SharePanel />}
    </div>
  );
}
