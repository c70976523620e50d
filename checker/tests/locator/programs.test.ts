import { describe, expect, test } from 'vitest';
import { randomInput, withRun } from '../../engine';
import { answerAmong, locateInOutput, locateInProgram, printLine } from '../../locator';
import { program, traced, untraced } from './python';

const NO_HURRY = 600_000;

const INPUTS = {
  // East onto 6, east onto 0, ignored, north onto 4, west onto 3 and 2, south onto 0 and 8, and on.
  14499: '3 4 1 1 20\n1 2 3 4\n5 0 6 0\n7 8 9 2\n1 1 1 3 2 2 4 4 1 3 3 2 4 2 3 1 1 4 4 2',
  // East onto 1, south onto 5 (equal) and 7, and on to a first bounce in step 8.
  23288: '3 4 14\n4 1 1 3\n6 5 1 8\n2 7 2 2',
  codetree: '4 13\n4 1 1 3\n6 2 1 5\n2 6 2 2\n3 3 5 4',
  // The first die has 1 opposite 2, 3 opposite 4 and 5 opposite 6. Only the tower on 6 gives the answer.
  2116: '7\n1 5 4 6 3 2\n6 5 3 2 4 1\n2 4 5 1 6 3\n6 4 1 3 5 2\n1 3 5 4 6 2\n4 6 5 2 3 1\n1 2 3 6 4 5',
};

const problemOf = (name: string) => name.split('-')[0];

function changed(name: string, from: string, to: string): string {
  expect(program(name)).toContain(from);
  return program(name).replace(from, to);
}

const locate = (name: string, source: string, runner = traced) =>
  locateInProgram(INPUTS[problemOf(name)], runner(source), NO_HURRY);

describe('a right program', () => {
  test.each([
    ['14499-list', { position: 'x y', die: 'dice[1] dice[2] dice[3] dice[4] dice[5] dice[6]', map: 'board' }],
    ['14499-object', { position: 'cube.at[0] cube.at[1]', map: 'cells' }],
    ['14499-rings', { position: 'y x', map: 'grid' }],
    ['23288-list', { position: 'x y', heading: 'd', total: 'total' }],
    ['23288-letters', { position: 'at[0] at[1]', heading: 'way', total: 'sum(scores)' }],
    ['codetree-vector', { position: 'r c', heading: 'dr dc', die: 'up front right', total: 'total' }],
    ['2116-values', { top: 'top', bottom: 'bottom', score: 'side', total: 'total' }],
    ['2116-places', { top: 'up', total: 'sum(sides)' }],
    ['2116-together', { top: 'tops[0]', total: 'sums[0]' }],
  ])('%s is matched, and holds the true state at every step', async (name, roles) => {
    const { firstWrong, matches, states } = await locate(name, program(name));
    expect(firstWrong).toBeUndefined();
    expect(Object.fromEntries(matches.map(({ role, variables }) => [role, variables.join(' ')]))).toMatchObject(roles);

    withRun(INPUTS[problemOf(name)], (run) => {
      expect(states.at(-1).step).toBe(run.summary().steps);
      for (const { step, tower, faces, ...others } of states) {
        const own = { ...others, ...faces };
        const truth = run.observe(step).filter((seen) => seen.tower === tower && seen.value !== undefined);
        const known = truth.filter(({ name }) => name !== 'heading' && own[name] !== undefined);
        expect(known.length).toBeGreaterThanOrEqual(tower ? 1 : 8);
        expect(known.map(({ name }) => own[name])).toEqual(known.map(({ value }) => value));
      }
    });
  });
});

