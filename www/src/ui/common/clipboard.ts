/** Plain http has no Clipboard API. The older command works there, and in Safari only while something is selected. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  const standIn = Object.assign(document.createElement('span'), { className: 'unseen', textContent: '.' });
  (document.querySelector('dialog:modal') ?? document.body).append(standIn);
  getSelection()?.selectAllChildren(standIn);
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  standIn.remove();
  return isCopied;
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Empty where the browser, or its user, does not allow it. */
export async function clipboardText(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return '';
  }
}
