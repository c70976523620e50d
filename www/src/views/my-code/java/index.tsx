// The round trip of a Java program: out to the learner's IDE as one file, and back as what that file printed.
import './java.css';
import { useEffect, useState } from 'preact/hooks';
import type { Fix } from '../../../../../checker/fix/fix';
import { fixInConsole } from '../../../../../checker/java/self-check/changes';
import { makeCheckFile } from '../../../../../checker/java/self-check/file';
import { findingOfResult, steppingOfResult } from '../../../../../checker/java/self-check/result';
import type { Stepping } from '../../../../../checker/judge/record';
import type { Problem } from '../../../../../common/engine';
import type { Finding } from '../../../../../common/judge/finding';
import { Alert } from '../../../ui/common/Alert';
import { Button, CopyButton } from '../../../ui/common/Button';
import { bringIntoView } from '../../../ui/common/scroll';
import { useCatalogue, usePage } from '../../../ui/context';
import { saveFile } from '../../../ui/files';
import { JAVA_WORDS } from './words';

interface Props {
  problem: Problem;
  source: string;
  /** The editor holds other code by now. */
  isEdited: boolean;
  /** A result has come for this file. */
  isAnswered: boolean;
  onFinding: (finding: Finding, source: string, stepping: Stepping | undefined, fix?: Fix) => void;
}

/** What `work` last settled with. It is done again whenever one of `inputs` changes. */
function useSettled<T>(work: () => Promise<T>, inputs: unknown[]): T | 'failed' | undefined {
  const [settled, setSettled] = useState<T | 'failed'>();
  useEffect(() => {
    let isLatest = true;
    work()
      .catch(() => 'failed' as const)
      .then((value) => isLatest && setSettled(value));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return settled;
}

function ResultField({ problem, source, isAnswered, onFinding }: Props) {
  const words = useCatalogue(JAVA_WORDS);
  const [pasted, setPasted] = useState('');
  const read = useSettled(async () => (pasted.trim() ? findingOfResult(pasted, problem, source) : undefined), [pasted]);
  const rejection = typeof read === 'object' && 'fault' in read ? words.rejections[read.fault] : undefined;
  useEffect(() => {
    if (typeof read !== 'object' || 'fault' in read) return;
    onFinding(read, source, steppingOfResult(pasted, source, read), fixInConsole(pasted, source));
    // Emptied, the field says again what it is for.
    setPasted('');
  }, [read]);
  return (
    <>
      <textarea
        data-testid="check-result"
        aria-label={words.result}
        aria-invalid={!!rejection}
        placeholder={isAnswered ? words.anotherResult : words.resultPlaceholder}
        rows={2}
        wrap="off"
        spellcheck={false}
        value={pasted}
        // A second try takes the place of the first.
        onPaste={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      {rejection && <Alert>{rejection}</Alert>}
      {read === 'failed' && <Alert>{words.loadFailed}</Alert>}
    </>
  );
}

export function JavaCheck(props: Props) {
  const { problem, source, isEdited } = props;
  const words = useCatalogue(JAVA_WORDS);
  const language = usePage().settings.language.value;
  const [withoutTracing, setWithoutTracing] = useState(false);
  const file = useSettled(
    () => makeCheckFile({ source, problem, language, withoutTracing }),
    [source, problem, language, withoutTracing],
  );
  if (!file) return null;
  if (file === 'failed') return <Alert>{words.loadFailed}</Alert>;
  if ('refusal' in file) return <Alert>{words.refusals[file.refusal]}</Alert>;

  const { name, text } = file;
  return (
    <section class="java-check" ref={bringIntoView} aria-label={words.title}>
      {file.untraced === 'unparsed' && <p class="message note">{words.unparsed}</p>}
      <ol>
        <li>
          {isEdited ? (
            <p role="status">{words.edited}</p>
          ) : (
            <div class="row wraps">
              <CopyButton label={words.copy(name)} text={() => text} />
              <Button variant="quiet" icon="download" onClick={() => saveFile(name, text)}>
                {words.save}
              </Button>
            </div>
          )}
        </li>
        <li>
          <p>
            {words.paste}
            <br />
            <span class="aside">{words.pasteAgain(name)}</span>
          </p>
        </li>
        <li>
          <ResultField {...props} />
        </li>
      </ol>
      <details class="aside">
        <summary>{words.trouble}</summary>
        <p>{words.sameLines}</p>
        <p>{words.inTerminal(name)}</p>
        <label class="row">
          <input type="checkbox" checked={withoutTracing} onChange={() => setWithoutTracing(!withoutTracing)} />
          {words.withoutTracing}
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
