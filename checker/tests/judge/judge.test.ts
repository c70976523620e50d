import { describe, expect, test } from 'vitest';
import { type Problem, problemFacts, testSet } from '../../../common/engine';
import { findingOfRuns, findingOfOutput as pasted } from '../../../common/judge';
import { faultyLineOf } from '../../../common/judge/finding';
import { languageOfFile } from '../../../common/source-language';
import { verdict as korean } from '../../../common/words/ko/verdict';
import { judge } from '../../judge/judge';
import { factsOf } from '../../judge/source-facts';
import {
  answerOf,
  ending,
  judged,
  mistakenOn,
  never,
  printing,
  problemOf,
  programOf,
  ruleStates,
  said,
  stepsOf,
} from './scripted';

const PROBLEMS: Problem[] = ['14499', '23288', 'codetree', '2116'];
/** These print all zeros and 6N, as any number of faults do. */
const SILENT_MISTAKES = ['slides', 'opposites-sum-7'];

describe('outputs alone', () => {
  test.each(PROBLEMS)('each known mistake of %s is named, unless its output says nothing', async (problem) => {
    const { mistakes } = problemFacts(problem);
    // Codetree's are those of 23288.
    for (const id of problem === 'codetree' ? ['mirrored-die'] : mistakes) {
      const finding = await judged(problem, (input) => mistakenOn(input, id));
      expect(finding).toMatchObject({ verdict: 'wrong', mistakes: SILENT_MISTAKES.includes(id) ? [] : [id] });
      expect(finding.case.output).toBe(mistakenOn(finding.case.input, id).output);
      expect(finding.case.input.length).toBeLessThan(120);
      if (finding.mistakes.length > 0) expect(said(finding)).toContain('it prints what this common mistake would');
    }
  });

  test.each(['finished', 'crashed', 'interrupted'])('a second fault (%s) brings no name and no denial', async (how) => {
    const last = testSet('23288').at(-1).input;
    const finding = await judged('23288', (input) =>
      input === last ? ending(how, '1') : mistakenOn(input, 'mirrored-die'),
    );
    expect(finding.mistakes).toEqual([]);
    expect(said(finding)).not.toContain('mistake');
  });

  test('they tick no rule, and a step from shorter inputs is not called the first wrong one', async () => {
    const finding = await judged('23288', (input) => mistakenOn(input, 'turns-inverted'));
    expect(ruleStates(finding)).toBe('unseen unseen unseen unseen');
    expect(said(finding)).toMatch(/already wrong after \d steps.*only Python, Java and C\+\+ files are traced/);
  });

  test('a pasted output of all zeros or 6N names no mistake, and a right one proves one input', () => {
    const zeros = pasted('1 5 0 0 4\n0 7 0 0 0\n1 1 1 1\n', '0\n0\n0\n0');
    expect([zeros.verdict, zeros.mistakes]).toEqual(['wrong', []]);
    const { input, output } = testSet('2116').find(({ name }) => name.endsWith('opposites-sum-7'));
    expect(pasted(input, String(6 * stepsOf(input))).mistakes).toEqual([]);
    expect(said(pasted(input, output))).toContain('proves this one input');
  });
});

describe('debug prints', () => {
  const printsFor = (input: string) => 'this die is placed on the tower\n'.repeat(6 * stepsOf(input));
  const chatty = (input: string, answer: string) => {
    const output = printsFor(input) + answer;
    return output.length > 1 << 20 ? ending('flooded', output.slice(0, 1 << 20)) : printing(output);
  };

  test('a right program with a print for each die is told only to take them out', async () => {
    const finding = await judged('2116', (input) => chatty(input, answerOf(input)));
    expect(finding).toMatchObject({ verdict: 'wrong', firstWrong: undefined, tally: { notRun: 0, buried: 4 } });
    expect(said(finding)).toMatch(/Only the other lines.*too many prints/);
    expect(said(finding)).not.toMatch(/loop/);
  });

  test('do not hide a known mistake', async () => {
    const finding = await judged('2116', (input) => chatty(input, mistakenOn(input, 'side-never-4').output));
    expect(finding.mistakes).toEqual(['side-never-4']);
  });

  test.each([
    ['2 3 4\n1 1 2\n3 1 2', '12\n\nProcess finished with exit code 0\n'],
    ['2 3 4\n1 1 2\n3 1 2', 'C:\\python.exe C:\\main.py\r\n2 3 4\r\n1 1 2\r\n3 1 2\r\n12\r\n'],
    ['2 3 4\n1 1 2\n3 1 2', '3\n7\n12\ndone'],
    ['3 1 0 0 2\n0\n5\n7\n4 4', '3 1 0 0 2\n0\n5\n7\n4 4\n0\n0\n종료 코드 0(으)로 완료된 프로세스'],
    ['1 3 0 0 2\n0 5 7\n1 1', '  9\n0 1 5\n  9\n0\n  9\n0\n'],
  ])('a right answer to %j among %j is not called wrong', (input, output) => {
    expect(said(pasted(input, output))).toMatch(/^Right answer, among other lines/);
  });

  test('are not taken for the answer where none was printed', async () => {
    const finding = await judged('23288', () => printing('at 1 2\n'));
    expect(said(finding)).toContain('No printed line is an answer');
    expect(said(finding)).not.toContain('at 1 2');
  });
});

