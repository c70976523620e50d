// The camera and the editing tool.
import { HOME } from '../../scene/camera';
import { Icon, type IconName } from '../common/Icon';
import { usePage, useWords } from '../context';

interface Tool {
  icon: IconName;
  name: string;
  isOn?: boolean;
  use: () => void;
}

function useDisplayTools(): Tool[] {
  const { screen } = usePage();
  const { common } = useWords();
  const camera = screen.camera.value;
  const toggleFlat = () => screen.setCamera({ ...HOME, zoom: camera.zoom, flat: !camera.flat });
  const isHome = JSON.stringify({ ...camera, flat: false }) === JSON.stringify(HOME);
  const reset: Tool = { icon: 'reset', name: common.resetView, use: () => screen.setCamera(HOME) };
  return [{ icon: 'flat', name: common.flat, isOn: camera.flat, use: toggleFlat }, ...(isHome ? [] : [reset])];
}

export function ToolsMenu({ canEdit, close }: { canEdit: boolean; close: () => void }) {
  const { editor } = usePage();
  const isOn = !!editor.tool.value;
  const use = isOn ? editor.close : () => editor.select({ row: 0, column: 0 });
  const edit: Tool = { icon: 'edit', name: useWords().common.edit, isOn, use };
  const display = useDisplayTools();
  return (canEdit ? [edit, ...display] : display).map(({ icon, name, isOn, use }) => {
    const choose = () => {
      close();
      use();
    };
    return (
      <button key={name} type="button" class="menu-item with-icon" aria-pressed={isOn} onClick={choose}>
        <Icon name={icon} />
        {name}
        {isOn && <Icon name="check" />}
      </button>
    );
  });
}