describe('a wrong value is named with its step and line', () => {
  // biome-ignore format: one fault to a line
  test.each([
    ['14499-list', '= dice[3], dice[6], dice[4], dice[1]', '= dice[3], dice[3], dice[4], dice[1]', { step: 5, variable: 'dice[3]', observed: 'east', found: '0', expected: '4', line: 14, stale: false }],
    ['14499-list', 'board[x][y] = 0', 'pass', { step: 1, variable: 'board[1][2]', observed: 'cell', found: '6', expected: '0', line: 2, stale: true }],
    ['14499-list', '0 <= nx < n', '0 < nx < n', { step: 4, variable: 'x', observed: 'row', found: '1', expected: '0', line: 10, stale: true }],
    ['14499-object', '"3": (-1, 0)', '"3": (1, 0)', { step: 4, variable: 'cube.at[0]', found: '3', expected: '1', line: 31 }],
    ['14499-object', 'self.right, self.left, top, bottom', 'self.right, self.left, top, top', { step: 5, variable: 'cube.right', found: '0', expected: '4', line: 15 }],
    ['14499-rings', 'other[0], other[2] = turned[0], turned[2]', 'other[0] = turned[0]', { step: 1, variable: 'along[2]', observed: 'bottom', found: '0', expected: '6', stale: true }],
    ['23288-list', '[north, bottom, east, west, top, south]', '[north, bottom, east, west, south, top]', { step: 2, variable: 'dice[4]', observed: 'south', found: '5', expected: '4', line: 13 }],
    ['23288-list', 'dice[5] > board', 'dice[5] >= board', { step: 2, variable: 'd', found: '2', expected: '1', headings: { found: 'west', expected: 'south' }, line: 40 }],
    ['23288-list', 'd = (d + 1) % 4', 'd = (d + 3) % 4', { step: 1, variable: 'd', headings: { found: 'north', expected: 'south' }, line: 40 }],
    ['23288-list', '[1, 2, 3, 4, 5, 6]', '[1, 3, 2, 4, 5, 6]', { step: 0, variable: 'dice[1]', observed: 'north', found: '3', expected: '2', line: 31 }],
    ['23288-list', '] * region', '] + region', { step: 1, variable: 'total', found: '4', expected: '3', line: 38 }],
    ['23288-letters', '"NWSEN"', '"NESWN"', { step: 3, variable: 'way', found: 'W', expected: 'E', line: 29 }],
    ['23288-letters', 'return len(seen)', 'return len(seen) - 1', { step: 1, variable: 'sum(scores)', found: '2', expected: '3', line: 27 }],
    ['codetree-vector', '(7 - front, up)', '(front, up)', { step: 2, variable: 'up', observed: 'top', found: '2', expected: '5' }],
    ['codetree-vector', 'dr, dc = dc, -dr', 'dr, dc = -dc, dr', { step: 1, variable: 'dr, dc', found: '(-1, 0)', expected: '(1, 0)' }],
    ['2116-values', 'not in (bottom, top)', 'not in (bottom,)', { step: 1, tower: 5, variable: 'side', found: '6', expected: '4', line: 10 }],
    ['2116-values', '[5, 3, 4, 1, 2, 0]', '[5, 4, 3, 2, 1, 0]', { step: 1, tower: 3, variable: 'top', found: '5', expected: '4', line: 9 }],
    ['2116-places', 'dice[level - 1][up]', 'dice[level - 1][PAIR[up]]', { step: 2, variable: 'up', observed: 'top', line: 15 }],
    ['2116-together', 'max({4, 5, 6}', 'max({3, 5, 6}', { step: 1, tower: 5, variable: 'sums[4]', found: '3', expected: '4', line: 8 }],
  ])('%s with %s as %s', async (name, from, to, wrong) => {
    expect((await locate(name, changed(name, from, to))).firstWrong).toMatchObject({ kind: 'value', ...wrong });
  });

  test('x and y swapped are wrong at the start', async () => {
    const source = changed('14499-list', 'n, m, x, y, k', 'n, m, y, x, k');
    const { firstWrong } = await locateInProgram('2 2 0 1 3\n1 0\n2 3\n4 2 3', traced(source), NO_HURRY);
    expect(firstWrong).toMatchObject({ step: 0, variable: 'x', found: '1', expected: '0', line: 1 });
  });

  test('a wrong first heading is not taken for x as the column', async () => {
    const source = changed('23288-list', 'x = y = d = total = 0', 'x, y, d, total = 0, 0, 1, 0');
    const { firstWrong } = await locateInProgram(INPUTS[23288].replace('14', '13'), traced(source), NO_HURRY);
    expect(firstWrong).toMatchObject({ step: 0, variable: 'd', headings: { found: 'south', expected: 'east' } });
  });

  test('a long run on the largest map is followed', async () => {
    const input = randomInput({ problem: '14499', size: { rows: 20, columns: 20, steps: 1000 }, seed: 1 });
    const source = changed('14499-list', 'dice = [0] * 7', 'dice = [0] * 7\ncount = 0').replace(
      '    nx, ny =',
      '    count += 1\n    dice[2] += count == 900\n    dice[2] -= count == 990\n    nx, ny =',
    );
    const { firstWrong } = await locateInProgram(input, traced(source), NO_HURRY);
    expect(firstWrong).toMatchObject({ kind: 'value', step: 900 });
  });
});

