// What the reader says about the input: errors, notices and skipped titles.
import { tooLarge } from '../../../../common/engine';
import { skippedTitles } from '../../state/opened';
import { Button } from '../common/Button';
import { Select } from '../common/Field';
import { bringIntoView } from '../common/scroll';
import { inLanguage, inputs, navigation, screen } from '../page';
import { reader as en } from './words/en';
import { reader as ko } from './words/ko';

const reader = () => inLanguage({ en, ko });
const MOST_TITLES_LISTED = 8;

/** Why a link or a file was not opened. It stands above every view. */
export function Refusal() {
  const refusal = screen.refusal.value;
  if (!refusal) return null;
  const { unreadableFile, notText } = reader();
  const messages = { ...reader().links, unreadableFile, notText, fileTooLarge: reader().fault(tooLarge().fault, '') };
  return (
    <div key={refusal} ref={bringIntoView} class="message bad row" role="alert" data-testid="error">
      <p>{messages[refusal]}</p>
      <Button onClick={navigation.dismissRefusal}>{reader().leaveLink}</Button>
    </div>
  );
}

export function InputError({ onShow }: { onShow?: (() => unknown) | undefined }) {
  const { error, text } = screen.opened.value;
  if (!error || screen.refusal.value) return null;
  const { fault, place, hint } = error;
  return (
    <div class={`message ${/\S/.test(text) ? 'bad' : ''}`} role="status" data-testid="error" data-line={place?.line}>
      {place && <strong>{reader().place(place)}</strong>}
      <p>{reader().fault(fault, place?.found ?? '')}</p>
      {hint && <p>{reader().hints[hint]}</p>}
      {onShow && <Button onClick={onShow}>{reader().showPlace}</Button>}
    </div>
  );
}

export function ReadingNotes() {
  const { notices = [], cases = [] } = screen.summary.value?.reading ?? {};
  const limits = notices.filter((notice) => notice.kind === 'beyondOriginal');
  const sentences = [
    !inputs.isKept.value && reader().unsaved,
    ...notices.map((notice) => notice.kind !== 'beyondOriginal' && reader().notice(notice)),
    limits.length > 0 && reader().beyondOriginal(limits),
  ].filter(Boolean);
  const caseNames = cases.map(({ line, problem }, index) => reader().caseName(index + 1, line, problem));
  const titles = skippedTitles(screen.opened.value);
  const listed = titles.slice(0, MOST_TITLES_LISTED).join(', ') + (titles.length > MOST_TITLES_LISTED ? ', …' : '');
  return (
    <>
      {sentences.length > 0 && (
        <div class="message note" role="status" data-testid={notices.length ? 'notice' : undefined}>
          <p>{sentences.join(' ')}</p>
          {cases.length > 1 && (
            <Select
              label={reader().pickCase}
              value={screen.opened.value.case}
              options={[...cases.keys()]}
              nameOf={(index) => caseNames[index]}
              onChange={inputs.pickCase}
            />
          )}
        </div>
      )}
      {titles.length > 0 && <p class="aside">{reader().titles(listed)}</p>}
    </>
  );
}
