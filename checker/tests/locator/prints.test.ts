// Debug prints in one pasted output.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomInput, withRun } from '../../../common/engine';
import { answerAmong, locateInOutput } from '../../../common/judge';

/** Names in braces are observations. `row1` counts from 1, and `way` is the heading as a word. */
const SCORING = [
  'score: {total}\n{heading} {row1},{column1}\n0 {top} {north} {east} {west} {south} {bottom}',
  '({column}, {row}) {way} [{bottom}, {top}, {east}, {west}, {north}, {south}] +{score}',
  '--- {step} ---\n위치={row}-{column} 방향={way}\n0 {north} 0\n{west} {top} {east}\n0 {south} 0\n0 {bottom} 0',
  '{row} {column} {heading} {top} {south} {east} {total}',
];
const FORMATS = {
  14499: ['debug {row} {column} [{top}, {north}, {east}, {west}, {south}, {bottom}]'],
  23288: SCORING,
  codetree: SCORING,
  2116: ['die {step}: {bottom}/{top} side={score} sum={total}'],
};
const PROBLEMS = Object.keys(FORMATS);

function filled(format, run, step, tower) {
  const seen = run.observe(step).filter((own) => own.tower === tower);
  const own = Object.fromEntries(seen.map(({ name, value }) => [name, value ?? 0]));
  const values = { ...own, step, row1: own.row + 1, column1: own.column + 1, way: '북동남서'[own.heading] };
  return `${format.replace(/{(\w+)}/g, (_, name) => values[name])}\n`;
}

const stepsOf = (run) => Array.from({ length: run.summary().steps }, (_, index) => index + 1);

/** What a program prints that plays `run`, and prints its state after each step or, with a `lag` of 1, before. */
function outputOf(run, format, lag = 0) {
  const { problem } = run.summary();
  if (problem === '14499') {
    const moves = stepsOf(run).filter((step) => run.step(step).event.exchange);
    return moves.map((step) => filled(`{top}\n${format}`, run, step)).join('');
  }
  const towers = problem === '2116' ? [1, 2, 3, 4, 5, 6] : [undefined];
  return (
    towers.flatMap((tower) => stepsOf(run).map((step) => filled(format, run, step - lag, tower))).join('') +
    run.answer()
  );
}

function example(problem, seed, steps = problem === '2116' ? 8 : 30, side = 4) {
  const size = problem === '2116' ? { rows: 0, columns: 0, steps } : { rows: side, columns: side + 1, steps };
  return randomInput({ problem, size, seed });
}

const printed = (input, format, mistake, lag) =>
  withRun(input, (run) => outputOf(mistake ? run.mistaken(mistake) : run, format, lag));

test.each(PROBLEMS)('right prints of %s agree, and leave the answer', (problem) => {
  for (const [input, format] of [0, 1, 2].flatMap((seed) =>
    FORMATS[problem].map((own) => [example(problem, seed), own]),
  )) {
    const found = locateInOutput(input, printed(input, format));
    expect(found, format).toMatchObject({ prints: 'agree', isAnswerRight: true });
    expect(found.matches.length).toBeGreaterThanOrEqual(2);
  }
});

test.each([
  ['14499', 'cell-not-cleared'],
  ['14499', 'no-copy-to-cell'],
  ['23288', 'turns-inverted'],
  ['23288', 'west-rolls-east'],
  ['23288', 'rolls-before-bounce'],
  ['codetree', 'bounce-forgotten'],
  ['codetree', 'compares-score'],
])('in %s, %s is found at the first step that prints differently', (problem, id) => {
  const isTelling = (input) => withRun(input, (run) => run.mistaken(id).answer() !== run.answer());
  const input = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => example(problem, seed)).find(isTelling);
  for (const format of FORMATS[problem]) {
    const first = withRun(input, (run) =>
      stepsOf(run).find((step) => filled(format, run, step) !== filled(format, run.mistaken(id), step)),
    );
    const { firstWrong, ruledOut } = locateInOutput(input, printed(input, format, id));
    expect(firstWrong?.step, format).toBe(first);
    expect(ruledOut).not.toContain(id);
  }
});

test('a wrong value is named by its place and line', () => {
  const input = '3 4 6\n4 1 1 3\n6 5 1 8\n2 7 2 2';
  const { firstWrong, matches } = locateInOutput(input, printed(input, SCORING[0], 'region-start-twice'));
  expect(firstWrong).toMatchObject({
    step: 1,
    observed: 'total',
    variable: '#1',
    found: '4',
    expected: '3',
    outputLine: 1,
  });
  expect(matches).toContainEqual({ role: 'position', isIndex: false, variables: ['#3', '#4'] });
});

