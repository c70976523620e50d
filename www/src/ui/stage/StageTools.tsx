import { HOME } from '../../scene/camera';
import { Button } from '../common/Button';
import { usePage, useWords } from '../context';

function CameraTools() {
  const { screen } = usePage();
  const { common } = useWords();
  const camera = screen.camera.value;
  const toggleFlat = () => screen.setCamera({ ...HOME, zoom: camera.zoom, flat: !camera.flat });
  const isHome = JSON.stringify({ ...camera, flat: false }) === JSON.stringify(HOME);
  return (
    <>
      {!isHome && <Button icon="reset" label={common.resetView} onClick={() => screen.setCamera(HOME)} />}
      <Button icon="flat" label={common.flat} pressed={camera.flat} onClick={toggleFlat} />
    </>
  );
}

function EditTools() {
  const { screen, editor } = usePage();
  const { common } = useWords();
  const kind = editor.tool.value?.kind;
  const edit = kind === 'value' ? editor.close : () => editor.select({ row: 0, column: 0 });
  const roll = kind === 'roll' ? editor.close : editor.startRolling;
  return (
    <>
      <Button icon="edit" label={common.edit} pressed={kind === 'value'} onClick={edit} />
      {screen.problem.value.editing.hasCommands && (
        <Button icon="hand" label={common.rollByHand} pressed={kind === 'roll'} onClick={roll} />
      )}
    </>
  );
}

export const StageTools = ({ canEdit }: { canEdit?: boolean | undefined }) => (
  <div class="stage-tools">
    <CameraTools />
    {canEdit && <EditTools />}
  </div>
);
