// From the command's start to its verdict on a wrong program, compiling included.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { COMPILERS, PYTHON, requirePrograms } from '../setup/system';
import { median, reportSeconds, WORK } from './rig';

const PROGRAMS = [
  { language: 'Java', name: 'Rolling.java', problem: '14499', right: 'map[x][y] = 0;', wrong: '', seconds: 3.75 },
  {
    language: 'C++',
    name: 'scoring.cpp',
    problem: '23288',
    // The header that most solutions include is most of their compiling.
    header: '#include <bits/stdc++.h>\n',
    right: 'dice[1] > board',
    wrong: 'dice[1] >= board',
    seconds: 4,
  },
];

async function secondsToVerdict(path: string, problem: string): Promise<number> {
  const start = performance.now();
  const command = spawn(process.execPath, ['dist/dice-check.mjs', path, '--problem', problem, '--lang', 'en']);
  const ended = once(command, 'close');
  const [printed] = await Promise.race([once(command.stdout, 'data'), ended]);
  const seconds = (performance.now() - start) / 1000;
  // It goes on to look for a fix.
  command.kill('SIGINT');
  await ended;
  if (!String(printed).includes('Wrong answer')) throw new Error(`${path} was not found wrong`);
  return seconds;
}

export async function benchCommand(): Promise<void> {
  requirePrograms([PYTHON, ...COMPILERS]);
  for (const { language, name, problem, header = '', right, wrong, seconds } of PROGRAMS) {
    const path = `${WORK}/${name}`;
    writeFileSync(path, header + readFileSync(`checker/tests/command/programs/${name}`, 'utf8').replace(right, wrong));
    const times = [];
    for (let round = 0; round < 3; round++) times.push(await secondsToVerdict(path, problem));
    reportSeconds(`\`check\` on a wrong ${language} program`, median(times), seconds);
  }
}
