import { maxTextBytes } from '../../../common/engine';
import type { Screen } from '../state/screen';

type FileText = { text: string } | { refusal: 'fileTooLarge' | 'unreadableFile' | 'notText' };

/** Pictures, spreadsheets and archives have these near their start, and no text does. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
const CONTROL_CHARACTERS = /[\x00-\x08]|^%PDF-/;

function readText(file: File): Promise<FileText> {
  return new Promise((resolve) => {
    if (file.size > maxTextBytes()) return resolve({ refusal: 'fileTooLarge' });
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      const isText = !file.type.startsWith('image/') && !CONTROL_CHARACTERS.test(text.slice(0, 4096));
      resolve(isText ? { text } : { refusal: 'notText' });
    };
    reader.onerror = () => resolve({ refusal: 'unreadableFile' });
    // Unlike File.text(), this honours a byte-order mark, as in the UTF-16 that PowerShell writes.
    reader.readAsText(file);
  });
}

/** Hands a file's text to `take`, unless it is refused or another input comes first. */
export function openFile(file: File | undefined, screen: Screen, take: (text: string, name: string) => void): void {
  if (!file) return;
  screen.unlessOvertaken(readText(file), (read) =>
    'text' in read ? take(read.text, file.name) : screen.refuse(read.refusal),
  );
}

export function saveFile(name: string, contents: BlobPart): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
