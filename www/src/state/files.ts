import { maxTextBytes } from '../engine';
import { busy, refusal, replaceInput } from './input';

let reading: FileReader | undefined;

export function openFile(file: File | undefined): void {
  if (!file) return;
  reading?.abort();
  if (file.size > maxTextBytes()) {
    refusal.value = 'fileTooLarge';
    return;
  }
  const reader = new FileReader();
  reader.onload = () => replaceInput({ text: String(reader.result), fileName: file.name });
  reader.onerror = () => {
    refusal.value = 'unreadableFile';
  };
  reader.onloadend = () => {
    busy.value = false;
  };
  [reading, busy.value] = [reader, true];
  // Unlike File.text(), this honours a byte-order mark, as in the UTF-16 that PowerShell writes.
  reader.readAsText(file);
}

export function saveFile(name: string, contents: BlobPart): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([contents])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
