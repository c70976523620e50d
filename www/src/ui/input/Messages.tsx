// What the reader says about the input: errors, notices and skipped titles.
import { tooLarge } from '../../engine';
import { openTab, outcome, pick, pickCase, refusal, source, summary, tab } from '../../state/input';
import { words } from '../../state/settings';
import { Button } from '../common/Button';

const MOST_TITLES_LISTED = 8;

export const skippedTitles = () => outcome.value.error?.titles ?? summary.value?.reading.titles ?? [];

function dismissRefusal(): void {
  if (source.value.text) refusal.value = undefined;
  else openTab(tab.value);
}

export function InputError({ onShow }: { onShow?: (() => unknown) | undefined }) {
  const { reader } = words.value;
  if (refusal.value) {
    const messages = {
      ...reader.links,
      unreadableFile: reader.unreadableFile,
      fileTooLarge: reader.fault(tooLarge().fault, ''),
    };
    return (
      <div class="message bad" role="alert" data-testid="error">
        <p>{messages[refusal.value]}</p>
        <Button onClick={dismissRefusal}>{reader.leaveLink}</Button>
      </div>
    );
  }
  const { error } = outcome.value;
  if (!error) return null;
  const { fault, place, hint } = error;
  return (
    <div
      class={`message ${source.value.text.trim() ? 'bad' : ''}`}
      role="status"
      data-testid="error"
      data-line={place?.line}
    >
      {place && <strong>{reader.place(place)}</strong>}
      <p>{reader.fault(fault, place?.found ?? '')}</p>
      {hint && <p>{reader.hints[hint]}</p>}
      {onShow && <Button onClick={onShow}>{reader.showPlace}</Button>}
    </div>
  );
}

export function ReadingNotes() {
  const { reader } = words.value;
  const { notices = [], cases = [] } = summary.value?.reading ?? {};
  const titles = skippedTitles();
  const listed = titles.slice(0, MOST_TITLES_LISTED).join(', ') + (titles.length > MOST_TITLES_LISTED ? ', …' : '');
  return (
    <>
      {notices.length > 0 && (
        <div class="message note" role="status" data-testid="notice">
          {notices.map(reader.notice).map((text) => (
            <p key={text}>{text}</p>
          ))}
          {cases.length > 1 && (
            <select
              aria-label={reader.pickCase}
              value={pick.value}
              onChange={({ currentTarget }) => pickCase(Number(currentTarget.value))}
            >
              {cases.map(({ line, problem }, index) => (
                <option key={line} value={index}>
                  {reader.caseName(index + 1, line, problem)}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      {titles.length > 0 && <p class="aside">{reader.titles(listed)}</p>}
    </>
  );
}