describe('where no value is wrong', () => {
  // biome-ignore format: one fault to a line
  test.each([
    ['a crash', '23288-list', 'd = (d + 2) % 4', 'd = d + 4', { kind: 'stopped', step: 8 }],
    ['an endless loop', '23288-list', 'd = (d + 2) % 4', 'while True: pass', { kind: 'stopped', step: 8 }],
    ['a step too few', '23288-list', 'range(k)', 'range(k - 1)', { kind: 'stopped', step: 14 }],
    ['the wrong face printed', '14499-list', 'print(dice[1])', 'print(dice[4])', { kind: 'output', step: 2 }],
    ['a line for an ignored command', '14499-list', 'continue', 'print(dice[1]); continue', { kind: 'output', step: 3 }],
    ['the best tower left out', '2116-values', 'range(1, 7)', 'range(1, 6)', { kind: 'untried', tower: 6 }],
  ])('%s', async (_, name, from, to, wrong) => {
    expect((await locate(name, changed(name, from, to))).firstWrong).toMatchObject(wrong);
  });

  test('a last die that is placed after the loop is not called missing', async () => {
    const last = 'up = PAIR[dice[-1].index(dice[-2][up])] if n > 1 else up\n    return sum(sides) - side(dice[-1], up)';
    const source = changed('2116-places', 'level < n', 'level < n - 1').replace('return sum(sides)', last);
    expect((await locate('2116', source)).firstWrong.kind).toBe('output');
  });

  test('faces that stay put are not taken for a die that rolls', async () => {
    const source = changed('14499-list', 'dice = [0] * 7', 'dice, paint = list(range(7)), [0] * 7')
      .replace('board[x][y] = dice[6]', 'board[x][y] = paint[dice[6]]')
      .replace('dice[6] = board', 'paint[dice[6]] = board')
      .replace('print(dice[1])', 'print(paint[dice[4]])');
    expect((await locate('14499', source)).firstWrong).toMatchObject({ kind: 'output', step: 2 });
  });

  test('a position that cannot be read leaves the step to the output', async () => {
    const source = changed('23288-list', 'dice[5] > board', 'dice[5] >= board')
      .replace('x = y = d = total = 0', 'd = total = 0\nat = 0j')
      .replace('range(k):\n', 'range(k):\n    x, y = int(at.real), int(at.imag)\n')
      .replace('    dice = rolled(dice, d)\n', '    at = complex(x, y)\n    dice = rolled(dice, d)\n');
    expect((await locate('23288', source)).firstWrong).toMatchObject({ kind: 'output', step: 3 });
  });
});

describe('a program that cannot be traced', () => {
  const faulty = () => changed('23288-list', 'dice[5] > board', 'dice[5] >= board');
  const printing = (line: string) => faulty().replace('print(total)', `    ${line}\nprint(total)`);

  test('is run on shorter inputs', async () => {
    const located = await locate('23288', faulty(), untraced);
    expect(located).toMatchObject({ firstWrong: { kind: 'output', step: 3 }, matches: [] });
  });

  test('names no step when time runs out first', async () => {
    const slow = async (input: string) => {
      await new Promise((resume) => setTimeout(resume, 30));
      return untraced(faulty()).run(input);
    };
    expect((await locateInProgram(INPUTS[23288], { run: slow }, 20)).firstWrong).toBeUndefined();
  });

  test.each(['stdout', 'stderr'])('is followed by its prints on %s', async (stream) => {
    const source = `import sys\n${printing(`print(x, y, d, dice, file=sys.${stream})`)}`;
    const { firstWrong } = await locate('23288', source, untraced);
    expect(firstWrong).toMatchObject({ kind: 'value', step: 2, variable: '#3', observed: 'heading', outputLine: 2 });
  });

  test('the offered print is enough for one pasted output', async () => {
    const { output } = await untraced(printing(printLine('23288', 'python').replace('dir', 'd'))).run(INPUTS[23288]);
    expect(locateInOutput(INPUTS[23288], output)).toMatchObject({
      prints: 'differ',
      isAnswerRight: false,
      firstWrong: { step: 2, observed: 'heading' },
    });
    expect(answerAmong(INPUTS[23288], output)).toBe(output.match(/\d+\n$/)[0]);
  });
});

test('a program’s own map is given as the cells in which it is not the true one', async () => {
  const { states } = await locate('14499-list', changed('14499-list', 'board[x][y] = 0', 'pass'));
  expect(states.find(({ step }) => step === 1).strays).toEqual([{ row: 1, column: 2, value: 6 }]);
  const right = await locate('14499-list', program('14499-list'));
  expect(right.states.at(-1).strays).toEqual([]);
});
