// Compiles C++ to WebAssembly with YoWASP's clang.
import type { Command, Tree } from '@yowasp/clang';
import { CPP_OPTIONS, SUPPORT_FILES, SUPPORT_OPTIONS, TRACER_HEADER, TRACER_SOURCE } from '../../../checker/cpp/files';
import { codeOf } from '../../../checker/syntax/text';
import { fetchFrom, importFetched, serve } from './in-worker';
import { keptOrBuilt } from './kept-builds';
import { type Files, MOST_MEMORY_BYTES, SOURCE_FILE } from './protocol';

const STACK_BYTES = 32 << 20;

/** An endless loop must stay one, and not be optimised away. */
const COMPILING = ['-w', '-O1', '-fno-finite-loops', '-D_WASI_EMULATED_PROCESS_CLOCKS', '-fno-color-diagnostics'];
/** Its library is built without exceptions. */
const CPP = ['clang++', ...CPP_OPTIONS, '-fno-exceptions', ...COMPILING, ...SUPPORT_OPTIONS];
const C = ['clang', '-std=gnu11', '-Wno-implicit-function-declaration', ...COMPILING, ...SUPPORT_OPTIONS, '-x', 'c'];
const LINKING = [
  '-lwasi-emulated-process-clocks',
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_MEMORY_BYTES}`,
];

/** The compiler's messages, where it has refused the source. */
type Built = Uint8Array<ArrayBuffer> | string;

/** Each path begins with `./`. */
function treeOf(files: Record<string, string>): Tree {
  const tree: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split('/').slice(1);
    const name = folders.pop() ?? path;
    let folder = tree;
    for (const inner of folders) {
      folder[inner] ??= {};
      folder = folder[inner] as Tree;
    }
    folder[name] = text;
  }
  return tree;
}

const tree = treeOf({ ...SUPPORT_FILES, './usual.h': '#include <bits/stdc++.h>\n' });
let runClang: Command;

/** Takes the result from standard output, since YoWASP copies a file whole for each 4 kB that is written to it. */
async function run(command: string[], source = ''): Promise<Built> {
  const [output, messages]: [BlobPart[], BlobPart[]] = [[], []];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) => bytes && parts.push(bytes.slice());
  const options = { stdout: into(output), stderr: into(messages), decodeASCII: false };
  try {
    await runClang([...command, '-o', '-'], { ...tree, [SOURCE_FILE]: source }, options);
    return new Uint8Array(await new Blob(output).arrayBuffer());
  } catch (error) {
    const hasRefused = error instanceof Error && 'code' in error && messages.length > 0;
    if (!hasRefused) throw error;
    return new Blob(messages).text();
  }
}

async function keep(name: string, command: string[]): Promise<void> {
  const recipe = JSON.stringify([RUNTIMES.cpp, SUPPORT_FILES, command]);
  tree[name] = await keptOrBuilt(name, recipe, async () => {
    const built = await run(command);
    if (typeof built === 'string') throw new Error(built);
    return built;
  });
}

const methods = {
  /**
   * Reading the library's headers is most of a compile, so the usual ones are precompiled, and serve every program.
   * That also supplies what GCC's headers bring along and these do not.
   */
  async load(files: Files): Promise<void> {
    fetchFrom(files);
    ({ runClang } = await importFetched('bundle.js'));
    // Loads it, without the thousand lines that it would log.
    await runClang(undefined, {}, { fetchProgress() {} });
    await keep('usual.pch', [...CPP, '-fpch-instantiate-templates', '-x', 'c++-header', 'usual.h']);
    await keep('tracer.o', [...CPP, '-include-pch', 'usual.pch', '-c', TRACER_SOURCE]);
  },

  async compile(source: string): Promise<Built> {
    // This linker would let it pass, and the program would seem to crash.
    if (!/\bmain\b/.test(codeOf(source))) return "error: undefined reference to 'main'";
    const built = await run([...CPP, '-include-pch', 'usual.pch', SOURCE_FILE, ...LINKING], source);
    const mayBeC = !/#\s*include\s*<(\w+|bits.*)>|\busing\b/.test(source);
    if (typeof built !== 'string' || !mayBeC) return built;
    const asC = await run([...C, SOURCE_FILE, ...LINKING], source);
    return typeof asC === 'string' ? built : asC;
  },

  /** Not optimised, which saves a third of its time. The precompiled headers are good for either. */
  compileTraced(source: string): Promise<Built> {
    const tracing = ['-O0', '-ferror-limit=0', '-Xclang', '-fno-validate-pch', '-include', TRACER_HEADER, 'tracer.o'];
    return run([...CPP, '-include-pch', 'usual.pch', ...tracing, SOURCE_FILE, ...LINKING], source);
  },

  async preprocess(source: string): Promise<string> {
    const built = await run([...CPP, '-E', SOURCE_FILE], source);
    return typeof built === 'string' ? '' : new TextDecoder().decode(built);
  },
};

export type ClangMethods = typeof methods;

serve(methods);
