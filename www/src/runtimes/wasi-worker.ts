// Apart from clang's worker, so that stopping an endless loop does not cost the compiler.
import type { Execution } from '../../../checker/judge/program';
import { Console, serve } from './in-worker';
import { runWasi, type WasiCase } from './wasi';

const prints = new Console();

const methods = {
  async run(own: WasiCase): Promise<Execution> {
    prints.clear();
    return { ...(await runWasi(own, prints.write)), ...prints.printed() };
  },
};

export type WasiMethods = typeof methods;

serve(methods);
