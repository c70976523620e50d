import { afterAll, describe, expect, test } from 'vitest';
import { randomInput, withRun } from '../../../common/engine';
import { locate } from '../../../common/judge';
import { firstWrongText } from '../../../common/report/sentences';
import { verdict } from '../../../common/words/en/verdict';
import { isFalse } from '../../../tools/bench/locate/grades';
import { byFix, mutantsOf, readOriginal } from '../../../tools/bench/locate/measure';
import { Runner } from '../../../tools/bench/locate/runs';
import { judge } from '../../judge/judge';
import { withFix } from '../../judge/runs';
import { INPUTS, KNOWN_CASES, locateKnown, OWN_PROGRAMS, sourceOf, summary } from './known-cases';

const NEVER = new AbortController().signal;
const runner = new Runner();
afterAll(() => runner.end());
const programOf = (program, edits) => runner.program('a.py', sourceOf({ program, edits }));

async function provedFinding(program, edit) {
  const [wrong, fixed] = [await programOf(program, [edit]), await programOf(program, [])];
  const problem = program.split('-')[0];
  return withFix({ problem, case: { input: INPUTS[problem] }, mistakes: [] }, wrong, fixed, NEVER);
}

test.each([
  ['14499-list', { position: 'x y', die: 'dice[1] dice[2] dice[3] dice[4] dice[5] dice[6]', map: 'board' }],
  ['14499-object', { position: 'cube.at[0] cube.at[1]', map: 'cells' }],
  ['14499-rings', { position: 'y x', map: 'grid' }],
  ['14499-indexes', { position: 'r c', die: 'top north east', map: 'grid' }],
  ['23288-list', { position: 'x y', heading: 'd', total: 'total' }],
  ['23288-letters', { position: 'at[0] at[1]', heading: 'way', total: 'sum(scores)' }],
  ['codetree-vector', { position: 'r c', heading: 'dr dc', die: 'up front right', total: 'total' }],
  ['2116-values', { top: 'top', bottom: 'bottom', score: 'side', total: 'total' }],
  ['2116-places', { top: 'up', total: 'sum(sides)' }],
  ['2116-together', { top: 'tops[0]', total: 'sums[0]' }],
])('the right program %s keeps every rule, and holds the true state at every step', async (program, roles) => {
  const { firstWrong, matches, states, rules } = await locateKnown({ program, edits: [] }, runner);
  expect(firstWrong).toBeUndefined();
  expect(rules.map(({ state }) => state)).toEqual(['right', 'right', 'right', 'right']);
  expect(Object.fromEntries(matches.map(({ role, variables }) => [role, variables.join(' ')]))).toMatchObject(roles);

  withRun(INPUTS[program.split('-')[0]], (run) => {
    expect(states.at(-1).step).toBe(run.summary().steps);
    for (const { step, tower, faces, ...others } of states.filter(({ step }) => step > 0)) {
      const own = { ...others, ...faces };
      const truth = run.observe(step).filter((seen) => seen.tower === tower && seen.value !== undefined);
      const known = truth.filter(({ name }) => name !== 'heading' && own[name] !== undefined);
      expect(known.length).toBeGreaterThanOrEqual(tower ? 3 : 8);
      expect(known.map(({ name }) => own[name])).toEqual(known.map(({ value }) => value));
    }
  });
});

test.each(['14499-late', '2116-two-loops', '2116-inner-loop', '2116-objects'])(
  'the right program %s, whose form is not wholly followed, is accused of nothing',
  async (program) => {
    const { firstWrong, rules } = await locateKnown({ program, edits: [] }, runner);
    expect(firstWrong).toBeUndefined();
    expect(rules.map(({ state }) => state)).not.toContain('wrong');
  },
);

test('a reading is withdrawn where the proved fix cannot be read', async () => {
  const edits = [['board[x][y] = 0\n    x', 'board[x][x] = 0\n    x']];
  const [wrong, fixed] = [await programOf('14499-late', edits), await programOf('14499-late', [])];
  const read = { rules: [{ rule: 'copy', state: 'wrong' }], firstWrong: { kind: 'value', step: 1 }, mistakes: [] };
  const finding = await withFix({ ...read, problem: '14499', case: { input: INPUTS[14499] } }, wrong, fixed, NEVER);
  expect(summary(finding)).toBe('move? roll? copy? print?');
});

test.each(KNOWN_CASES)('$name', async (known) => {
  expect(summary(await locateKnown(known, runner))).toBe(known.said);
});

test('a program’s own map is given as the cells in which it is not the true one', async () => {
  const { states } = await locateKnown({ program: '14499-list', edits: [['board[x][y] = 0', 'pass']] }, runner);
  expect(states.slice(0, 2).map(({ strays }) => strays)).toEqual([[], [{ row: 1, column: 2, value: 6 }]]);
});

test('a wrong index is not called a wrong face', async () => {
  const { firstWrong } = await provedFinding('2116-places', ['dice[level - 1][up]', 'dice[level - 1][PAIR[up]]']);
  expect(firstWrongText(firstWrong, verdict)).toContain(
    '`up` as the index of the top face, it is 1 after step 2, but should be 0.',
  );
});

