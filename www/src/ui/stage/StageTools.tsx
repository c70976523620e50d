import { lazy } from '../common/lazy';
import { Popup } from '../common/Popup';
import { common } from '../page';

const ToolsMenu = lazy(async () => (await import('./ToolsMenu')).ToolsMenu);

export const StageTools = ({ canEdit = false }: { canEdit?: boolean | undefined }) => (
  <div class="stage-tools">
    <Popup icon="tools" text={common().tools} isIconOnly>
      <ToolsMenu canEdit={canEdit} />
    </Popup>
  </div>
);
