// The self-checking file, with a real javac, and its result on the way back.
import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Finding } from '../../../common/judge/finding';
import { Workspace } from '../../command/workspace';
import { fixInConsole } from '../../java/self-check/changes';
import { type CheckFile, type CheckRequest, makeCheckFile } from '../../java/self-check/file';
import { findingOfResult, readResult, steppingOfResult } from '../../java/self-check/result';
import { type Project, runInIde } from './ide';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const RIGHT = read('programs/Scoring.java');
const lineOf = (text: string) => RIGHT.split('\n').findIndex((line) => line.includes(text)) + 1;

async function checked(source: string, request: Partial<CheckRequest> = {}, project: Project = {}) {
  const { problem = '23288' } = request;
  const { name, text } = (await makeCheckFile({ source, problem, language: 'en', ...request })) as CheckFile;
  const printed = await runInIde(name, text, project);
  return { text, printed, finding: await findingOfResult(printed, problem, source) };
}

test('the Java that we ship is Java 8 without a warning', async () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const files = ['checker/java', 'checker/command/languages/java'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const options = ['--release', '8', '-Xlint:all,-options', '-Werror', '-d', workspace.folder];
  const { stderr, exitCode } = await execa('javac', [...options, ...files.filter((name) => name.endsWith('.java'))]);
  expect([stderr, exitCode]).toEqual(['', 0]);
});

test('a right program passes beside its original and a class `Number`, in a module', async () => {
  const files = {
    'boj/gold/Main.java': RIGHT,
    'boj/gold/Number.java': 'package boj.gold; class Number {}',
    'module-info.java': 'module study {}',
  };
  const { printed, finding } = await checked(RIGHT, {}, { files, javacOptions: [] });
  expect(printed).toContain('PASSED');
  expect(finding).toMatchObject({ verdict: 'passed', tally: { notRun: 0 }, fileLines: [lineOf('setIn')] });
  const { recording } = steppingOfResult(printed, RIGHT, finding as Finding) ?? {};
  expect(recording?.stop(recording.lastStopOf(2) ?? 0).step).toBe(2);
});

describe('a wrong program, in a CP949 project', () => {
  const source = RIGHT.replace('bottom = south; south = old', 'bottom = south; south = top');
  let run: Awaited<ReturnType<typeof checked>>;
  beforeAll(async () => {
    run = await checked(source.replaceAll('\n', '\r\n'), { language: 'ko' }, { encoding: 'EUC-KR' });
  }, 120_000);

  test('is told its smallest failing input in Korean, from a file in ASCII', () => {
    expect(run.text).toMatch(/^\p{ASCII}+$/u);
    expect(run.printed).toMatch(/다릅니다.*\[입력\]\s+\d \d \d+\s.*\[정답\]\s+\d+\s+\[내 출력\]\s+\d+/s);
  });

  test('gets the variable and the line on the page', () => {
    const firstWrong = { kind: 'value', rule: 'roll', variable: 'die.south', line: lineOf('case SOUTH') };
    expect(run.finding).toMatchObject({ verdict: 'wrong', firstWrong });
  });

  test('can be stepped through, from the line that went wrong and why it ran', () => {
    const { recording } = steppingOfResult(run.printed, source, run.finding as Finding) ?? {};
    expect(recording?.stop(recording.opening ?? 0).line).toBe(lineOf('case SOUTH'));
    expect(recording?.causes()[0]).toMatchObject({ line: lineOf('switch'), values: 'SOUTH' });
  });

  test('sends a result that fits a console and holds no code', () => {
    expect(run.printed.length).toBeLessThan(40_000);
    expect(JSON.stringify(readResult(run.printed))).not.toMatch(/nextInt|DX\[d\]/);
  });

  test('is not taken for other code or another problem', async () => {
    expect(await findingOfResult(run.printed, '23288', `${source}\n\n`)).toEqual(run.finding);
    expect(await findingOfResult(run.printed, '23288', `\n${source}`)).toEqual({ fault: 'otherCode' });
    expect(await findingOfResult(run.printed, '23288', RIGHT)).toEqual({ fault: 'otherCode' });
    expect(await findingOfResult(run.printed, '14499', source)).toMatchObject({ fault: 'otherProblem' });
  });
});

test('an endless loop in a Korean package is that case’s verdict, in English where Korean cannot be shown', async () => {
  const source = read('../command/programs/Rolling.java').replace('>= m) continue;', '>= m) while (true);');
  const { text, printed, finding } = await checked(
    source,
    { problem: '14499', language: 'ko' },
    { encoding: 'US-ASCII' },
  );
  expect(text).toMatch(/^\s*package \S*\\u/m);
  expect(printed).toContain('DID NOT FINISH');
  expect(finding).toMatchObject({ verdict: 'timeout', firstWrong: { kind: 'stopped' } });
});

test('a file without tracing still gives a crash its case, line and fix, in English under Gradle', async () => {
  const source = RIGHT.replace('y + DY[d] >= m', 'y + DY[d] > m');
  const { printed, finding } = await checked(
    source,
    { withoutTracing: true, language: 'ko' },
    { outputEncoding: 'EUC-KR' },
  );
  const line = lineOf('점수 +=');
  expect(printed).toMatch(new RegExp(`Line ${line}\\s+ArrayIndexOutOfBounds`));
  expect(finding).toMatchObject({ verdict: 'error', case: { error: { line } } });
  expect(fixInConsole(printed, source)).toMatchObject({ lines: [lineOf('y + DY[d] >= m')], source: RIGHT });
  expect(fixInConsole(printed, source.replace('DX[d]', 'DY[d]'))).toBeUndefined();
});

test('a program that the file would harm or cannot start is refused', async () => {
  const make = (source: string) => makeCheckFile({ source, problem: '2116', language: 'en' });
  expect(await make('class Main {}')).toEqual({ refusal: 'noMain' });
  expect(await make(RIGHT.replaceAll('Main', 'DiceCheck'))).toEqual({ refusal: 'sameName' });
  expect(await make(((await make(RIGHT)) as CheckFile).text)).toEqual({ refusal: 'generated' });
});

describe('result 1, frozen', () => {
  const FROZEN = read('result-1.txt');
  const whole = readResult(FROZEN);

  test('reads as it was written', () => {
    expect(whole).toMatchObject({
      label: { problem: '2116' },
      failing: { execution: { ending: 'crashed', output: '', error: { name: 'exit 3' } } },
    });
  });

  test('survives wrapping, the lines around it, and an earlier result', () => {
    const wrapped = FROZEN.replace(/.{37}/g, '$&  \r\n');
    expect(readResult(`dice-result:1:4:0:AAAA:dice-end\njava.exe -cp bin\n${wrapped}\nexit code 0`)).toEqual(whole);
  });

  test.each([
    ['cut', FROZEN.slice(100)],
    ['cut', FROZEN.slice(0, 300)],
    ['cut', FROZEN.slice(0, 300) + FROZEN.slice(310)],
    ['cut', FROZEN.slice(0, 300) + ' and more'.repeat(999)],
    ['damaged', `${FROZEN.slice(0, 300)}0000${FROZEN.slice(304)}`],
    ['otherVersion', FROZEN.replace('result:1', 'result:2')],
    ['none', 'DIFFERENT'],
  ])('says when it is %s', (fault, text) => {
    expect(readResult(text)).toEqual({ fault });
  });
});
