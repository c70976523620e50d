import { signal } from '@preact/signals';
import { maxTextBytes } from '../../../common/engine';
import { screen } from './page';

type FileText = { text: string } | { refusal: 'fileTooLarge' | 'unreadableFile' | 'notText' };

/** Pictures, spreadsheets and archives have these near their start, and no text does. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
const CONTROL_CHARACTERS = /[\x00-\x08]|^%PDF-/;

async function readText(file: File): Promise<FileText> {
  if (file.size > maxTextBytes()) return { refusal: 'fileTooLarge' };
  const [{ decode }, bytes] = await Promise.all([import('../../../common/decode'), file.arrayBuffer()]);
  const text = decode(new Uint8Array(bytes));
  const isText = !file.type.startsWith('image/') && !CONTROL_CHARACTERS.test(text.slice(0, 4096));
  return isText ? { text } : { refusal: 'notText' };
}

/** Hands a file's text to `take`, unless it is refused or another input comes first. */
export function openFile(file: File | undefined, take: (text: string, name: string) => void): void {
  if (!file) return;
  screen.unlessOvertaken(
    readText(file).catch((): FileText => ({ refusal: 'unreadableFile' })),
    (read) => ('text' in read ? take(read.text, file.name) : screen.refuse(read.refusal)),
  );
}

/** The text that was just saved. A chat app's browser may drop a download, and nothing tells the page. */
export const justSaved = signal<{ name: string; text: string } | undefined>(undefined);

export function saveFile(name: string, contents: BlobPart): void {
  justSaved.value = typeof contents === 'string' ? { name, text: contents } : undefined;
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
