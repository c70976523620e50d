// Faults of every kind on which a finding is easily false, each with all that should be said of it.
import { readFileSync } from 'node:fs';
import { withRun } from '../../../common/engine';
import { type Located, locate, probes } from '../../../common/judge';
import type { Runner } from '../../../tools/bench/locate/runs';
import { tracedRun } from '../../judge/runs';

export const OWN_PROGRAMS = 'checker/tests/locator/programs';

export const INPUTS: Record<string, string> = {
  // East onto 6, east onto 0, ignored, north onto 4, west onto 3 and 2, south onto 0 and 8, and on.
  14499: '3 4 1 1 20\n1 2 3 4\n5 0 6 0\n7 8 9 2\n1 1 1 3 2 2 4 4 1 3 3 2 4 2 3 1 1 4 4 2',
  // East onto 1, south onto 5 (equal) and 7, and on to a first bounce in step 8.
  23288: '3 4 14\n4 1 1 3\n6 5 1 8\n2 7 2 2',
  codetree: '4 13\n4 1 1 3\n6 2 1 5\n2 6 2 2\n3 3 5 4',
  // The first die has 1 opposite 2, 3 opposite 4 and 5 opposite 6. Only the tower on 6 gives the answer.
  2116: '7\n1 5 4 6 3 2\n6 5 3 2 4 1\n2 4 5 1 6 3\n6 4 1 3 5 2\n1 3 5 4 6 2\n4 6 5 2 3 1\n1 2 3 6 4 5',
};

export interface KnownCase {
  name: string;
  program: string;
  /** Each is a text of the program, and what takes its place. */
  edits: [string, string][];
  input?: string;
  /** As `summary` words it. */
  said: string;
}

const known = (name: string, program: string, edits: [string, string][], said: string, input?: string): KnownCase => ({
  name,
  program,
  edits,
  said,
  ...(input && { input }),
});

export const COPY = 'board[x][y] = dice[6]\n    else:\n        dice[6] = board[x][y]\n        board[x][y] = 0';
export const TURN =
  '    if dice[5] > board[x][y]:\n        d = (d + 1) % 4\n    elif dice[5] < board[x][y]:\n        d = (d - 1) % 4\n';
export const SCORE = '    total += board[x][y] * region(x, y)\n';

