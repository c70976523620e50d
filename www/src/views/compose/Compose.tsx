import './compose.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lessonFile, packLesson, readLesson } from '../../lessons/format';
import { Alert } from '../../ui/common/Alert';
import { Button } from '../../ui/common/Button';
import { Field } from '../../ui/common/Field';
import { FileButton } from '../../ui/common/FileButton';
import { useListener } from '../../ui/common/hooks';
import { saveFile } from '../../ui/files';
import { InputPanel } from '../../ui/input/InputPanel';
import { navigation, screen, spoken } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { teach } from '../room/words';
import { composer } from './part';
import { StopForm } from './StopForm';
import { StopList } from './StopList';
import { words } from './words';

function LessonTools() {
  const lesson = composer.lesson.value;
  const problem = screen.problem.value;
  const addReady = () => problem.lesson().then(composer.append, () => screen.refuse('unreachable'));
  const addFile = (text: string) => {
    const found = readLesson(text);
    if (typeof found === 'string') return screen.refuse(found);
    composer.append(found);
    composer.noteCopy(found);
  };
  const play = async () => composer.keepChanges() && navigation.open(await packLesson(composer.lesson.value));
  const save = () => {
    if (!composer.keepChanges()) return;
    saveFile('dice-lesson.json', lessonFile(composer.lesson.value));
    composer.noteCopy();
  };
  return (
    <div class="row wraps">
      {lesson.stops.length > 0 && (
        <>
          <Button variant="primary" icon="play" onClick={play}>
            {words().play}
          </Button>
          <Button icon="download" onClick={save}>
            {words().saveFile}
          </Button>
          <Button onClick={() => confirm(words().confirmClear) && composer.clear()}>{words().clear}</Button>
        </>
      )}
      <Button onClick={addReady}>{words().addReady(problem.id)}</Button>
      <FileButton label={words().openFile} testId="lesson-file" onText={addFile} />
    </div>
  );
}

export function Compose() {
  useLayoutEffect(composer.refresh, []);
  useListener('storage', composer.refresh);
  const { goal = '', stops } = composer.lesson.value;
  const hasStops = stops.length > 0;
  // Plain http has no `storage`.
  useLayoutEffect(() => void (hasStops && navigator.storage?.persist()), [hasStops]);
  // On a phone the stage would fill the screen, with no sign of the lesson that was asked for.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (hasStops) requestAnimationFrame(() => panel.current?.scrollIntoView({ block: 'start' }));
  }, []);
  return (
    <div class="columns">
      <div class="pane sidebar">
        <InputPanel />
      </div>
      <StagePanel hasInput />
      <section ref={panel} class="pane work" aria-labelledby="compose-heading">
        <h2 id="compose-heading">{teach().compose}</h2>
        <StopForm />
        {!composer.isKept.value && <Alert>{words().notKept}</Alert>}
        <StopList />
        {hasStops && (
          <Field label={words().goal}>
            <input value={spoken(goal)} onInput={({ currentTarget }) => composer.setGoal(currentTarget.value)} />
          </Field>
        )}
        {hasStops && !composer.isCopied.value && (
          <p class="message note" data-testid="lesson-unsaved">
            {words().notCopied}
          </p>
        )}
        <LessonTools />
      </section>
    </div>
  );
}
