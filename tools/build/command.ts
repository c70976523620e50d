import { appendFileSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { type Notice, noticesText, takeBundleNotices } from './licences';

/** The second line is rewritten, as text, by whatever hands the file out. */
const HEAD = '#!/usr/bin/env node\nconst DOWNLOADED_FROM = "";';
const LICENCES = 'dice-check-licenses.json';

/** Bundles checker/command, its libraries and the wasm into dist/dice-check.mjs. The one-file edition must be built. */
export async function buildCommand(crates: Notice[]): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: {
      PUBLIC_URL: JSON.stringify(process.env.DICE_PUBLIC_URL?.replace(/#.*/, '') ?? ''),
      PACKED_PAGE: JSON.stringify(gzipSync(readFileSync('dist/dice-playground.html')).toString('base64')),
    },
    ssr: { noExternal: true },
    build: {
      ssr: 'checker/command/main.ts',
      target: 'node20',
      emptyOutDir: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      license: { fileName: LICENCES },
      rolldownOptions: { output: { entryFileNames: 'dice-check.mjs', codeSplitting: false, postBanner: HEAD } },
    },
  });
  // The file travels alone, so it carries its libraries' notices.
  const notices = noticesText([...takeBundleNotices(`dist/${LICENCES}`), ...crates]);
  appendFileSync('dist/dice-check.mjs', `${notices.replace(/^/gm, '// ')}\n`);
}