describe('the form of an output', () => {
  test.each(['', ' '])('lines joined by %j lack their line ends, which is the rule of printing', async (between) => {
    const finding = await judged('14499', (input) => printing(answerOf(input).replaceAll('\n', between)));
    expect(said(finding)).toContain('The numbers are right, but the line ends are missing');
    expect([ruleStates(finding), finding.firstWrong]).toEqual(['right right right wrong', undefined]);
  });

  test('missing line ends do not hide a wrong number', async () => {
    const joined = (input: string) => mistakenOn(input, 'cell-not-cleared').output.replaceAll('\n', '');
    const finding = await judged('14499', (input) => printing(joined(input)));
    expect(finding.mistakes).toEqual(['cell-not-cleared']);
    expect(said(finding)).toMatch(/line ends are missing.*Also, number \d/);
  });

  test.each([
    ['\n4', 'Your output begins with a blank line.'],
    [' 4', 'Line 1 of your output begins with a space.'],
    ['', 'The program printed nothing.'],
    ['5', 'Line 1 of your output is `5`, but should be `4`.'],
  ])('the difference in %j is named', (output, sentence) => {
    expect(said(pasted('2 2 1\n1 1\n1 1', output))).toContain(sentence);
  });
});

describe('a program that is not yet a solution', () => {
  test('one that only reads its input is unfinished, not wrong at a step', async () => {
    const finding = await judged('23288', () => ({ ...printing(''), readInput: true }));
    expect(finding).toMatchObject({ verdict: 'wrong', isUnfinished: true, firstWrong: undefined, mistakes: [] });
    expect(said(finding)).toMatch(/^Work in progress.*Next is “Move”/);
  });

  test('an input held in a string is named with its line', async () => {
    const source = '"""\n2\n1 2 3 4 5 6\n"""\ntext = """1\n1 2 3 4 5 6"""';
    const finding = await judged('2116', () => ({ ...printing('6'), readInput: false }), source);
    expect(said(finding)).toContain('Line 5 holds an input in a string');
    expect(finding.firstWrong).toBeUndefined();
    expect(factsOf('\nstatic String text = "4 2 0 0 8\\r\\n" +\n  "0 2\\r\\n";').heldInputLine).toBe(2);
  });

  test.each([
    ['23288', '14499', true],
    ['23288', 'codetree', true],
    ['2116', '23288', false],
  ])('one for %s is recognised under %s', async (own, asked, isSolved) => {
    const finding = await judged(asked, (input) =>
      problemOf(input) === own ? printing(isSolved ? answerOf(input) : '1') : ending('crashed'),
    );
    expect(finding).toMatchObject({ otherProblem: { problem: own, isSolved }, firstWrong: undefined });
  });

  test('a syntax error is no runtime error', async () => {
    const error = { name: 'SyntaxError', message: 'expected :', line: 2 };
    const finding = await judged('2116', () => ({ ...ending('unrunnable'), error }));
    expect(said(finding, korean)).toMatch(/^✕ 컴파일 에러 2번째 줄/);
  });

  test('a crash at once, or after the right answer, has no wrong step', async () => {
    const early = await judged('23288', () => ({ ...ending('crashed'), readInput: false }));
    const late = await judged('23288', (input) => ending('crashed', answerOf(input)));
    expect([early.firstWrong, late.firstWrong]).toEqual([undefined, undefined]);
    expect(said(late)).toContain('printed the right answer, but then ended with an error');
  });
});

