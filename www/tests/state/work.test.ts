// Nothing that was typed is lost.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROBLEMS } from '../../src/problems';
import { COPYING, link, openTab, ROLLS, reachableTexts, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

const setCell = (tab, value) => tab.editor.apply(tab.screen.problem.value.editing.set({ row: 0, column: 1 }, value));

test('in two tabs, whatever was typed is on screen or can be brought back', async () => {
  const bodies = [ROLLS, WALK, TOWER, '2 2 1\n1 1\n1', 'half typed'];
  const pick = (list, number) => list[number % list.length];
  const actions = {
    type(tab, number, serial) {
      const text = `Note ${'abcdefghij'[serial % 10].repeat(3 + serial)}\n${pick(bodies, number)}`;
      tab.inputs.type(text);
      tab.typed.push(text);
    },
    code(tab, _number, serial) {
      tab.inputs.codeOf(tab.screen.problem.value).type(`print(${serial})`);
      tab.programs.set(tab.screen.problem.value, `print(${serial})`);
    },
    clear: (tab) => tab.inputs.type(''),
    example: (tab, number) =>
      tab.inputs.replace({ text: pick(Object.values(tab.screen.problem.value.examples), number) }),
    file: (tab, number) => tab.files.open(pick(bodies, number), 'case.txt'),
    link: (tab, number) => tab.navigation.open(link(pick(bodies, number), '&step=2')),
    cutLink: (tab) => tab.navigation.open('#s=1.50.H4sI'),
    lesson: (tab, number) => tab.navigation.open(`#lesson=${pick(PROBLEMS, number).id}`),
    problem: (tab, number) => tab.inputs.openProblem(pick(PROBLEMS, number)),
    view: (tab, number) => tab.navigation.changeView(pick(['watch', 'solve', 'check'], number)),
    edit: (tab, number) => tab.screen.run.value && setCell(tab, 1 + (number % 6)),
    play: (tab) => [tab.player.play(), tab.wait(3)],
    undo: (tab) => tab.inputs.undo(),
    redo: (tab) => tab.inputs.redo(),
    reload: (tab) => tab.reload(),
    back: (tab) => tab.canGoBack() && tab.go(-1),
  };
  const names = fc.constantFrom('type', 'type', 'undo', ...Object.keys(actions));
  const sequences = fc.array(fc.tuple(fc.nat(1), names, fc.nat(59)), { maxLength: 30, size: 'max' });

  const property = fc.asyncProperty(sequences, async (sequence) => {
    const browser = storageArea();
    const tabs = [await openTab(browser), await openTab(browser)];
    for (const tab of tabs) Object.assign(tab, { typed: [], programs: new Map() });
    for (const [serial, [index, name, number]] of sequence.entries()) await actions[name](tabs[index], number, serial);
    for (const tab of tabs) {
      await tab.reload();
      for (const [problem, code] of tab.programs) expect(tab.inputs.codeOf(problem).text.value).toBe(code);
      const reachable = reachableTexts(tab);
      expect(tab.typed.filter((text) => !reachable.has(text))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 9, numRuns: Number(process.env.RUNS ?? 300) });
});

test('each tab keeps its own text and code, and a new tab can reach both texts', async () => {
  const browser = storageArea();
  const first = await openTab(browser);
  first.inputs.type(ROLLS);
  first.inputs.codeOf(COPYING).type('first');
  const second = await openTab(browser);
  second.inputs.replace({ text: COPYING.examples.walls });
  second.inputs.codeOf(COPYING).type('second');
  await first.reload();
  expect(first.screen.text.value).toBe(ROLLS);
  expect(first.inputs.codeOf(COPYING).text.value).toBe('first');
  expect(reachableTexts(await openTab(browser))).toContain(ROLLS);
});

test('Undo walks back through every value of a cell', async () => {
  const tab = await openTab();
  const textWith = (value) => `1 2 0 0 1\n0 ${value}\n1\n`;
  tab.inputs.type(textWith(2));
  for (const value of [5, 2, 7]) setCell(tab, value);
  for (const value of [2, 5, 2]) {
    tab.inputs.undo();
    expect(tab.screen.text.value).toBe(textWith(value));
  }
});

test('mending another problem’s input leaves this problem’s draft as it was', async () => {
  const tab = await openTab();
  tab.inputs.type(ROLLS);
  tab.inputs.type(WALK.replace('4 2 2 5 1', '4 2 2 5'));
  tab.inputs.type(WALK.replace('4 2 2 5 1', '4 2 2 5 '));
  tab.inputs.type(WALK);
  tab.inputs.moveToItsProblem();
  expect(tab.screen.problem.value).toBe(SCORING);
  tab.inputs.openProblem(COPYING);
  expect(tab.screen.text.value).toBe(ROLLS);
});

test('typing that was undone outlives a reload', async () => {
  const tab = await openTab();
  tab.inputs.replace({ text: COPYING.examples.walls });
  tab.inputs.type(ROLLS);
  tab.inputs.undo();
  await tab.reload();
  tab.inputs.redo();
  expect(tab.screen.text.value).toBe(ROLLS);
});

test('a draft outlives a link and any number of rolls by hand', async () => {
  const tab = await openTab();
  tab.inputs.type(ROLLS);
  await tab.navigation.open(link('2 2 0 0 0\n0 1\n2 3\n'));
  for (let roll = 0; roll < 300; roll++) tab.hand.push(roll % 2 ? 'west' : 'east');
  await tab.reload();
  expect(tab.screen.lastStep.value).toBe(300);
  expect(reachableTexts(tab)).toContain(ROLLS);
});

test('what storage cannot keep is known to be unkept', async () => {
  const tab = await openTab();
  tab.inputs.type(TOWER);
  tab.files.open(`350000\n${'1 2 3 4 5 6\n'.repeat(350_000)}`, 'large.in');
  expect(tab.inputs.isKept.value).toBe(false);
  await tab.reload();
  expect(tab.screen.text.value).toBe(TOWER);

  tab.storage.browser.isFull = true;
  const code = tab.inputs.codeOf(STACKING);
  code.type('print(1)');
  expect([code.text.value, code.isKept.value]).toEqual(['print(1)', false]);
});

test.each(['7', 'null', '"text"', '[1,null]', '{"text":7,"past":3}', '{'])(
  'a stored %s does no harm',
  async (value) => {
    const keys = 'tab undo draft:23288 history:23288 code:23288 theme language face-order first-slot'.split(' ');
    const tab = await openTab(storageArea(Object.fromEntries(keys.map((key) => [key, value]))));
    expect(tab.screen.text.value).toBe(SCORING.examples.tour);
    expect(typeof tab.inputs.codeOf(SCORING).text.value).toBe('string');
    expect(tab.settings.faceOrder.value).toHaveLength(6);
  },
);

test('code that a paste or a file replaced can be brought back', async () => {
  const tab = await openTab();
  tab.inputs.openProblem(COPYING);
  tab.inputs.codeOf(COPYING).type('my own long program');
  tab.files.drop('print(0)', 'other.py');
  await tab.reload();
  tab.inputs.codeOf(COPYING).bringBack();
  expect(tab.inputs.codeOf(COPYING).text.value).toBe('my own long program');
});