test('where the shrunk case shows only a second fault, the first is shown on another', async () => {
  const edits = [
    ['= dice[3], dice[6], dice[4], dice[1]', '= dice[3], dice[3], dice[4], dice[1]'],
    ['continue', 'print(dice[1]); continue'],
  ];
  const finding = await judge(await programOf('14499-list', edits), '14499', { stop: NEVER });
  expect(finding.rules.filter(({ state }) => state === 'wrong').map(({ rule }) => rule)).toEqual(['roll']);
  expect(finding.firstWrong).toMatchObject({ rule: 'roll', variable: 'dice[3]' });
  expect(finding.case.output).not.toBe(finding.case.expected);
});

// biome-ignore format: one case to a line
test.each([
  ['23288-list', ['[1, 2, 3, 4, 5, 6]', '[1, 2, 4, 3, 5, 6]'], 'move✓ roll✗ turn✓ score✓; step 0; dice[2] is 4, east is 3; line 31'],
  ['23288-list', ['y + dy[d] < m', 'y + dy[d] < x'], 'move✗ roll? turn? score✓; step 1; y is -1, column is 1; line 36'],
  ['14499-list', ['x, y = nx, ny', 'pass'], 'move✗ roll? copy? print?; step 1; y is 1, column is 2; no line'],
  ['14499-list', ['dice[6] = board[x][y]', 'board[x][y] = 0; dice[6] = board[x][y]'], 'move✓ roll? copy✗ print?; step 1; dice[6] is 0, bottom is 6; no line'],
  ['14499-list', ['command == 3', 'command == 5'], 'move✓ roll✗ copy✓ print✓; step 10; dice[2] is 9, north is 0; line 18'],
  ['23288-list', ['dx, dy =', 'board[1].reverse()\ndx, dy ='], 'move? roll? turn? score?; step 0; board[1][0] is 8, cell is 6; line 5'],
  ['2116-places', ['3: 1, 4: 2', '3: 2, 4: 1'], 'opposite? tower✓ side? best✓; step 1 of tower 5; sum(sides) is 5, total is 4; line 12'],
  ['2116-places', ['dice[level - 1][up]', 'dice[level - 1][PAIR[up]]'], 'opposite? tower✗ side? best?; step 2 of tower 2; up is 1, top is 0; line 15'],
  ['2116-values', ['bottom = top', 'bottom = first'], 'opposite? tower✗ side? best?; step 2 of tower 1; bottom is 1, bottom is 2; no line'],
  ['2116-values', ['total += side', 'total += bottom'], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 1; total is 1, total is 6; line 11'],
])('where a reading of %s with %j is silent or has two explanations, its fix tells', async (program, edit, claims) => {
  expect(summary(await provedFinding(program, edit))).toBe(claims);
});

test('a long run on the largest map is followed', async () => {
  const input = randomInput({ problem: '14499', size: { rows: 20, columns: 20, steps: 1000 }, seed: 1 });
  const counting = 'count = 0\nfor command in map(int, input().split()):\n    count += 1\n    x += count == 900';
  const edits = [['for command in map(int, input().split()):', counting]];
  const { firstWrong } = await locateKnown({ program: '14499-list', edits, input }, runner);
  expect(firstWrong).toMatchObject({ variable: 'x', step: 900 });
});

test('a trace that breaks the protocol is reported, and one that a crash cut short is not', () => {
  const run = { input: INPUTS[2116], output: '0', finished: true };
  expect(locate({ ...run, trace: 'trace 1\npath 0 - x\nset 1 5 2\n' }, []).unreadableTrace).toBe('line 3: set 1 5 2');
  expect(locate({ ...run, trace: 'trace 2\n' }, []).unreadableTrace).toBe('line 1: trace 2');
  expect(locate({ ...run, trace: 'trace 1\npath 0 - x\nse' }, []).unreadableTrace).toBeUndefined();
});

describe('a program that cannot be traced', () => {
  async function firstWrongOf(...edits) {
    const { execute } = await programOf('23288-list', edits);
    return (await judge({ execute }, '23288', { stop: NEVER }, INPUTS[23288])).firstWrong;
  }
  const fault = ['dice[5] > board', 'dice[5] >= board'];

  test('is run on shorter inputs', async () => {
    expect(await firstWrongOf(fault)).toEqual({ kind: 'shorter', step: 3 });
  });

  test('gets no step for a crash', async () => {
    expect(await firstWrongOf(['print(total)', 'print(total)\nraise SystemExit(1)'])).toBeUndefined();
  });
});

test('a slice of the benchmark keeps its floor, read alone and by a fix', async () => {
  const mutants = [];
  for (const name of ['14499-list', '23288-list', '2116-values']) {
    mutants.push(...(await mutantsOf(await readOriginal(`${OWN_PROGRAMS}/${name}.py`, runner), 12, runner)));
  }
  const [read, proved] = [mutants.map(({ grades }) => grades), mutants.map((own) => byFix(own).grades)];
  const count = (grades) => grades.filter(({ variable }) => variable === 'right').length;
  expect(mutants.length).toBe(35);
  expect(count(read)).toBeGreaterThanOrEqual(17);
  expect(count(proved)).toBeGreaterThanOrEqual(23);
  expect([...read, ...proved].filter(isFalse)).toEqual([]);
});
