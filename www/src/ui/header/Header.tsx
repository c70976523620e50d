import type { FunctionComponent } from 'preact';
import { PROBLEMS } from '../../problems';
import { Button } from '../common/Button';
import { Popup } from '../common/Popup';
import { usePage, useWords } from '../context';
import { LanguageSwitch } from './LanguageSwitch';

const THINGS_TO_DO = ['watch', 'solve', 'check'] as const;

const Logo = () => (
  <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
    <rect x="3" y="3" width="26" height="26" rx="7" transform="rotate(-10 16 16)" />
    <path d="M10 11.5h0M16 16h0M22 20.5h0" />
  </svg>
);

function ProblemTabs() {
  const { screen, inputs } = usePage();
  const words = useWords();
  return (
    <nav class="problems" aria-label={words.common.problems}>
      {PROBLEMS.map((problem) => {
        const isCurrent = problem === screen.problem.value;
        return (
          <button
            key={problem.id}
            type="button"
            data-testid={`problem-${problem.id}`}
            aria-current={isCurrent && 'page'}
            onClick={() => isCurrent || inputs.openProblem(problem)}
          >
            <b>{problem.id}</b> <span>{words[problem.kind].title}</span>
          </button>
        );
      })}
    </nav>
  );
}

function ViewTabs() {
  const { navigation } = usePage();
  const { common } = useWords();
  return (
    <nav class="things" aria-label={common.things}>
      {THINGS_TO_DO.map((view) => (
        <button
          key={view}
          type="button"
          aria-current={view === navigation.view.value && 'page'}
          onClick={() => navigation.changeView(view)}
        >
          {common.views[view]}
        </button>
      ))}
    </nav>
  );
}

type Panel = FunctionComponent<{ close: () => void }>;

export function Header({ TeachMenu, SharePanel }: { TeachMenu: Panel; SharePanel: Panel }) {
  const { settings, player, navigation } = usePage();
  const { common } = useWords();
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>{common.name}</span>
      </h1>
      <ProblemTabs />
      {/* The other views would answer a quiz's questions. */}
      {navigation.view.value !== 'predict' && <ViewTabs />}
      <div class="actions">
        <Popup icon="learn" text={common.teach}>
          {(close) => <TeachMenu close={close} />}
        </Popup>
        <Popup icon="share" text={common.share} testId="share" onOpen={player.pause}>
          {(close) => <SharePanel close={close} />}
        </Popup>
        <Button
          variant="quiet"
          icon="theme"
          label={common.darkTheme}
          pressed={settings.isDark.value}
          onClick={settings.switchTheme}
        />
        <LanguageSwitch />
      </div>
    </header>
  );
}
