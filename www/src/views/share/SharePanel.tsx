import './share.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isLocalhost, shareAddress, siteRoot } from '../../address';
import { lessonFile } from '../../lessons/format';
import { Alert } from '../../ui/common/Alert';
import { Button, CopyButton } from '../../ui/common/Button';
import { saveFile } from '../../ui/files';
import { common, navigation, player, screen } from '../../ui/page';
import { composer } from '../compose/part';
import { Figures } from './Figures';
import { QrCode, QrDialog } from './QrDialog';
import { type Links, QR_CAPACITY, useLinks } from './useLink';
import { share } from './words';

/** Discord's limit, the lowest among common chats. */
const CHAT_LIMIT = 2000;
const ONE_FILE_NAME = 'dice-playground.html';

interface CopyFieldProps {
  label: string;
  value: string;
  testId: string;
  onTaken?: () => unknown;
}

const CopyField = ({ label, value, testId, onTaken }: CopyFieldProps) => (
  <div class="row copy-field" onCopy={onTaken}>
    <input
      readOnly
      aria-label={label}
      data-testid={testId}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
    <CopyButton variant="primary" text={() => value} onCopied={onTaken} />
  </div>
);

/** What goes in place of a link that is too long. */
function FileInstead({ isLesson }: { isLesson: boolean }) {
  const saveLesson = () => {
    saveFile('dice-lesson.json', lessonFile(navigation.lesson.value ?? composer.lesson.value));
    if (!navigation.lesson.value) composer.noteCopy();
  };
  const saveInput = () => saveFile(`${screen.edition.value}.in`, screen.text.value);
  return (
    <Button icon="download" onClick={isLesson ? saveLesson : saveInput}>
      {isLesson ? share().lessonAsFile : share().inputAsFile}
    </Button>
  );
}

function LinkSection({ links: { main, isLesson } }: { links: Links }) {
  const [showsQr, setShowsQr] = useState(false);
  const noteCopy = () => navigation.view.value === 'compose' && composer.noteCopy();
  const length = main?.length ?? Number.POSITIVE_INFINITY;
  const warnings = main
    ? [
        isLocalhost && share().localhost,
        length > CHAT_LIMIT && share().tooLongForChat(length),
        length > QR_CAPACITY && share().tooLongForQr,
      ]
    : [share().tooLongForLink];
  return (
    <>
      {main && <CopyField label={share().link} value={main} testId="share-link" onTaken={noteCopy} />}
      {warnings.some(Boolean) && <p class="message note">{warnings.filter(Boolean).join(' ')}</p>}
      {main && length <= QR_CAPACITY && (
        <button type="button" class="small-qr" aria-label={share().showQr} onClick={() => setShowsQr(true)}>
          <QrCode link={main} />
          <span class="aside">{share().enlarge}</span>
        </button>
      )}
      {length > CHAT_LIMIT && <FileInstead isLesson={isLesson} />}
      {showsQr && <QrDialog onClose={() => setShowsQr(false)} />}
    </>
  );
}

function EmbedSnippet() {
  const { name } = common();
  const link = useLinks({ view: 'embed', lesson: undefined, stop: undefined })?.step;
  if (!link) return null;
  const escaped = link.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const snippet = `<iframe src="${escaped}" title="${name}" width="100%" height="560" style="border:0" loading="lazy"></iframe>`;
  return (
    <>
      <h2>{share().embed}</h2>
      <CopyField label={share().embed} value={snippet} testId="embed-snippet" />
    </>
  );
}

function Downloads() {
  const [hasFailed, setFailed] = useState(false);
  const edition = screen.edition.value;
  const saveOutput = () => {
    const answer = screen.run.value?.answer();
    saveFile(`${edition}.out`, answer ? `${answer}\n` : '');
  };
  // A download link would pass the service worker by, and so fail offline.
  const saveOneFile = async (event: Event) => {
    event.preventDefault();
    const page = await fetch(siteRoot + ONE_FILE_NAME).then(
      (response) => response.text(),
      () => '',
    );
    const isOurs = page.includes('id="cannot-start"');
    setFailed(!isOurs);
    if (isOurs) saveFile(ONE_FILE_NAME, page);
  };
  return (
    <>
      <h2>{share().save}</h2>
      <div class="row">
        <Button icon="download" onClick={() => saveFile(`${edition}.in`, screen.text.value)}>
          {share().saveInput}
        </Button>
        <Button icon="download" disabled={!screen.run.value} onClick={saveOutput}>
          {share().saveOutput}
        </Button>
      </div>
      {!ONE_FILE && (
        <p class="aside">
          <a href={siteRoot + ONE_FILE_NAME} download={ONE_FILE_NAME} onClick={saveOneFile}>
            {share().oneFile}
          </a>
          <br />
          {share().oneFileUse}
        </p>
      )}
      {hasFailed && <Alert>{share().notDownloaded}</Alert>}
    </>
  );
}

export function SharePanel({ close }: { close: () => void }) {
  const links = useLinks();
  useLayoutEffect(() => void (navigation.view.value === 'compose' && composer.keepChanges()), []);
  // A link names one step, so there is none to give while the steps run on.
  useLayoutEffect(() => {
    if (player.isPlaying.value) close();
  }, [player.isPlaying.value]);
  const isQuiz = navigation.view.value === 'predict';
  return (
    <div class="share stack">
      <div class="heading">
        <h2>{links?.isLesson ? share().lessonLink : share().link}</h2>
        <Button variant="quiet" icon="close" label={common().close} onClick={close} />
      </div>
      {!shareAddress && <p class="message note">{share().noAddress}</p>}
      {links && <LinkSection links={links} />}
      {/* The rest would give a quiz's answers away. */}
      <Figures key={screen.run.value} isPictureOnly={isQuiz}>
        {!isQuiz && <EmbedSnippet />}
        {!isQuiz && <Downloads />}
      </Figures>
    </div>
  );
}