// biome-ignore format: one case to a line
export const KNOWN_CASES = [
  known('a face copied twice', '14499-list', [['= dice[3], dice[6], dice[4], dice[1]', '= dice[3], dice[3], dice[4], dice[1]']], 'move✓ roll✗ copy✓ print✓; step 5; dice[3] is 0, east is 4; no line'),
  known('a cell that is not cleared', '14499-list', [['board[x][y] = 0', 'pass']], 'move✓ roll✓ copy✗ print✓; cell-not-cleared; step 1; board[1][2] is 6, cell is 0; no line'),
  known('a cell cleared before it is copied', '14499-list', [['dice[6] = board[x][y]\n        board[x][y] = 0', 'board[x][y] = 0\n        dice[6] = board[x][y]']], 'move✓ roll? copy? print?'),
  known('top for bottom in the copy to a cell', '14499-list', [['board[x][y] = dice[6]', 'board[x][y] = dice[1]']], 'move✓ roll✓ copy✗ print✓; step 11; board[0][2] is 9, cell is 0; line 20'),
  known('x and y swapped', '14499-list', [['n, m, x, y, k', 'n, m, y, x, k']], 'move✗ roll✓ copy✓ print✓; xy-swapped; step 0; x is 1, row is 0; line 1', '2 2 0 1 3\n1 0\n2 3\n4 2 3'),
  known('x and y swapped, and one more fault', '14499-list', [['n, m, x, y, k', 'n, m, y, x, k'], ['board[x][y] = 0', 'pass']], 'move✗ roll✓ copy? print✓; step 0; x is 1, row is 0; line 1', '2 2 0 1 3\n1 0\n2 3\n4 2 3'),
  known('a wall one cell too near', '14499-list', [['0 <= nx < n', '0 < nx < n']], 'move✗ roll✓ copy✓ print✓; step 4; x is 1, row is 0; no line'),
  known('a wall one cell too far', '14499-list', [['ny < m', 'ny <= m']], 'move✗ roll✓ copy✓ print✓; step 3; y is 4, column is 3; line 10'),
  known('the wrong face printed', '14499-list', [['print(dice[1])', 'print(dice[4])']], 'move✓ roll✓ copy✓ print✗; step 2; output'),
  known('a line for an ignored command', '14499-list', [['continue', 'print(dice[1]); continue']], 'move✓ roll✓ copy✓ print✗; prints-when-blocked; step 3; output'),
  known('a die that slides', '14499-list', [['if command == 1:', 'if command:\n        pass\n    elif command == 1:']], 'move✓ roll? copy? print?'),
  known('no copying yet', '14499-list', [[COPY, 'pass']], 'move✓ roll? copy? print?; unfinished'),
  known('a crash on import', '14499-list', [['n, m', 'import nowhere; n, m']], 'move? roll? copy? print?'),
  known('a bad exit after the right answer', '14499-list', [['    print(dice[1])', '    print(dice[1])\nraise SystemExit(1)']], 'move✓ roll? copy? print?'),
  known('a wrong wall in a die of two rings', '14499-rings', [['not in range(width)', 'not in range(1, width)']], 'move✗ roll✓ copy✓ print✓; step 14; x is 1, column is 0; no line'),
  known('a map read into its diagonal', '23288-list', [['dx, dy =', 'board = [[row[-1] * (i == j) for j in range(m)] for i, row in enumerate(board)]\ndx, dy =']], 'move? roll? turn? score?; step 0; board[0][0] is 3, cell is 4; line 5'),
  known('a die that never leaves its cell', '23288-list', [['x, y = x + dx[d], y + dy[d]', 'pass']], 'move? roll? turn? score?; step 1; total is 4, total is 3; no line'),
  known('a side that is always wrong', '2116-values', [['side = max(', 'side = min(']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 1; total is 3, total is 6; line 11'),
  known('a wrong field', '14499-object', [['self.right, self.left, top, bottom', 'self.right, self.left, top, top']], 'move✓ roll✗ copy✓ print✓; step 5; cube.right is 0, east is 4; no line'),
  known('a wrong turn of the indexes', '14499-indexes', [['top, east = 7 - east, top', 'top, east = 7 - east, 7 - top']], 'move✓ roll✗ copy✓ print✓; step 1; east is 6, east is 1; line 12'),
  known('a copy to the wrong still face', '14499-indexes', [['faces[7 - top] = grid', 'faces[7 - east] = grid']], 'move✓ roll✓ copy✗ print✓; step 1; faces[6] is 6, west is 0; line 20'),
  known('a wrong list returned', '23288-list', [['[north, bottom, east, west, top, south]', '[north, bottom, east, west, south, top]']], 'move✓ roll✗ turn✓ score✓; step 2; dice[5] is 4, bottom is 5; line 13'),
  known('>= for >', '23288-list', [['dice[5] > board', 'dice[5] >= board']], 'move✓ roll✓ turn✗ score✓; step 2; d is 2, heading is 1; line 40'),
  known('turns inverted', '23288-list', [['(d + 1) % 4', '(d + 3) % 4'], ['(d - 1) % 4', '(d + 1) % 4']], 'move✓ roll✓ turn✗ score✓; turns-inverted; step 1; d is 3, heading is 1; line 40'),
  known('a wrong die at the start', '23288-list', [['[1, 2, 3, 4, 5, 6]', '[1, 3, 2, 4, 5, 6]']], 'move✓ roll✗ turn✓ score✓; step 0; dice[1] is 3, north is 2; line 31'),
  known('a wrong first heading', '23288-list', [['x = y = d = total = 0', 'x, y, d, total = 0, 0, 1, 0']], 'move✗ roll✓ turn✓ score✓; step 0; d is 1, heading is 0; line 32'),
  known('a wrong score and a wrong turn', '23288-list', [['] * region', '] + region'], ['dice[5] > board', 'dice[5] >= board']], 'move✓ roll✓ turn? score✗; step 1; total is 4, total is 3; line 38'),
  known('no score yet', '23288-list', [[SCORE, '']], 'move✓ roll✓ turn✓ score?; unfinished'),
  known('a crash in a step', '23288-list', [['d = (d + 2) % 4', 'd = d + 4']], 'move? roll? turn? score?; step 8; stopped'),
  known('an endless loop in a step', '23288-list', [['d = (d + 2) % 4', 'while True: pass']], 'move? roll? turn? score?; step 8; stopped'),
  known('a step too few', '23288-list', [['range(k)', 'range(k - 1)']], 'move✗ roll✓ turn✓ score✓; step 14; stopped'),
  known('a heading in letters', '23288-letters', [['"NWSEN"', '"NESWN"']], 'move✓ roll✓ turn✗ score✓; step 3; way is W, heading is E; line 29'),
  known('a list of scores', '23288-letters', [['return len(seen)', 'return len(seen) - 1']], 'move✓ roll✓ turn✓ score✗; step 1; sum(scores) is 2, total is 3; line 27'),
  known('a die of three faces', 'codetree-vector', [['(7 - front, up)', '(front, up)']], 'move✓ roll✗ turn✓ score✓; step 2; up is 2, top is 5; line 27'),
  known('a heading as a vector', 'codetree-vector', [['dr, dc = dc, -dr', 'dr, dc = -dc, dr']], 'move✓ roll✓ turn✗ score✓; step 1; dr, dc is (-1, 0), heading is (1, 0); line 29'),
  known('the top counted as a side', '2116-values', [['not in (bottom, top)', 'not in (bottom,)']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 5; side is 6, score is 4; no line'),
  known('or for and among the sides', '2116-values', [['face not in (bottom, top)', 'face != bottom or face != top']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 5; total is 6, total is 4; line 11'),
  known('a sum that is not reset', '2116-values', [['best = 0', 'best = total = 0'], ['    total = 0\n', '    pass\n']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 2; total is 45, total is 6; line 11'),
  known('the best tower left out', '2116-values', [['range(1, 7)', 'range(1, 6)']], 'opposite✓ tower✓ side✓ best✗; skips-bottom-6; step 1 of tower 6; untried'),
  known('the last tower for the best', '2116-values', [['range(1, 7)', 'range(6, 0, -1)'], ['max(best, total)', 'total']], 'opposite✓ tower✓ side✓ best✗; step 7; output'),
  known('one tower so far', '2116-values', [['range(1, 7)', '[1]']], 'opposite✓ tower✓ side✓ best?; unfinished'),
  known('six towers side by side', '2116-together', [['max({4, 5, 6}', 'max({3, 5, 6}']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 5; sums[4] is 3, total is 4; line 8'),
  known('top for bottom in the copy from a cell', '14499-list', [['dice[6] = board[x][y]', 'dice[1] = board[x][y]']], 'move✓ roll✓ copy✗ print✓; step 1; dice[1] is 6, top is 0; line 22'),
  known('the dx and dy tables swapped', '14499-list', [['dx = [0, 0, 0', 'dy = [0, 0, 0'], ['dy = [0, 1', 'dx = [0, 1']], 'move✗ roll✓ copy✓ print?; step 1; x is 2, row is 1; line 10'),
  known('a position that is never stored', '14499-list', [['x, y = nx, ny', 'pass']], 'move? roll? copy? print?'),
  known('a wrong way in a dictionary', '14499-object', [['"3": (-1, 0)', '"3": (1, 0)']], 'move✗ roll✓ copy✓ print?; step 4; cube.at[0] is 3, row is 1; line 31'),
  known('the dx and dy tables swapped in 23288', '23288-list', [['dx, dy =', 'dy, dx =']], 'move✗ roll✓ turn✓ score✓; step 1; x is 1, row is 0; line 36'),
  known('only moves so far', '23288-list', [[SCORE, ''], [TURN, ''], ['    dice = rolled(dice, d)\n', '']], 'move~ roll? turn? score?; unfinished'),
  known('places in a reordered net', '2116-reordered', [['under ^ 1]', 'under ^ 2 if under < 4 else under ^ 1]']], 'opposite✗ tower✓ side? best✓; step 1 of tower 1; under is 2, top is 3; line 6'),
  known('no turn and no score yet', '23288-list', [[SCORE, ''], [TURN, '']], 'move~ roll~ turn? score?; unfinished'),
  known('opposites that add up to 7', '2116-values', [['die[opposite[die.index(bottom)]]', '7 - bottom']], 'opposite✗ tower✓ side~ best✓; opposites-sum-7; step 1 of tower 1; top is 6, top is 2; line 9'),
  known('two entries of the pair table swapped', '2116-places', [['3: 1, 4: 2', '3: 2, 4: 1']], 'opposite? tower✓ side? best✓'),
  known('a tower that goes on from the wrong face', '2116-places', [['dice[level - 1][up]', 'dice[level - 1][PAIR[up]]']], 'opposite? tower? side? best?'),
  known('a mirrored die', '23288-list', [['[1, 2, 3, 4, 5, 6]', '[1, 5, 3, 4, 2, 6]']], 'move✓ roll✗ turn✓ score✓; mirrored-die; step 2; dice[5] is 2, bottom is 5; no line'),
  known('no wall test', '23288-list', [['d = (d + 2) % 4', 'pass']], 'move✗ roll✓ turn✓ score✓; step 8; y is 4, column is 2; line 36'),
  known('a quarter turn at a wall', '23288-list', [['d = (d + 2) % 4', 'd = (d + 1) % 4']], 'move✗ roll✓ turn✓ score✓; step 8; x is 1, row is 0; line 36'),
  known('a heading of 4', '23288-list', [['(d + 1) % 4', '(d + 1) % 5']], 'move✓ roll✓ turn✗ score✓; step 5; d is 4, heading is 0; line 40'),
  known('a right turn that is skipped after the last move', '23288-list', [['for _ in range(k)', 'for move in range(k)'], ['    if dice[5] >', '    if move == k - 1:\n        break\n    if dice[5] >'], ['] * region', '] + region']], 'move✓ roll✓ turn✓ score✗; step 1; total is 4, total is 3; line 38'),
  known('a wrong turn at the start of the next step', '23288-list', [[TURN, ''], ['for _ in range(k):\n', `for move in range(k):\n${TURN.replaceAll('if ', 'if move and ').replace('>', '>=')}`]], 'move✓ roll✓ turn✗ score✓; step 3; d is 2, heading is 1; line 35'),
  known('a wrong score, with the first move before the loop', '23288-list', [['for _ in range(k):', 'y, d, dice = 1, (1 + (3 == board[0][1]) * 3 + (3 < board[0][1]) * 2) % 4, rolled(dice, 0)\ntotal = board[0][1] * region(0, 1)\nfor _ in range(k - 1):'], ['y] * region', 'y] + region']], 'move✓ roll✓ turn✓ score✗; step 2; total is 9, total is 8; line 40'),
  known('a row of the map read backwards', '23288-list', [['dx, dy =', 'board[1].reverse()\ndx, dy =']], 'move? roll? turn? score?; step 0; board[1][0] is 8, cell is 6; line 5'),
  known('no answer printed yet', '23288-list', [['print(total)', '']], 'move✓ roll✓ turn✓ score✓; unfinished'),
  known('six named faces, and no turn yet', '23288-list', [[TURN, ''], ['dice = [1, 2, 3, 4, 5, 6]', 'a, b, c, e, f, g = range(1, 7)'], ['dice = rolled(dice, d)', 'a, b, c, e, f, g = rolled([a, b, c, e, f, g], d)']], 'move~ roll~ turn? score✓; unfinished'),
  known('no roll and no turn after a bounce', '23288-list', [['    if not (0', '    was = d\n    if not (0'], ['rolled(dice, d)', 'rolled(dice, d) if d == was else dice'], ['    if dice[5] >', '    if d != was:\n        pass\n    elif dice[5] >']], 'move✓ roll✗ turn? score✓; step 8; dice[0] is 1, top is 2; no line'),
  known('a map that is left as text', '14499-list', [['list(map(int, input().split())) for', 'input().split() for']], 'move✓ roll✓ copy✗ print✓; step 18; dice[6] is 0, bottom is 5; line 22'),
  known('an offset of 0', '14499-list', [['dy = [0, 1', 'dy = [0, 0']], 'move✗ roll? copy✓ print?; step 1; y is 1, column is 2; no line'),
  known('two commands that roll alike', '14499-list', [['elif command == 3:', 'elif command == 5:']], 'move✓ roll✗ copy✓ print✓'),
  known('a wrong pair, handed on by bottom = top', '2116-values', [['    top = first', '    bottom = first'], ['        bottom = top\n', ''], ['total += side', 'total += side\n        bottom = top'], ['[5, 3, 4, 1, 2, 0]', '[5, 3, 4, 2, 1, 0]']], 'opposite✗ tower✓ side✓ best✓; step 1 of tower 3; top is 5, top is 4; no line'),
  known('a bottom that is not handed on, and a side of 6', '2116-values', [['bottom = top', 'bottom = first'], ['total += side', 'total += 6']], 'opposite? tower? side? best?'),
  known('a wrong side, where the first is added after the loop', '2116-apart', [['rest += max({4, 5, 6}', 'rest += max({3, 5, 6}']], 'opposite✓ tower✓ side✗ best✓; step 3 of tower 2; rest is 8, total is 9; line 21'),
  known('a first side that is never added', '2116-apart', [['lowest + rest', 'rest']], 'opposite✓ tower✓ side✗ best✓; step 1 of tower 2; rest is 0, total is 6; no line'),
  known('no answer yet, with a helper that holds places', '2116-apart', [['rest = 0', 'rest = lowest'], ['lowest + rest', 'rest'], ['print(best)', '']], 'opposite✓ tower✓ side✓ best?; unfinished'),
  known('a right roll in a form that is not followed', '14499-offsets', [['board[x][y] = along[bottom]', 'board[x][y] = along[top]']], 'move? roll? copy? print?'),
  known('a die that never moves, in an input with no moves', '23288-list', [['x, y = x + dx[d], y + dy[d]', 'pass'], ['d = total = 0', 'd = 0; total = 1']], 'move? roll? turn? score?', '2 2 0\n1 2\n3 4'),
  known('a wrong roll of a net with its top apart', '14499-net', [['= net[1][2], net[1][1], net[1][0], top', '= net[1][2], net[1][1], net[1][1], top']], 'move✓ roll✗ copy✓ print✓; step 12; net[1][1] is 0, bottom is 8; no line'),
  known('a right place, used one too low', '2116-values', [['        bottom = top\n', '        bottom = top\n        low = die.index(bottom)\n        across = opposite[low]\n'], ['die[opposite[die.index(bottom)]]', 'die[across - 1]']], 'opposite✗ tower✓ side✓ best✓; step 1 of tower 1; top is 3, top is 2; line 11'),
  known('five of six towers side by side', '2116-together', [['range(6)', 'range(5)']], 'opposite✓ tower✓ side✓ best✗; skips-bottom-6; step 1 of tower 6; untried'),
  known('a cell left at 1, with six still faces under labels from 1', '14499-indexes', [['[0] * 7', '[0] * 6'], ['= faces[7 - top]', '= faces[6 - top]'], ['faces[7 - top] =', 'faces[6 - top] ='], ['faces[top]', 'faces[top - 1]'], ['grid[r][c] = 0', 'grid[r][c] = 1']], 'move✓ roll✓ copy✗ print✓; step 1; grid[1][2] is 1, cell is 0; line 21'),
  known('a label that is no face’s', '14499-indexes', [['= 1, 2, 3', '= 1, 2, 7']], 'move? roll? copy? print?'),
  known('= for += in a tower’s sum', '2116-values', [['total += side', 'total = side']], 'opposite✓ tower✓ side✗ best✓; step 2 of tower 1; total is 6, total is 12; no line'),
  known('>= for >, with a spare item 0', '23288-list', [['dice = [1, 2', 'dice = [0, 1, 2'], ['dice = rolled(dice, d)', 'dice = [dice[1], *rolled(dice[1:], d)]'], ['dice[5] >', 'dice[6] >='], ['dice[5] <', 'dice[6] <']], 'move✓ roll✓ turn✗ score✓; step 2; d is 2, heading is 1; line 40'),
  known('half a position that is never stored', '14499-list', [['dx = [', 'at = [x, y]\ndx = ['], ['x + dx[command], y + dy[command]', 'at[0] + dx[command], at[1] + dy[command]'], ['x, y = nx, ny', 'x, y, at[0] = nx, ny, nx']], 'move✗ roll✓ copy? print?; step 1; at[1] is 1, column is 2; no line'),
  known('three commands that roll alike', '14499-list', [['if command == 1', 'if command != 1']], 'move✓ roll✗ copy✓ print✓'),
  known('a crash in the fourth step of every run', '23288-list', [['for _ in range(k):', 'for move in range(k):'], ['    dice = rolled', '    assert move < 3\n    dice = rolled']], 'move? roll? turn? score?'),
  known('a first top that is chosen, and a wrong bottom worked out from it', '2116-values', [['    total = 0\n    for die in dice:', '    low = dice[0][opposite[dice[0].index(top)]]\n    total = max({4, 5, 6} - {top, low})\n    for die in dice[1:]:'], ['1, 2, 0]', '1, 2, 1]']], 'opposite✗ tower✓ side✓ best✓; step 2 of tower 2; top is 5, top is 6; line 10'),
];

const MARKS = { right: '✓', wrong: '✗', partly: '~', unseen: '?' };

export function summary({ rules, firstWrong, mistakes, isUnfinished }: Located): string {
  const parts = [rules.map(({ rule, state }) => rule + MARKS[state]).join(' '), ...mistakes];
  if (isUnfinished) parts.push('unfinished');
  if (firstWrong) parts.push(`step ${firstWrong.step}${firstWrong.tower ? ` of tower ${firstWrong.tower}` : ''}`);
  if (firstWrong && firstWrong.kind !== 'value') parts.push(firstWrong.kind);
  if (firstWrong?.kind === 'value') {
    const { variable, found, observed, expected, line } = firstWrong;
    parts.push(`${variable} is ${found}, ${observed} is ${expected}`, line ? `line ${line}` : 'no line');
  }
  return parts.join('; ');
}

export function sourceOf({ program, edits }: Pick<KnownCase, 'program' | 'edits'>): string {
  const edit = (source: string, [from, to]: [string, string]) => {
    if (!source.includes(from)) throw new Error(`${program} has no ${from}`);
    return source.replace(from, to);
  };
  return edits.reduce(edit, readFileSync(`${OWN_PROGRAMS}/${program}.py`, 'utf8').replaceAll('\r', ''));
}

export async function locateKnown(known: Omit<KnownCase, 'name' | 'said'>, runner: Runner): Promise<Located> {
  const input = known.input ?? INPUTS[known.program.split('-')[0] ?? ''] ?? '';
  const program = await runner.program('a.py', sourceOf(known));
  const run = (own: string) => tracedRun(program, own, new AbortController().signal);
  const probed = [];
  for (const probe of withRun(input, (own) => probes(own.summary().problem)) ?? []) probed.push(await run(probe.input));
  return locate(await run(input), probed);
}
