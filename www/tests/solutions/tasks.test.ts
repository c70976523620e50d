// Each ready lesson's last task, written on top of the starter code just as its note words it.
import { expect, test, vi } from 'vitest';
import { python } from '../../../checker/command/languages/python';
import { Workspace } from '../../../checker/command/workspace';
import { judge } from '../../../checker/judge/judge';
import { starterOf } from '../../src/problems/programs';

// The judge probes for so many seconds. On a busy machine it must not get less far.
const now = performance.now.bind(performance);
vi.spyOn(performance, 'now').mockImplementation(() => now() / 20);

const TASKS = [
  [
    '14499',
    { rule: 'move', state: 'right' },
    `for c in commands:
    nx, ny = x + [0, 0, 0, -1, 1][c], y + [0, 1, -1, 0, 0][c]
    if 0 <= nx < n and 0 <= ny < m:
        x, y = nx, ny`,
  ],
  [
    '23288',
    { rule: 'move', state: 'partly', branches: { held: ['east', 'west', 'wall'] } },
    `dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
x = y = d = 0
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x += dx[d]
    y += dy[d]`,
  ],
  [
    '2116',
    { rule: 'opposite', state: 'right' },
    `bottom = 1
for die in dice:
    i = die.index(bottom)
    top = die[[5, 3, 4, 1, 2, 0][i]]
    bottom = top`,
  ],
];

test.each(TASKS)('the task of lesson %s gets the mark that it promises', async (problem, promised, written) => {
  const source = `${starterOf(problem, 'python')}${written}\n`;
  const stop = new AbortController().signal;
  const workspace = new Workspace();
  const program = await python({ path: 'main.py', source, workspace, stop });
  try {
    const { rules } = await judge(program, problem, { stop, source });
    expect(rules[0]).toMatchObject(promised);
    expect(rules.map(({ state }) => state)).not.toContain('wrong');
  } finally {
    await workspace.remove();
  }
});
