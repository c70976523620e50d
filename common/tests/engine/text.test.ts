import { expect, test } from 'vitest';
import { withRun } from '../../engine';

const DIE = '1\n1 2 3 4 5 6\n';

test.each(['é', '가', '🎲', '\ud83c'])('text that is wider in UTF-8 than in UTF-16 arrives whole: %j', (wide) => {
  // Each length moves the end of the first buffer to another place in the text.
  for (let length = 0; length < 24; length++) {
    const title = `Title ${wide.repeat(length)}\n`;
    const cases = withRun(`${title}${DIE}${title}${DIE}`, (run) => run.summary().reading.cases.length);
    expect(cases).toBe(2);
  }
});
