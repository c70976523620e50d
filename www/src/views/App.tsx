import type { FunctionComponent } from 'preact';
import type { View } from '../../../common/links/page-state';
import { OVERVIEW } from '../lessons/lesson';
import { lazy, ReloadNote } from '../ui/common/lazy';
import { hasEngineFailed } from '../ui/faults';
import { justSaved } from '../ui/files';
import { Header } from '../ui/header/Header';
import { DropZone } from '../ui/input/DropZone';
import { Refusal } from '../ui/input/Messages';
import { navigation, screen } from '../ui/page';
import { updateReady } from '../ui/updates';
import { Understand } from './understand/Understand';

const room = () => import('./room');
const PresenterBar = lazy(async () => (await room()).PresenterBar);
const LessonBar = lazy(async () => (await room()).LessonBar);
const Overview = lazy(async () => (await room()).Overview);
const LeftQuizNote = lazy(async () => (await room()).LeftQuizNote);
const SavedNote = lazy(async () => (await room()).SavedNote);
const Demo = lazy(async () => (await room()).Demo);
const TeachMenu = lazy(async () => (await room()).TeachMenu);
const SharePanel = lazy(async () => (await import('./share/SharePanel')).SharePanel);

const SCREENS: Record<View, FunctionComponent> = {
  watch: Understand,
  solve: lazy(async () => (await import('./solve/Solve')).Solve),
  check: lazy(async () => (await import('./my-code/MyCode')).MyCode),
  predict: lazy(async () => (await import('./quiz/Quiz')).Quiz),
  build: lazy(async () => (await import('./build/Build')).Build),
  compose: lazy(async () => (await import('./compose/Compose')).Compose),
  present: lazy(async () => (await room()).Present),
  embed: lazy(async () => (await import('./embed/Embed')).Embed),
};

export function App() {
  const view = navigation.view.value;
  const Screen = SCREENS[view];
  const isPresenting = navigation.isPresenting.value;
  const hasHeader = view !== 'embed' && !isPresenting;
  const place = navigation.lesson.value;
  const leftQuiz = navigation.leftQuiz.value;
  if (place?.isDemo) return <Demo place={place} />;
  return (
    <div class={isPresenting ? 'app projected' : 'app'} data-view={view}>
      {hasHeader && <Header TeachMenu={TeachMenu} SharePanel={SharePanel} />}
      <main>
        {hasHeader && updateReady.value && <ReloadNote about="newVersion" />}
        {hasEngineFailed.value && <ReloadNote about="fault" />}
        {screen.refusal.value && <Refusal />}
        {leftQuiz && <LeftQuizNote link={leftQuiz} />}
        {isPresenting ? <PresenterBar /> : place && <LessonBar place={place} />}
        {place?.stop === OVERVIEW && navigation.isAtStop.value ? <Overview place={place} /> : <Screen />}
        {justSaved.value && <SavedNote {...justSaved.value} />}
        <DropZone />
      </main>
    </div>
  );
}
