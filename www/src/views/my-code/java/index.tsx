// The round trip of a Java program: out to the learner's IDE as one file, and back as what that file printed.
import './java.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fixInConsole } from '../../../../../checker/java/self-check/changes';
import { makeCheckFile } from '../../../../../checker/java/self-check/file';
import { findingOfResult, steppingOfResult } from '../../../../../checker/java/self-check/result';
import { Alert } from '../../../ui/common/Alert';
import { Button, CopyButton } from '../../../ui/common/Button';
import { useLoaded } from '../../../ui/common/hooks';
import { bringIntoView } from '../../../ui/common/scroll';
import { saveFile } from '../../../ui/files';
import { screen, settings } from '../../../ui/page';
import { myCode } from '../part';
import { words } from './words';

function ResultField({ source }: { source: string }) {
  const problem = screen.edition.value;
  const [pasted, setPasted] = useState('');
  const read = useLoaded(async () => (pasted.trim() ? findingOfResult(pasted, problem, source) : undefined), [pasted]);
  const rejection = typeof read === 'object' && 'fault' in read ? words().rejections[read.fault] : undefined;
  useEffect(() => {
    if (typeof read !== 'object' || 'fault' in read) return;
    myCode.receive(read, source, steppingOfResult(pasted, source, read), fixInConsole(pasted, source));
    // Emptied, the field says again what it is for.
    setPasted('');
  }, [read]);
  return (
    <>
      <textarea
        data-testid="check-result"
        aria-label={words().result}
        aria-invalid={!!rejection}
        placeholder={myCode.javaFile.isAwaited.value ? words().resultPlaceholder : words().anotherResult}
        rows={2}
        wrap="off"
        spellcheck={false}
        value={pasted}
        // A second try takes the place of the first.
        onPaste={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      {rejection && <Alert>{rejection}</Alert>}
      {read === 'failed' && <Alert>{words().loadFailed}</Alert>}
    </>
  );
}

/** `source` is the code that the file was asked for. The editor may hold other code by now. */
export function JavaCheck({ source }: { source: string }) {
  const problem = screen.edition.value;
  const language = settings.language.value;
  const [withoutTracing, setWithoutTracing] = useState(false);
  const request = { source, problem, language, withoutTracing };
  const made = useLoaded(() => makeCheckFile(request), Object.values(request));
  // The last file stays until the next is made, so that the open fold and its checkbox do too.
  const last = useRef(made);
  last.current = made ?? last.current;
  const file = last.current;
  if (!file) return null;
  if (file === 'failed') return <Alert>{words().loadFailed}</Alert>;
  if ('refusal' in file) return <Alert>{words().refusals[file.refusal]}</Alert>;

  const { name, text } = file;
  return (
    <section class="java-check well stack" ref={bringIntoView} aria-label={words().title}>
      {file.untraced === 'unparsed' && <p class="message note">{words().unparsed}</p>}
      <ol>
        <li>
          {source !== myCode.code.value.text.value ? (
            <p role="status">{words().edited}</p>
          ) : (
            <div class="row wraps">
              <CopyButton label={words().copy(name)} text={() => text} />
              <Button variant="quiet" icon="download" onClick={() => saveFile(name, text)}>
                {words().save}
              </Button>
            </div>
          )}
        </li>
        <li>
          <p>
            {words().paste}
            <br />
            <span class="aside">{words().pasteAgain(name)}</span>
          </p>
        </li>
        <li>
          <ResultField source={source} />
        </li>
      </ol>
      <details class="aside">
        <summary>{words().trouble}</summary>
        <p>{words().sameLines}</p>
        <p>{words().inTerminal(name)}</p>
        <label class="row">
          <input type="checkbox" checked={withoutTracing} onChange={() => setWithoutTracing(!withoutTracing)} />
          {words().withoutTracing}
        </label>
        <textarea
          data-testid="check-file"
          data-name={name}
          aria-label={name}
          readOnly
          rows={3}
          wrap="off"
          value={text}
        />
      </details>
    </section>
  );
}
