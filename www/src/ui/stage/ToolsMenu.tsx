// The camera and the editing tool.
import { HOME } from '../../scene/camera';
import { Icon, type IconName } from '../common/Icon';
import { common, editor, screen } from '../page';

const item = (icon: IconName, name: string, use: () => void, isOn?: boolean) => (
  <button type="button" class="menu-item with-icon" aria-pressed={isOn} onClick={use}>
    <Icon name={icon} />
    {name}
    {isOn && <Icon name="check" />}
  </button>
);

export function ToolsMenu({ canEdit }: { canEdit: boolean }) {
  const camera = screen.camera.value;
  const isEditing = !!editor.tool.value;
  const isHome = JSON.stringify({ ...camera, flat: false }) === JSON.stringify(HOME);
  const toggleEditing = isEditing ? editor.close : () => editor.select({ row: 0, column: 0 });
  const toggleFlat = () => screen.setCamera({ ...HOME, zoom: camera.zoom, flat: !camera.flat });
  return (
    <>
      {canEdit && item('edit', common().edit, toggleEditing, isEditing)}
      {item('flat', common().flat, toggleFlat, camera.flat)}
      {!isHome && item('reset', common().resetView, () => screen.setCamera(HOME))}
    </>
  );
}
