import { useListener } from '../../ui/common/hooks';
import { navigation, page } from '../../ui/page';
import { quizzing } from '../quiz/part';
import { createClicker } from './clicker';

export const clicker = createClicker(page, quizzing);

/** A clicker sends PageDown and PageUp. Away from the projector, whoever is typing keeps those keys. */
export function useClickerKeys(): void {
  useListener('keydown', (event) => {
    const press = { PageDown: clicker.forward, PageUp: clicker.back }[event.key];
    const isTyping = event.target instanceof HTMLTextAreaElement && !navigation.isPresenting.value;
    if (!press || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>('dialog:modal')?.close();
    press();
  });
}
