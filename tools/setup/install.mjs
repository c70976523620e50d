// Installs the npm packages unless they match the lock file. Plain JavaScript, since nothing that
// runs TypeScript is there yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// As in `engines` in package.json, which npm only warns about.
const supported = major === 20 ? minor >= 19 : major > 22 || (major === 22 && minor >= 12);
if (!supported) {
  console.error(`Node ${process.versions.node} cannot build this. Install 22.12 or later from https://nodejs.org.`);
  process.exit(1);
}

const stamp = 'node_modules/.installed-lock.json';
const lock = readFileSync('package-lock.json', 'utf8');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false --prefix=.';
  const { status } = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lock);
}
