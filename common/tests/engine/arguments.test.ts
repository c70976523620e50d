import { expect, test } from 'vitest';
import { type Edit, editInput, isProblem, randomInput, withRun } from '../../engine';

const ROLLS = '1 2 0 0 1\n0 5\n1';

test('structs, enums and large numbers cross into wasm', () => {
  expect(editInput(ROLLS, 0, { roll: 'west' })).toBe('1 2 0 0 2\n0 5\n1 2');
  expect(editInput(ROLLS, 0, { cell: { value: 9, at: { column: 1, row: 0 } } })).toBe('1 2 0 0 1\n0 9\n1');
  const size = { rows: 2, columns: 2, steps: 10 ** 15 };
  expect(randomInput({ problem: '23288', size, seed: 2 ** 32 - 1 })).toMatch(/^2 2 1000000000000000\n/);
});

test('an argument of the wrong shape is refused', () => {
  const at = { row: 0, column: 1 };
  const values = [1.5, -1, 256, Number.NaN, '3', null, undefined];
  const edits = [...values.map((value) => ({ cell: { at, value } })), 'roll', { roll: 'up' }, {}, null, 7];
  for (const edit of edits) expect(editInput(ROLLS, 0, edit as Edit)).toBeUndefined();
  for (const name of [2116, { 2116: 1 }, '', undefined]) expect(isProblem(name)).toBe(false);
  const window = { row: -1, column: 0, rows: 1, columns: 1 };
  expect(() => withRun(ROLLS, (run) => run.step(0, window))).toThrow(TypeError);
});
