// All that is claimed of programs that invite a false claim, each checked as the command would.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { nextRuleOf } from '../../../common/judge/finding';
import { python } from '../../command/languages/python';
import { Workspace } from '../../command/workspace';
import { judge } from '../../judge/judge';
import { never, said } from '../judge/scripted';
import { COPY, INPUTS, SCORE, sourceOf, summary, TURN } from './known-cases';

// The judge shrinks and probes for so many seconds. On a busy machine it must not get less far.
const now = performance.now.bind(performance);
vi.spyOn(performance, 'now').mockImplementation(() => now() / 20);

async function findingOf(name: string, source: string, input?: string) {
  const workspace = new Workspace();
  const program = await python({ path: `${name}.py`, source, workspace, stop: never });
  try {
    return await judge(program, name.split('-')[0], { stop: never, source }, input);
  } finally {
    await workspace.remove();
  }
}

// biome-ignore format: one case to a line
test.each([
  ['14499-copy-first', 'move✓ roll✓ copy✗ print✓; step 5; g[1][2] is 9, cell is 0; no line'],
  ['14499-indented-prints', 'move✗ roll? copy? print?; leaves-map; step 1; r is -1, row is 0; line 9'],
  ['14499-line-never-ran', 'move✗ roll✓ copy✓ print?; step 1; r is 1, row is 0; no line'],
  ['14499-position-in-a-list', 'move? roll? copy? print?; xy-swapped; step 1; shorter'],
  ['14499-two-faults', 'move? roll? copy? print?; step 1; shorter'],
  ['2116-never-starts-on-3', 'opposite? tower? side? best?; step 4; shorter'],
  ['2116-no-total', 'opposite✗ tower✓ side? best?; step 1 of tower 3; high is 1, top is 4; line 6'],
  ['2116-place-for-value', 'opposite✗ tower✓ side✓ best✓; step 1 of tower 1; top is 1, top is 4; line 11'],
  ['2116-pooled-sides', 'opposite? tower? side? best?; side-never-4; step 8; shorter'],
  ['23288-east-and-west-swapped', 'move✓ roll✗ turn✓ score✓; step 1; dice[5] is 4, bottom is 3; no line'],
  ['23288-search-moves-the-die', 'move? roll? turn? score?; step 2; shorter'],
  ['23288-seen-never-cleared', 'move✓ roll✓ turn✓ score?; step 2; shorter'],
  ['codetree-extra-roll', 'move? roll? turn? score?; step 2; shorter'],
])('%s', async (name, claims) => {
  const finding = await findingOf(name, readFileSync(`checker/tests/wrong/${name}.py`, 'utf8'));
  expect(summary(finding)).toBe(claims);
});

test('dice taken in another order cross no rule', async () => {
  const finding = await findingOf('2116', readFileSync('checker/tests/wrong/2116-any-order.py', 'utf8'), INPUTS[2116]);
  expect(summary(finding)).toMatch(/^opposite\? tower\? side\? best\?/);
});

test.each([
  ['23288-list', [['[1, 2, 3, 4, 5, 6]', '[1, 5, 3, 4, 2, 6]']], 'Two faults fit alike'],
  ['23288-list', [['d = (d + 2) % 4', 'd = (d + 1) % 4']], 'it is 1 (row 2 of the map) after step 8'],
  ['23288-list', [[TURN, '']], 'Roll: east and west hold; north and south have not run yet.'],
])('%s with %j is told: %s', async (program, edits, sentence) => {
  expect(said(await findingOf(program, sourceOf({ program, edits }), INPUTS[23288]))).toContain(sentence);
});

const ROLL = '    dice = rolled(dice, d)\n';
const NO_ANSWER = ['print(total)', ''];

// biome-ignore format: one case to a line
test.each([
  ['moves alone', '23288-list', [[ROLL, ''], [TURN, ''], [SCORE, '']], 'move~ roll? turn? score?; unfinished; next roll'],
  ['Move and Score', '23288-list', [[ROLL, ''], [TURN, '']], 'move~ roll? turn? score✓; unfinished; next roll'],
  ['a heading as a vector, and no turn', 'codetree-vector', [['if 7 - up > grid[r][c]', 'if False'], ['elif 7 - up < grid[r][c]', 'elif False']], 'move~ roll~ turn? score✓; unfinished; next turn'],
  ['a south roll of zeros, and no turn', '23288-list', [['[north, bottom, east, west, top, south]', '[0] * 6'], [TURN, ''], [SCORE, ''], NO_ANSWER], 'move~ roll~ turn? score?; unfinished; next turn'],
  ['a wrong row offset, and no turn', '23288-list', [['[0, 1, 0, -1]', '[0, 1, 0, 1]'], [TURN, ''], [SCORE, '']], 'move~ roll~ turn? score?; unfinished; next turn'],
  ['a wrong roll, and no turn', '23288-list', [['[west, north, top, bottom, south, east]', '[west, north, top, east, south, bottom]'], [TURN, ''], [SCORE, ''], NO_ANSWER], 'move~ roll✗ turn? score?; step 1; dice[3] is 3, west is 6; line 11; next roll'],
  ['a wrong west roll, and no turn', '23288-list', [['[east, north, bottom, top, south, west]', '[west, north, top, bottom, south, east]'], [TURN, ''], [SCORE, '']], 'move~ roll✗ turn? score?; step 4; dice[0] is 1, top is 6; line 15; next roll'],
  ['>= in the turn, and no score', '23288-list', [['dice[5] > board', 'dice[5] >= board'], [SCORE, ''], NO_ANSWER], 'move✓ roll✓ turn✗ score?; step 10; d is 2, heading is 1; line 39; next turn'],
  ['no copy', '14499-list', [[COPY, 'pass']], 'move✓ roll? copy? print?; unfinished; next roll'],
  ['a wrong roll, and no print', '14499-list', [['= dice[3], dice[6], dice[4], dice[1]', '= dice[3], dice[3], dice[4], dice[1]'], ['print(dice[1])', 'pass']], 'move✓ roll✗ copy✓ print?; step 7; dice[3] is 0, east is 5; no line; next roll'],
  ['one tower', '2116-values', [['range(1, 7)', '[1]']], 'opposite✓ tower✓ side✓ best?; unfinished; next best'],
  ['opposites alone', '2116-values', [['range(1, 7)', '[1]'], ['side = max(face for face in die if face not in (bottom, top))', 'side = 0'], ['print(best)', '']], 'opposite✓ tower✓ side? best?; unfinished; next side'],
])('half written: %s', async (_, program, edits, claims) => {
  const finding = await findingOf(program, sourceOf({ program, edits }));
  expect(`${summary(finding)}; next ${nextRuleOf(finding)}`).toBe(claims);
});
