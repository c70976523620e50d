import { LESSONS } from '../lessons';
import { TAB_ORDER, TABS } from '../problems';
import { openTab, tab } from '../state/input';
import { changeView, goToStop } from '../state/navigation';
import { chosenTheme, isDark, words } from '../state/settings';
import { mode } from '../state/view';
import { Button } from './common/Button';
import { toggleFullScreen } from './common/full-screen';
import { MenuItem, Popup } from './common/Popup';
import { LanguageSwitch } from './LanguageSwitch';
import { Share } from './share/Share';

const Logo = () => (
  <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
    <rect x="3" y="3" width="26" height="26" rx="7" transform="rotate(-10 16 16)" />
    <path d="M10 11.5h0M16 16h0M22 20.5h0" />
  </svg>
);

function LearnMenu({ close }: { close: () => void }) {
  const { teach } = words.value;
  const item = (title: string, detail: string, go: () => void) => (
    <MenuItem
      key={title}
      {...{ title, detail }}
      onClick={() => {
        close();
        go();
      }}
    />
  );
  return (
    <>
      {item(teach.predict, teach.predictAbout, () => changeView('predict'))}
      {item(teach.build, teach.buildAbout, () => changeView('build'))}
      <hr />
      {TAB_ORDER.map((id) =>
        item(teach.lesson(words.value[TABS[id].kind].title), `${id} · ${teach.stops(LESSONS[id].length)}`, () =>
          goToStop(id, 1),
        ),
      )}
    </>
  );
}

function present(): void {
  changeView(mode.value, true);
  toggleFullScreen(true);
}

export function Header() {
  const { page, teach } = words.value;
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>{page.name}</span>
      </h1>
      <nav aria-label={page.problems}>
        {TAB_ORDER.map((id) => (
          <button
            key={id}
            type="button"
            aria-current={id === tab.value && 'page'}
            onClick={() => id !== tab.value && openTab(id)}
          >
            <b>{id}</b> <span>{words.value[TABS[id].kind].title}</span>
          </button>
        ))}
      </nav>
      <div class="actions">
        <Popup icon="learn" text={teach.learn}>
          {(close) => <LearnMenu close={close} />}
        </Popup>
        <div class="to-projector">
          <Button look="quiet" icon="present" label={teach.present} onClick={present}>
            {teach.present}
          </Button>
        </div>
        <Share />
        <Button
          look="quiet"
          icon="theme"
          label={page.darkTheme}
          pressed={isDark.value}
          onClick={() => (chosenTheme.value = isDark.value ? 'light' : 'dark')}
        />
        <LanguageSwitch />
      </div>
    </header>
  );
}
