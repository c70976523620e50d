// What goes wrong on Windows and macOS, as far as it shows on any system. `npm run smoke` runs the command on Windows builds.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHECKER, computer } from './rig';

test('a command is found without the `--` that PowerShell drops', async () => {
  const { json } = computer({ 'a.cjs': 'console.log(0)' });
  const result = await json('--problem', '2116', 'node', '--no-warnings', 'a.cjs');
  expect(result).toMatchObject({ exitCode: 1, verdict: 'wrong', output: '0\n' });
});

test.skipIf(process.platform === 'win32')('a temporary folder behind a link stays out of messages', async () => {
  const { node, temporary } = computer({ '2116.js': 'let let' });
  symlinkSync(temporary, `${temporary}-link`);
  const { stderr } = await node([CHECKER, '2116.js'], { TMPDIR: `${temporary}-link` });
  expect(stderr).toMatch(/^2116\.js:1$/m);
});
