// To build a git dependency, npm runs an inner `npm install` in a temporary clone. Under --global
// that one inherits the flag, and leaves a link to the clone where the package is about to be
// unpacked, so the package is deleted along with the clone. This puts an empty folder back.
// The inner install also wipes the dependencies there, which is why package.json bundles them.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'dice-playground');
const clone = realpathSync('.');

if (!isInnerInstall && clone.includes('_cacache') && existsSync(installed) && realpathSync(installed) === clone) {
  unlinkSync(installed);
  mkdirSync(installed);
}
