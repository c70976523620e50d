#!/usr/bin/env node
import { existsSync } from 'node:fs';

const checker = new URL('../dist/dice-check.mjs', import.meta.url);

if (process.argv[2] !== 'check') {
  await import('./serve.mjs');
} else if (existsSync(checker)) {
  // The checker is also a command of its own, and reads its arguments as one.
  process.argv.splice(2, 1);
  await import(checker.href);
} else {
  console.error('The checker is not built yet. Run `npm run build`.');
  process.exitCode = 2;
}
