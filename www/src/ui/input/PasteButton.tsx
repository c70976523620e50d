import { Button } from '../common/Button';
import { clipboardText } from '../common/clipboard';
import { showInput } from '../common/scroll';
import { common, inputs, screen } from '../page';

/** Takes the clipboard as the input or, where it cannot be read, opens the field for a paste by hand. */
export function PasteButton() {
  async function paste(): Promise<void> {
    const text = await clipboardText();
    if (!text.trim()) {
      const field = showInput();
      field?.focus({ preventScroll: true });
      field?.select();
      return;
    }
    inputs.type(text, true);
    if (screen.summary.value?.reading.notices.length !== 0) showInput();
  }
  return (
    <Button icon="paste" onClick={paste}>
      {common().paste}
    </Button>
  );
}
