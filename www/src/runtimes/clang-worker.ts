import { Clang } from './clang';
import { fetchFrom, importFetched, serve } from './in-worker';
import type { Files } from './protocol';

let clang: Clang;

const methods = {
  async load(files: Files): Promise<void> {
    fetchFrom(files);
    clang = new Clang((await importFetched('bundle.js')).runClang);
    await clang.prepare();
  },
  compile: (source: string) => clang.compile(source),
  compileTraced: (source: string) => clang.compileTraced(source),
  preprocess: (source: string) => clang.preprocess(source),
};

export type ClangMethods = typeof methods;

serve(methods);
