// What the text of a file becomes: an input, a lesson or a program.
import { pack } from '../../../common/links/link';
import { languageOfFile } from '../../../common/source-language';
import { LESSON_FORMAT } from '../lessons/lesson';
import type { Navigation } from './navigation';
import type { Parts } from './page';

export function createFiles({ screen, inputs }: Parts, navigation: Navigation) {
  async function openLesson(text: string): Promise<void> {
    const format = await import('../lessons/format').catch(() => undefined);
    if (!format) return screen.refuse('unreachable');
    const stops = format.readLesson(text);
    if (typeof stops === 'string') screen.refuse(stops);
    else await navigation.open(await pack('l', format.writeLesson(stops)));
  }

  function open(text: string, fileName: string): void {
    if (text.slice(0, 100).includes(LESSON_FORMAT)) openLesson(text);
    else inputs.openFile(text, fileName);
  }

  function openProgram(text: string): void {
    inputs.codeOf(screen.problem.value).replace(text);
    navigation.changeView('check');
  }

  return {
    open,
    /** Other languages' files often hold a case, so they are programs only in My code. */
    drop(text: string, fileName: string): void {
      const language = languageOfFile(fileName);
      const canBeChecked = !!language && language !== 'javascript';
      if (language === 'python' || (canBeChecked && navigation.activity.value === 'check')) openProgram(text);
      else open(text, fileName);
    },
  };
}
