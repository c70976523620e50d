import { parse } from '../cpp/parse';
import { CppProgram } from '../cpp/program';
import type { Toolchain } from '../cpp/toolchain';
import { Code } from './code';
import { runTrial, switchedTrials, type Workshop } from './workshop';

/** The switched copy is traced, which counts its statements and checks its indexes. */
export const cppWorkshop = (toolchain: Toolchain): Workshop => ({
  codeOf: (source) => new Code(source, parse(source), 'cpp'),
  async programOf(source, stop) {
    const program = new CppProgram(source, toolchain);
    return (await program.compile(stop)) === undefined ? program : undefined;
  },
  trialsOf: (code, changes, stop) =>
    switchedTrials(code, changes, async (text) => {
      const program = new CppProgram(text, toolchain);
      const messages = await program.prepareTracer(stop, false);
      const { copy } = program;
      if (!copy) return messages ?? '';
      return (number) => (input, statements, stop) =>
        runTrial({ execute: (own, interrupt) => copy.tryChange(number, statements, own, interrupt) }, input, '', stop);
    }),
});
