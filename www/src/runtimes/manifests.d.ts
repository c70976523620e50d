/** Set by tools/build/runtime-files.ts. */
declare const RUNTIMES: Record<import('./manifest').RuntimeName, import('./manifest').Manifest>;