test.each(['running', 'shrinking', 'locating'])('a verdict survives Stop while %s', async (phase) => {
  const stopper = new AbortController();
  const onProgress = (now) => now.phase === phase && (now.ran ?? 9) > 8 && stopper.abort();
  const program = programOf((input) => mistakenOn(input, 'face-cleared'));
  const finding = await judge(program, '14499', { stop: stopper.signal, onProgress });
  expect(finding).toMatchObject({ verdict: 'wrong', mistakes: phase === 'running' ? [] : ['face-cleared'] });
  expect(said(finding).includes('not run')).toBe(phase === 'running');
});

test('a pass ticks every rule and says what it covers, but not of one input or with cases left out', async () => {
  const right = (input: string) => printing(answerOf(input));
  const whole = await judged('2116', right);
  expect([ruleStates(whole), said(whole)]).toEqual(['right right right right', expect.stringContaining('That covers')]);

  const one = await judge(programOf(right), '2116', { stop: never }, testSet('2116')[0].input);
  expect([one.verdict, ruleStates(one)]).toEqual(['passed', 'unseen unseen unseen unseen']);

  const limited = await judged('2116', (input) => (input.length > 10_000 ? ending('beyondHost') : right(input)));
  expect(said(limited)).toMatch(/^Passed the \d+ that could run.*4 not run The browser could not run 4/);
});

test('an overflow of the stack on a tiny case is the program’s crash', async () => {
  const finding = await judged('23288', () => ({ ...ending('beyondHost'), error: { name: 'stack', message: '' } }));
  expect(said(finding)).toMatch(/^✕ Runtime error.*the recursion never ends/);
});

test('a fault that only a tiny case shows is no pass, nor is a check that was stopped among them', async () => {
  const known = testSet('2116').map(({ input }) => input);
  const finding = await judged('2116', (input) => printing(known.includes(input) ? answerOf(input) : '1'));
  expect(finding).toMatchObject({ verdict: 'wrong', tally: { all: known.length + 1, passed: known.length } });

  const stopper = new AbortController();
  const program = {
    ...programOf((input) => printing(answerOf(input))),
    strayIndexes: async () => Promise.reject(stopper.abort()),
  };
  expect((await judge(program, '2116', { stop: stopper.signal })).verdict).toBeUndefined();
});

test('runs that were made elsewhere give the same kind of finding', async () => {
  const run = (input: string) => mistakenOn(input, 'turns-inverted');
  const tests = testSet('23288').map(({ input }) => run(input));
  const { input } = testSet('23288').find(({ name }) => name.endsWith('turns-inverted'));
  const failing = { input, execution: run(input) };
  const finding = await findingOfRuns({
    problem: '23288',
    source: {},
    tests,
    failing,
    probes: [],
    untraced: 'unparsed',
  });
  expect(finding).toMatchObject({
    verdict: 'wrong',
    mistakes: ['turns-inverted'],
    case: { input },
    noLine: 'unparsed',
  });

  const endless = { input, execution: ending('interrupted') };
  expect((await findingOfRuns({ problem: '23288', source: {}, tests: [], failing: endless, probes: [] })).verdict).toBe(
    'timeout',
  );
});

test.each([
  [{ missingReturnLine: 7 }, 'The function on line 7 ends without returning'],
  [{ badIndex: { line: 7, array: 'dice', index: 6, size: 6, isWrite: true } }, 'Line 7 writes `dice[6]`'],
])('%j is the faulty line, and no excuse is made for the lack of one', async (examination, sentence) => {
  const program = { ...programOf(() => printing('1')), examine: async () => ({ ...examination, untraced: 'differs' }) };
  const finding = await judge(program, '2116', { stop: never });
  expect([faultyLineOf(finding), finding.noLine]).toEqual([7, undefined]);
  expect(said(finding)).toContain(sentence);
});

test('files are told by their extensions', () => {
  expect(['a.CXX', 'b.c', '풀이.py', 'in.txt'].map(languageOfFile)).toEqual(['cpp', 'c', 'python', undefined]);
});
