import { parse } from '../cpp/parse';
import { CppProgram } from '../cpp/program';
import type { Toolchain } from '../cpp/toolchain';
import { Code } from './code';
import { runTrial, switchedTrials, type Workshop } from './workshop';

/** The switched copy is traced, which counts its statements and checks its indexes. */
export const cppWorkshop = (toolchain: Toolchain): Workshop => ({
  codeOf: (source) => new Code(source, parse(source), false),
  async programOf(source, stop) {
    const program = new CppProgram(source, toolchain);
    return (await program.compile(stop)) === undefined ? program : undefined;
  },
  trialsOf: (code, changes, stop) =>
    switchedTrials(code, changes, false, async (text) => {
      const program = new CppProgram(text, toolchain);
      const messages = await program.prepareTracer(stop, false);
      if (messages !== undefined) return messages;
      return (number) => (input, statements, stop) =>
        runTrial({ execute: program.tryChange(number, statements) }, input, '', stop);
    }),
});
