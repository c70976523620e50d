import { changeView } from '../state/navigation';
import { words } from '../state/settings';
import { Button } from '../ui/common/Button';

export const BackToWatch = () => (
  <Button look="quiet" icon="close" label={words.value.teach.backToWatch} onClick={() => changeView('watch')} />
);
