// The camera, the editing tools and the theme, behind one button.
import { HOME } from '../../scene/camera';
import { Icon, type IconName } from '../common/Icon';
import { Popup } from '../common/Popup';
import { usePage, useWords } from '../context';

interface Tool {
  icon: IconName;
  name: string;
  isOn?: boolean;
  use: () => void;
}

function useDisplayTools(): Tool[] {
  const { screen, settings } = usePage();
  const { common } = useWords();
  const camera = screen.camera.value;
  const toggleFlat = () => screen.setCamera({ ...HOME, zoom: camera.zoom, flat: !camera.flat });
  const isHome = JSON.stringify({ ...camera, flat: false }) === JSON.stringify(HOME);
  const reset: Tool = { icon: 'reset', name: common.resetView, use: () => screen.setCamera(HOME) };
  return [
    { icon: 'flat', name: common.flat, isOn: camera.flat, use: toggleFlat },
    { icon: 'theme', name: common.darkTheme, isOn: settings.isDark.value, use: settings.switchTheme },
    ...(isHome ? [] : [reset]),
  ];
}

function useEditingTools(): Tool[] {
  const { screen, editor } = usePage();
  const { common } = useWords();
  const kind = editor.tool.value?.kind;
  const edit = kind === 'value' ? editor.close : () => editor.select({ row: 0, column: 0 });
  const roll = kind === 'roll' ? editor.close : editor.startRolling;
  const rolling: Tool = { icon: 'hand', name: common.rollByHand, isOn: kind === 'roll', use: roll };
  return [
    { icon: 'edit', name: common.edit, isOn: kind === 'value', use: edit },
    ...(screen.problem.value.editing.hasCommands ? [rolling] : []),
  ];
}

function Menu({ canEdit, close }: { canEdit: boolean; close: () => void }) {
  const editing = useEditingTools();
  const display = useDisplayTools();
  return (canEdit ? [...editing, ...display] : display).map(({ icon, name, isOn, use }) => {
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

export const StageTools = ({ canEdit = false }: { canEdit?: boolean | undefined }) => (
  <div class="stage-tools">
    <Popup icon="tools" text={useWords().common.tools} isIconOnly>
      {(close) => <Menu canEdit={canEdit} close={close} />}
    </Popup>
  </div>
);
