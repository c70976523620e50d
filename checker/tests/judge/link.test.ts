import { expect, test } from 'vitest';
import { readFinding, writeFinding } from '../../../common/links/finding';
import { ending, judged, mistakenOn, said } from './scripted';

const INPUT = '2 2 4\n1 2\n6 2\n';
/** Links that are already out there hold this. */
const VERSION_1 = `1.{"problem":"23288","basis":"testSet","verdict":"wrong",
"tally":{"all":28,"passed":6,"notRun":4,"beyondHost":0,"buried":0},
"case":{"expected":"18","output":"15\\n","stderr":"","ending":"finished","readInput":true,"isAnswerRight":false,
"hasPrints":false,"hasNoLineEnds":false,"difference":{"line":1,"step":4,"expected":"18","found":"15"},"number":6,"isShrunk":true},
"rules":[{"rule":"move","state":"right"},{"rule":"roll","state":"right"},{"rule":"turn","state":"wrong"},{"rule":"score","state":"unseen"}],
"isUnfinished":false,"firstWrong":{"kind":"value","step":3,"rule":"turn","variable":"d","observed":"heading","found":"3",
"expected":"2","headings":{"found":"north","expected":"west"},"line":26,"isIndex":false,"isUnchanged":false},
"matches":[{"role":"heading","isIndex":false,"variables":["d"]}],
"states":[{"step":3,"row":1,"column":0,"faces":{"top":1,"bottom":6},"heading":"north","total":14}],
"mistakes":[],"mistakesFrom":"outputs","fileLines":[]}`;

test('a finding of version 1 still opens', () => {
  const finding = readFinding(VERSION_1, INPUT);
  expect(finding.case.input).toBe(INPUT);
  expect(said(finding)).toContain('`d` as the heading, it is 3 (north) after step 3, but should be 2 (west). Line 26');
});

test.each([
  ['a later version', VERSION_1.replace('1.', '2.'), INPUT],
  ['cut', VERSION_1.slice(0, -9), INPUT],
  ['of an unknown rule', VERSION_1.replace('"turn"', '"jump"'), INPUT],
  ['without its variable', VERSION_1.replace('"variable":"d",', ''), INPUT],
  ['of another problem', VERSION_1, '1\n1 2 3 4 5 6\n'],
])('one that is %s is refused', (_name, written, input) => {
  expect(readFinding(written, input)).toBeUndefined();
});

test('a link gives the same finding back, without a crash’s quotes of the program', async () => {
  const wrong = await judged('14499', (input) => mistakenOn(input, 'cell-not-cleared'));
  expect(readFinding(writeFinding(wrong, wrong.case), wrong.case.input)).toEqual(wrong);

  const crashed = await judged('2116', () => ({ ...ending('crashed'), stderr: 'const secret = dice[n].top;' }));
  expect(writeFinding(crashed, crashed.case)).not.toContain('secret');
});
