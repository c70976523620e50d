// The verdict is always that of the program as it was written. Its traced copy runs only where a trace is asked for.
import { mkdtempSync } from 'node:fs';
import { basename } from 'node:path';
import { javaWorkshop, SWITCH_CLASS } from '../../../fix/java';
import { HELPER_PACKAGE } from '../../../java/helpers';
import { inOwnNames, outlineOf, placeOf, withAsciiNames, withOwnNames, withStandIns } from '../../../java/source';
import { tracedCopy } from '../../../java/traced-copy';
import type { Program } from '../../../judge/program';
import { withOutline } from '../../../syntax/outline';
import { codeOf } from '../../../syntax/text';
import { CannotRun } from '../../cannot-run';
import type { Language, Submission } from '../language';
import { brokenJdk, type Jvm, startJvm } from './jvm';

/** One JVM may serve many programs, one run at a time. Throws `CannotRun`. */
export async function javaProgram(jvm: Jvm, { path, source: written, workspace, stop }: Submission): Promise<Program> {
  const folders = outlineOf(written).packageName?.split('.');
  const source = withStandIns(withAsciiNames(written, folders), HELPER_PACKAGE);
  const { file, main } = placeOf(source);

  async function compile(text: string) {
    const folder = basename(mkdtempSync(workspace.path('copy-')));
    workspace.add({ [`${folder}/${file}`]: text });
    const { ending, stderr } = await jvm(['compile', folder, file], stop);
    stop.throwIfAborted();
    if (ending === 'crashed') throw brokenJdk(stderr);
    return { folder, isCompiled: ending === 'finished', messages: stderr };
  }

  const plain = await compile(source);
  if (!plain.isCompiled) {
    const messages = withOwnNames(plain.messages.replace(/^copy-.*?\.java(?=:)/gm, () => basename(path)));
    throw new CannotRun((words) => words.compileError, messages);
  }
  if (!/\bvoid\s+main\s*\(/.test(codeOf(source))) throw new CannotRun((words) => words.noMain);

  const copy = source.includes(SWITCH_CLASS) ? undefined : tracedCopy(source, HELPER_PACKAGE);
  const traced = copy === undefined ? undefined : await compile(copy.source);
  const reason = traced ? 'uncompiled' : 'unparsed';
  return {
    ...(traced?.isCompiled ? { isTraceable: true } : { untraced: reason }),
    async execute(input, interrupt, request = '') {
      const { folder } = request && traced?.isCompiled ? traced : plain;
      const isHeeded = folder !== plain.folder || request.startsWith('change');
      const fields = [folder, main, Buffer.from(input).toString('base64'), isHeeded ? request.trim() : ''];
      const execution = inOwnNames(await jvm(['run', ...fields], interrupt));
      return { ...execution, trace: withOutline(execution.trace, copy?.outline ?? '') };
    },
  };
}

export const java: Language = async (submission) => {
  const jvm = await startJvm(submission);
  const refusal = (error: unknown) => (error instanceof CannotRun ? error.detail : Promise.reject(error));
  const workshop = () => javaWorkshop((source) => javaProgram(jvm, { ...submission, source }).catch(refusal));
  return { ...(await javaProgram(jvm, submission)), workshop };
};
