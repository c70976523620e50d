import type { FunctionComponent } from 'preact';
import type { View } from '../links/page-state';
import { words } from '../state/settings';
import { updateReady } from '../state/updates';
import { lesson, presenting, showingQr, view } from '../state/view';
import { Button } from '../ui/common/Button';
import { Header } from '../ui/Header';
import { DropZone } from '../ui/input/DropZone';
import { LessonBar } from '../ui/LessonBar';
import { PresenterBar } from '../ui/PresenterBar';
import { QrDialog } from '../ui/share/QrDialog';
import { Build } from './Build';
import { Check } from './check/Check';
import { Embed } from './Embed';
import { Predict } from './Predict';
import { Present } from './Present';
import { Watch } from './Watch';

const SCREENS: Record<View, FunctionComponent> = {
  watch: Watch,
  predict: Predict,
  check: Check,
  present: Present,
  embed: Embed,
  build: Build,
};

export function App() {
  const { page } = words.value;
  const Screen = SCREENS[view.value];
  const framed = view.value !== 'embed';
  return (
    <div class={`app ${presenting.value ? 'projected' : ''}`} data-view={view.value}>
      {framed && (presenting.value ? <PresenterBar /> : <Header />)}
      <main>
        {framed && !presenting.value && updateReady.value && (
          <p class="message note row" role="status">
            {page.newVersion} <Button onClick={() => location.reload()}>{page.reload}</Button>
          </p>
        )}
        {lesson.value && <LessonBar {...lesson.value} />}
        <Screen />
        <DropZone />
      </main>
      {showingQr.value && <QrDialog />}
    </div>
  );
}
