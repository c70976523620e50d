import { useListener } from '../../ui/common/hooks';
import { usePage, usePart } from '../../ui/context';
import { createQuiz } from '../quiz/state';
import { createClicker } from './clicker';

/** A clicker sends PageDown and PageUp. Away from the projector, whoever is typing keeps those keys. */
export function useClickerKeys() {
  const page = usePage();
  const { navigation } = page;
  const clicker = createClicker(page, usePart(createQuiz));
  useListener('keydown', (event) => {
    const press = { PageDown: clicker.forward, PageUp: clicker.back }[event.key];
    const isTyping = event.target instanceof HTMLTextAreaElement && !navigation.isPresenting.value;
    if (!press || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>('dialog:modal')?.close();
    press();
  });
  return clicker;
}
