import { useEffect } from 'preact/hooks';
import { CopyButton } from '../../ui/common/Button';
import { justSaved } from '../../ui/files';
import { teach } from './words';

const SHOWN_MS = 20_000;

export function SavedNote({ name, text }: { name: string; text: string }) {
  useEffect(() => {
    const timer = setTimeout(() => {
      justSaved.value = undefined;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [justSaved.value]);
  return (
    <div class="message note saved-note" role="status" data-testid="not-saved">
      <p>{teach().notSaved(name)}</p>
      <CopyButton label={teach().copyInstead} text={() => text} />
    </div>
  );
}
