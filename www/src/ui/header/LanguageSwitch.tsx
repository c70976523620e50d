import { common, settings } from '../page';

export function LanguageSwitch() {
  const other = settings.language.value === 'ko' ? 'en' : 'ko';
  // The choice is stored, so where the words cannot be fetched now, a reload brings them.
  const change = () => settings.switchLanguage().catch(() => navigator.onLine && location.reload());
  return (
    <button type="button" class="button quiet" lang={other} onClick={change}>
      {common().otherLanguage}
    </button>
  );
}
