// C++ for a benchmark of many mutants, in a fraction of the command's time: the usual headers and the tracer are
// compiled once, and the traced copy also stands for the program. It needs GCC 12 or later.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { nativeToolchain } from '../../checker/command/languages/c';
import type { Submission } from '../../checker/command/languages/language';
import { CPP_OPTIONS, SUPPORT_OPTIONS, TRACER_SOURCE } from '../../checker/cpp/files';
import { CppProgram } from '../../checker/cpp/program';
import type { Compiled } from '../../checker/cpp/toolchain';
import type { Workshop } from '../../checker/fix/workshop';

const FOLDER = resolve('.cache/bench/cpp');
const HEADER = `${FOLDER}/usual.h`;
const TRACER = `${FOLDER}/tracer.o`;
/** Otherwise memory that is never set differs between a mutant and its original, and passes for the fault. */
const SAME_GARBAGE = '-ftrivial-auto-var-init=pattern';

function prepare(supportFolder: string): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(HEADER, '#include <bits/stdc++.h>\n');
  const options = [...CPP_OPTIONS, ...SUPPORT_OPTIONS, '-w', '-fpermissive', '-DDICE_USUAL_HEADERS'];
  execFileSync('g++', [...options, HEADER], { cwd: supportFolder });
  execFileSync('g++', [...options, '-O2', '-c', TRACER_SOURCE, '-o', TRACER], { cwd: supportFolder });
}

/** One toolchain serves all, since it numbers its builds, and a workspace knows a server by its file. */
export function quickCpp(submission: Submission): Pick<Workshop, 'programOf'> {
  const toolchain = nativeToolchain('cpp', submission, [SAME_GARBAGE, '-include', HEADER, TRACER]);
  prepare(submission.workspace.folder);
  return {
    async programOf(source, stop) {
      let copy: Compiled = '';
      const program = new CppProgram(source, {
        preprocess: toolchain.preprocess,
        async compileTraced(traced) {
          copy = await toolchain.compileTraced(traced, stop);
          return copy;
        },
        compile: async () => copy,
      });
      await program.prepareTracer(stop, false);
      return (await program.compile(stop)) === undefined ? program : undefined;
    },
  };
}
