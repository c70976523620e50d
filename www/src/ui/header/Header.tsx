import type { FunctionComponent } from 'preact';
import { PROBLEMS } from '../../problems';
import { Button } from '../common/Button';
import { Popup } from '../common/Popup';
import { choice, Toolbar } from '../common/Toolbar';
import { common, inputs, navigation, pageWords, player, screen, settings } from '../page';
import { LanguageSwitch } from './LanguageSwitch';

const THINGS_TO_DO = ['watch', 'solve', 'check'] as const;

const Logo = () => (
  <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
    <rect x="3" y="3" width="26" height="26" rx="7" transform="rotate(-10 16 16)" />
    <path d="M10 11.5h0M16 16h0M22 20.5h0" />
  </svg>
);

const ProblemTabs = () => (
  <Toolbar class="problems well tabs" label={pageWords().common.problems}>
    {PROBLEMS.map((problem) => {
      const isCurrent = problem === screen.problem.value;
      return (
        <button
          key={problem.id}
          data-testid={`problem-${problem.id}`}
          {...choice(isCurrent, 'page')}
          onClick={() => isCurrent || inputs.openProblem(problem)}
        >
          <small>{problem.id}</small> <span>{pageWords()[problem.kind].title}</span>
        </button>
      );
    })}
  </Toolbar>
);

function ViewTabs() {
  const tabStop = THINGS_TO_DO.find((view) => view === navigation.view.value) ?? 'watch';
  return (
    <Toolbar class="things tabs" label={common().things}>
      {THINGS_TO_DO.map((view) => (
        <button
          key={view}
          {...choice(view === tabStop, 'page')}
          aria-current={view === navigation.view.value && 'page'}
          onClick={() => navigation.changeView(view)}
        >
          {common().views[view]}
        </button>
      ))}
    </Toolbar>
  );
}

type Panel = FunctionComponent<{ close: () => void }>;

export const Header = ({ TeachMenu, SharePanel }: { TeachMenu: FunctionComponent; SharePanel: Panel }) => (
  <header class="header row wraps">
    <div class="brand">
      <Logo />
      <h1>{common().name}</h1>
      <p>{common().tagline}</p>
    </div>
    <ProblemTabs />
    {/* The other views would answer a quiz's questions. */}
    {navigation.view.value !== 'predict' && <ViewTabs />}
    <div class="actions row">
      <Popup icon="learn" text={common().teach}>
        <TeachMenu />
      </Popup>
      <Popup icon="share" text={common().share} testId="share" onOpen={player.hold}>
        {(close) => <SharePanel close={close} />}
      </Popup>
      <Button
        variant="quiet"
        icon="theme"
        label={settings.isDark.value ? common().lightTheme : common().darkTheme}
        onClick={settings.switchTheme}
      />
      <LanguageSwitch />
    </div>
  </header>
);
