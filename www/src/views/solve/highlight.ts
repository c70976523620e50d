import { highlightText } from 'prism-code-editor/prism';
import 'prism-code-editor/prism/languages/cpp';
import 'prism-code-editor/prism/languages/java';
import 'prism-code-editor/prism/languages/python';
import type { SolutionLanguage } from '../../../../common/links/page-state';

/** Each line of one of our own programs as HTML, with its line end. */
export function highlightedLines(program: string, language: SolutionLanguage): string[] {
  const lines = highlightText(program.trimEnd(), language).split('\n');
  return lines.map((line) => `${line.replace(/^ +/, '<span class="indent">$&</span>')}\n`);
}