test('a tower is named with its step', () => {
  const input = '5\n1 2 3 4 6 5\n2 4 6 1 3 5\n5 1 2 3 4 6\n3 6 1 2 5 4\n1 5 2 6 3 4';
  const { firstWrong } = locateInOutput(input, printed(input, FORMATS[2116][0], 'side-never-4'));
  expect(firstWrong).toMatchObject({ step: 3, found: '5', expected: '4' });
  const seen = withRun(input, (run) => run.observe(3));
  expect(seen).toContainEqual({ name: 'score', tower: firstWrong.tower, value: 4 });
});

test('prints may come before their step', () => {
  const input = example('23288', 2);
  expect(locateInOutput(input, printed(input, SCORING[0], undefined, 1)).prints).toBe('agree');
  const first = withRun(input, (run) => stepsOf(run).find((step) => run.step(step).event.turn !== 'straight'));
  expect(locateInOutput(input, printed(input, SCORING[0], 'turns-inverted', 1)).firstWrong.step).toBe(first);
});

describe('right prints are not accused', () => {
  test('of the cell ahead, before the wall test', () => {
    const input = example('14499', 1, 30, 3);
    const ahead = (run, step) => {
      const { from, command } = run.step(step).event;
      const [down, right] = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] }[command.direction];
      return `next ${from.row + down} ${from.column + right}\n`;
    };
    const prints = withRun(input, (run) =>
      stepsOf(run)
        .map((step) => ahead(run, step))
        .join(''),
    );
    for (const answer of [withRun(input, (run) => run.answer()), '7']) {
      expect(locateInOutput(input, prints + answer).prints).toBe('unmatched');
    }
  });

  test('of the statement’s A, B and C', () => {
    const found = locateInOutput('5 3 2\n4 1 4\n3 4 3\n3 2 1\n1 3 3\n1 2 3', 'A=3 B=1 C=1\nA=5 B=4 C=1\n5');
    expect(found).toMatchObject({ isAnswerRight: true, firstWrong: undefined });
  });

  test('on any small input', () => {
    const cases = [
      fc.constantFrom(...PROBLEMS),
      fc.nat(),
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 2, max: 4 }),
    ];
    const holds = (problem, seed, steps, side) => {
      const input = example(problem, seed, steps, side);
      const format = FORMATS[problem][seed % FORMATS[problem].length];
      expect(locateInOutput(input, printed(input, format)).firstWrong).toBeUndefined();
    };
    fc.assert(fc.property(...cases, holds), { seed: 2116, numRuns: 60 });
  });
});

describe('wrong prints are not approved', () => {
  test('of a die that stays all 0', () => {
    const input = example('14499', 0);
    const output = printed(input, 'debug {row} {column} [0, 0, 0, 0, 0, 0]').replace(/^\d+$/gm, '0');
    expect(locateInOutput(input, output).prints).not.toBe('agree');
  });

  test('of a total that is too far out to be known as one', () => {
    const input = example('23288', 2);
    expect(locateInOutput(input, printed(input, SCORING[0], 'region-start-twice', 1)).prints).not.toBe('agree');
  });

  test('of one step too few', () => {
    const output = printed(example('23288', 0, 29), SCORING[3]);
    expect(locateInOutput(example('23288', 0, 30), output).prints).toBe('unmatched');
  });
});

test('a bottom face is called the bottom, though it often equals the cell', () => {
  const input = example('14499', 0);
  const { matches } = locateInOutput(input, printed(input, 'at {row} {column} under {bottom}'));
  expect(matches).toContainEqual({ role: 'bottom', isIndex: false, variables: ['#3'] });
});

test('only prints are taken out of an answer', () => {
  const [copying, scoring] = ['1 3 0 0 4\n0 0 0\n1 1 2 2', '2 3 4\n1 1 2\n3 1 2'];
  for (const [input, output, answer] of [
    [scoring, '\n 12\n', '\n 12\n'],
    [scoring, 'answer: 12', 'answer: 12'],
    [scoring, 'at 1 2\n', ''],
    [scoring, '3\n7\n12\ndone', '12\n'],
    [copying, '0 0 0 0', '0 0 0 0'],
    [copying, '0\n0\n0\n0\n0\n0\n0\n0', '0\n0\n0\n0\n0\n0\n0\n0'],
    [copying, 'go 1\r\n0\r\ngo 1\r\n5\r\n', '0\n5\n'],
  ]) {
    expect(answerAmong(input, output)).toBe(answer);
  }
  expect(locateInOutput(scoring, '12').prints).toBe('none');
  expect(locateInOutput(scoring, 'hello\nworld\n12').prints).toBe('unmatched');
});

test('any text is taken', () => {
  const text = fc.stringMatching(/^((-?[0-9]{1,2}|[0-9]{19}|E|동|[ ,:[\]]){1,6}\n){0,40}$/, { size: 'medium' });
  const holds = (problem, seed, output) => {
    expect(locateInOutput(example(problem, seed, 1 + (seed % 6), 2), output).firstWrong?.step ?? 0).toBeLessThanOrEqual(
      6,
    );
  };
  fc.assert(fc.property(fc.constantFrom(...PROBLEMS), fc.nat(), text, holds), { seed: 2116, numRuns: 200 });
});
