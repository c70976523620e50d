import { language, switchLanguage, words } from '../state/settings';

export const LanguageSwitch = () => (
  <button type="button" class="button quiet" lang={language.value === 'ko' ? 'en' : 'ko'} onClick={switchLanguage}>
    {words.value.page.otherLanguage}
  </button>
);
