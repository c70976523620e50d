import './compose.css';
import { useLayoutEffect } from 'preact/hooks';
import { packLesson, readLesson, writeLesson } from '../../lessons/format';
import { Button } from '../../ui/common/Button';
import { FileButton } from '../../ui/common/FileButton';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import { saveFile } from '../../ui/files';
import { InputPanel } from '../../ui/input/InputPanel';
import { StagePanel } from '../../ui/stage/StagePanel';
import { StopForm } from './StopForm';
import { StopList } from './StopList';
import { createComposer } from './state';
import { COMPOSE } from './words';

function LessonTools() {
  const { screen, navigation } = usePage();
  const composer = usePart(createComposer);
  const teach = useCatalogue(COMPOSE);
  const stops = composer.stops.value;
  const problem = screen.problem.value;
  const addReady = () => problem.lesson().then(composer.append, () => screen.refuse('unreachable'));
  const addFile = (text: string) => {
    const lesson = readLesson(text);
    if (typeof lesson === 'string') screen.refuse(lesson);
    else composer.append(lesson);
  };
  return (
    <div class="row wraps">
      {stops.length > 0 && (
        <>
          <Button variant="primary" icon="play" onClick={async () => navigation.open(await packLesson(stops))}>
            {teach.play}
          </Button>
          <Button icon="download" onClick={() => saveFile('dice-lesson.json', writeLesson(stops))}>
            {teach.saveFile}
          </Button>
          <Button onClick={() => confirm(teach.confirmClear) && composer.clear()}>{teach.clear}</Button>
        </>
      )}
      <Button onClick={addReady}>{teach.addReady(problem.id)}</Button>
      <FileButton label={teach.openFile} testId="lesson-file" onText={addFile} />
    </div>
  );
}

export function Compose() {
  const composer = usePart(createComposer);
  const teach = useCatalogue(COMPOSE);
  const trouble = composer.trouble.value;
  useLayoutEffect(() => {
    composer.resume();
    addEventListener('storage', composer.refresh);
    return () => removeEventListener('storage', composer.refresh);
  }, []);
  return (
    <div class="columns">
      <div class="sidebar">
        <InputPanel />
      </div>
      <StagePanel hasInput />
      <section class="work compose" aria-labelledby="compose-heading">
        <h2 id="compose-heading">{teach.compose}</h2>
        <p class="aside">{teach.composeHow}</p>
        <StopForm />
        {trouble && (
          <p class="message bad" role="alert">
            {teach.trouble[trouble]}
          </p>
        )}
        <StopList />
        <LessonTools />
        <p class="aside">{teach.limit}</p>
      </section>
    </div>
  );
}
