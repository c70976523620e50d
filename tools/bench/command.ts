// From the command's start to its verdict on a wrong program, compiling included.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { COMPILERS, PYTHON, requirePrograms } from '../setup/system';
import { median, report, WORK } from './rig';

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

function secondsToVerdict(path: string, problem: string): number {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, ['dist/dice-check.mjs', path, '--problem', problem]);
  if (status !== 1) throw new Error(`${path} was not found wrong`);
  return (performance.now() - start) / 1000;
}

export function benchCommand(): void {
  requirePrograms([PYTHON, ...COMPILERS]);
  for (const { language, name, problem, header = '', right, wrong, seconds } of PROGRAMS) {
    const path = `${WORK}/${name}`;
    writeFileSync(path, header + readFileSync(`checker/tests/command/programs/${name}`, 'utf8').replace(right, wrong));
    const taken = median([1, 2, 3].map(() => secondsToVerdict(path, problem)));
    report(`\`check\` on a wrong ${language} program`, `${taken.toFixed(1)} s`, `under ${seconds} s`, taken < seconds);
  }
}
