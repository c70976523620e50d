// How a program is indented, as the editor's options. Python refuses a mix of tabs and spaces.

const USUAL_WIDTH = 4;

export function indentationOf(source: string): { insertSpaces: boolean; tabSize: number } {
  const indents = source.split('\n').flatMap((line) => /^\s*(?=\S)/.exec(line) ?? []);
  const tabbed = indents.filter((indent) => indent.startsWith('\t')).length;
  const spaced = indents.filter((indent) => indent !== '').length - tabbed;
  if (tabbed > spaced) return { insertSpaces: false, tabSize: USUAL_WIDTH };
  // One space is the inside of a block comment, and more than eight a line that is continued.
  const steps = indents.map((indent, index) => indent.length - (indents[index - 1]?.length ?? 0));
  const count = (width: number) => steps.filter((step) => step === width).length;
  const tabSize = [2, 3, 8].reduce((best, width) => (count(width) > count(best) ? width : best), USUAL_WIDTH);
  return { insertSpaces: true, tabSize };
}
