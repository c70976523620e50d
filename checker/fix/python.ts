import { parser } from '@lezer/python';
import type { Program } from '../judge/program';
import { Code } from './code';
import { changed } from './edits';
import { runTrial, type Workshop } from './workshop';

/** Python compiles so quickly that each change is a program of its own. */
export const pythonWorkshop = (programOf: (source: string) => Program): Workshop => ({
  codeOf: (source) => new Code(source, parser.parse(source).topNode, 'python'),
  programOf: async (source) => programOf(source),
  trialsOf: async (code, changes) =>
    changes.map(
      (change) => (input, statements, stop) =>
        runTrial(programOf(changed(code, change)), input, `limit ${statements}`, stop),
    ),
});
