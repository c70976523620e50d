/** Set by tools/build/runtime-files.ts, and not in the one-file edition. */
declare const RUNTIMES: Record<import('./manifest').RuntimeName, import('./manifest').Manifest>;
