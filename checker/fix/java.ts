import { parse } from '../java/traced-copy';
import type { Program } from '../judge/program';
import { Code } from './code';
import { runTrial, switchedTrials, type Workshop } from './workshop';

/** What a switched copy calls. Each run loads it afresh, and Run.java has set the two properties. */
export const SWITCH_CLASS = `
final class Dice$ {
    static final int change = Integer.getInteger("dice.change");
    static int rounds = Integer.getInteger("dice.rounds");
    static void count() { if (--rounds < 0) throw new Error(); }
}`;

export const javaCode = (source: string) => new Code(source, parse(source), 'java');

/** `compile` gives the compiler's messages where it refuses the source. */
export const javaWorkshop = (compile: (source: string) => Promise<Program | string>): Workshop => ({
  codeOf: javaCode,
  programOf: (source) => compile(source).then((program) => (typeof program === 'string' ? undefined : program)),
  trialsOf: (code, changes) =>
    switchedTrials(code, changes, async (text) => {
      const program = await compile(text + SWITCH_CLASS);
      if (typeof program === 'string') return program;
      return (number) => (input, statements, stop) => runTrial(program, input, `change ${number} ${statements}`, stop);
    }),
});
