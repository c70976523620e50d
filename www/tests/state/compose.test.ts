// Compose loses nothing that a teacher wrote.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLesson, writeLesson } from '../../src/lessons/format';
import { createComposer } from '../../src/views/compose/state';
import { COPYING, link, openTab, ROLLS, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

async function composing(fragment = link(ROLLS, '&step=2&view=compose'), browser = storageArea()) {
  const tab = await openTab(browser, fragment);
  tab.composer = createComposer(tab);
  tab.stops = () => tab.composer.lesson.value.stops;
  tab.add = (fields) => {
    tab.composer.write(fields);
    tab.composer.submit();
  };
  return tab;
}

const notesOf = (tab) => tab.stops().map(({ note }) => note);

test('in two tabs, an edit outlives every detour, and what was saved stays', async () => {
  const pick = (list, number) => list[number % list.length];
  const INPUTS = [ROLLS, WALK, TOWER];
  const stageOf = ({ screen, tracks }) => [screen.text.value, tracks.step.value, screen.mistake.value];
  const fieldsOf = ({ note, until, minutes, state }) => `${note} ${until} ${minutes} ${state.view ?? 'watch'}`;

  /** Whatever is on the stage afterwards, a stop under edit must have its own back. */
  const detour = (go) => async (tab, number) => {
    const before = [tab.composer.form.value, tab.composer.isEditing.value && stageOf(tab)];
    await go(tab, number);
    tab.screen.refuse(undefined);
    tab.navigation.changeView('compose');
    expect([tab.composer.form.value, tab.composer.isEditing.value && stageOf(tab)]).toEqual(before);
  };

  /** From here on, the form's fields must be in the lesson in place of those of the stop under edit. */
  function expectSaved(tab, saved) {
    if (tab.written === undefined) return;
    saved.delete(tab.replaces);
    saved.add(tab.written);
  }

  const actions = {
    write(tab, number, serial) {
      const view = pick(['watch', 'solve', 'predict'], number);
      tab.composer.write({ note: `note ${serial}`, until: '6', minutes: String(serial + 1), view });
      tab.written = `note ${serial} 6 ${serial + 1} ${view}`;
    },
    type: (tab, number) => tab.inputs.type(pick(INPUTS, number)),
    step: (tab, number) => tab.player.goTo(number % 6),
    mistake: (tab, number) => tab.screen.setMistake(pick(tab.screen.knownMistakes.value, number)),
    submit(tab, _number, _serial, saved) {
      if (tab.written === undefined) return;
      const stage = stageOf(tab);
      tab.composer.submit();
      const { state } = tab.stops().find((stop) => fieldsOf(stop) === tab.written);
      expect([state.input.text, state.step, state.mistake]).toEqual(stage);
      expectSaved(tab, saved);
      Object.assign(tab, { written: tab.setAside, setAside: undefined, replaces: undefined });
    },
    edit(tab, number, _serial, saved) {
      tab.composer.refresh();
      const stop = pick(tab.stops(), number);
      if (!stop || stop === tab.composer.edited.value) return;
      if (tab.composer.isEditing.value) expectSaved(tab, saved);
      else tab.setAside = tab.written;
      tab.composer.edit(stop);
      Object.assign(tab, { written: undefined, replaces: fieldsOf(stop) });
    },
    cancel(tab) {
      if (!tab.composer.isEditing.value) return;
      tab.composer.cancel();
      Object.assign(tab, { written: tab.setAside, setAside: undefined, replaces: undefined });
    },
    move: (tab, number) => tab.stops().length && tab.composer.move(pick(tab.stops(), number), pick([1, -1], number)),
    play: detour(async (tab, number) => {
      if (!tab.stops().length) return;
      await tab.navigation.open(await packLesson(tab.composer.lesson.value));
      tab.navigation.goToStop(1 + (number % tab.stops().length));
      tab.navigation.endLesson('compose');
    }),
    lesson: detour((tab) => tab.navigation.open('#lesson=2116&stop=4')),
    link: detour((tab, number) => tab.navigation.open(link(pick(INPUTS, number), '&step=1&view=compose'))),
    cutLink: detour((tab) => tab.navigation.open('#s=1.50.H4sI')),
    elsewhere: detour((tab, number) => {
      tab.navigation.changeView('watch');
      tab.inputs.type(pick(INPUTS, number));
    }),
    problemTab: detour((tab, number) => {
      if (!tab.composer.isEditing.value) return;
      const own = tab.screen.problem.value;
      tab.inputs.openProblem(
        pick(
          [COPYING, SCORING, STACKING].filter((problem) => problem !== own),
          number,
        ),
      );
      tab.player.goTo(1);
      tab.inputs.openProblem(own);
    }),
    editAfterTab(tab, number, serial, saved) {
      tab.composer.refresh();
      const stop = pick(tab.stops(), number);
      const edited = tab.composer.edited.value;
      if (!edited || stop === edited) return;
      const place = tab.stops().indexOf(edited);
      const [text, , mistake] = stageOf(tab);
      tab.inputs.openProblem(pick([COPYING, SCORING, STACKING], number));
      actions.edit(tab, number, serial, saved);
      const { state } = tab.stops()[place];
      expect([state.input.text, state.mistake]).toEqual([text, mistake]);
    },
    back: detour((tab) => tab.canGoBack() && tab.go(-1)),
    reload: detour(async (tab) => {
      tab.composer = createComposer(await tab.reload());
    }),
  };
  const names = fc.constantFrom('write', 'write', 'write', 'submit', 'submit', 'edit', 'edit', ...Object.keys(actions));
  const sequences = fc.array(fc.tuple(fc.nat(1), names, fc.nat(59)), { maxLength: 40, size: 'max' });

  const property = fc.asyncProperty(sequences, async (sequence) => {
    const browser = storageArea();
    const tabs = [await composing(undefined, browser), await composing(undefined, browser)];
    const saved = new Set();
    for (const [serial, [index, name, number]] of sequence.entries()) {
      await actions[name](tabs[index], number, serial, saved);
    }
    const kept = (await composing(undefined, browser)).stops().map(fieldsOf);
    expect([...saved].filter((fields) => !kept.includes(fields))).toEqual([]);
  });
  await fc.assert(property, { seed: 21, numRuns: Number(process.env.RUNS ?? 150) });
});

test('stops are added from two tabs, edited, moved and removed, and travel as a link', async () => {
  const browser = storageArea();
  const tab = await composing(undefined, browser);
  const other = await composing(link(TOWER, '&step=4&view=compose'), browser);
  tab.add({ note: 'a' });
  other.add({ note: 'b' });
  tab.add({ note: 'c' });
  tab.composer.edit(tab.stops()[1]);
  tab.add({ note: 'B' });
  tab.composer.move(tab.stops()[1], -1);
  tab.composer.remove(tab.stops()[2]);
  tab.composer.setGoal('Roll');
  expect(notesOf(tab)).toEqual(['B', 'a']);

  const student = await openTab(storageArea(), await packLesson(tab.composer.lesson.value));
  expect([student.screen.text.value, student.tracks.step.value]).toEqual([TOWER, 4]);
  student.navigation.goToStop(2);
  await student.reload();
  expect([student.screen.text.value, student.tracks.step.value]).toEqual([ROLLS, 2]);
  expect(student.navigation.lesson.value.goal).toBe('Roll');
});

test('looking through ready stops, and playing them, changes none', async () => {
  const tab = await composing();
  const lesson = await SCORING.lesson();
  tab.composer.append(lesson);
  for (const stop of tab.stops()) {
    tab.composer.edit(stop);
    tab.player.goTo(7);
  }
  tab.composer.edit(tab.stops()[5]);
  tab.composer.submit();
  expect(writeLesson(tab.composer.lesson.value)).toBe(writeLesson(lesson));
});

test('a look at another problem’s tab changes no stop, unless Save is pressed there', async () => {
  const tab = await composing();
  const lesson = await SCORING.lesson();
  tab.composer.append(lesson);
  for (const stop of tab.stops()) {
    tab.composer.edit(stop);
    tab.inputs.openProblem(COPYING);
  }
  expect(writeLesson(tab.composer.lesson.value)).toBe(writeLesson(lesson));
  const shown = tab.screen.text.value;
  tab.composer.submit();
  expect(tab.stops().at(-1).state.input.text).toBe(shown);
});

test('Undo brings a removed stop back with its edit, and leaves another tab’s stops alone', async () => {
  const browser = storageArea();
  const tab = await composing(undefined, browser);
  tab.add({ note: 'a' });
  tab.composer.edit(tab.stops()[0]);
  tab.composer.write({ note: 'reworded' });
  tab.composer.remove(tab.stops()[0]);
  expect(tab.stops()).toEqual([]);
  tab.composer.undo();
  expect(notesOf(tab)).toEqual(['reworded']);

  const ready = await COPYING.lesson();
  (await composing(undefined, browser)).composer.append(ready);
  tab.composer.undo();
  tab.composer.append(ready);
  expect(tab.stops()).toHaveLength(1 + ready.stops.length);
});

test.each([
  [link('2 2 1\n1 O', '&view=compose'), {}, { kind: 'unreadable' }],
  [undefined, { until: '1' }, { kind: 'until', first: 2, last: 8 }],
  [undefined, { until: '9' }, { kind: 'until', first: 2, last: 8 }],
  [undefined, { until: 'x' }, { kind: 'until', first: 2, last: 8 }],
  [undefined, { minutes: '2.5' }, { kind: 'minutes' }],
])('a stop that cannot be is refused with its cause, and its form stays: %#', async (fragment, fields, fault) => {
  const tab = await composing(fragment);
  tab.add({ note: 'Mine', ...fields });
  expect([tab.stops(), tab.composer.fault.value, tab.composer.form.value.note]).toEqual([[], fault, 'Mine']);
});

test('a second press of Add or Save adds nothing', async () => {
  const tab = await composing();
  tab.add({ note: 'a' });
  tab.composer.submit();
  tab.composer.edit(tab.stops()[0]);
  tab.add({ note: 'A' });
  tab.composer.submit();
  expect(notesOf(tab)).toEqual(['A']);
});

test('a file’s refusal goes once another is added', async () => {
  const tab = await composing();
  tab.screen.refuse('longLesson');
  tab.composer.append(await COPYING.lesson());
  expect(tab.screen.refusal.value).toBeUndefined();
});

test('an edit that the first release stored goes on', async () => {
  const stop = { input: TOWER, link: 'step=3', note: 'Old' };
  const form = (note) => ({ note, answer: '', until: '', view: 'watch' });
  const lesson = JSON.stringify({ format: 'dice-playground-lesson', version: 1, stops: [stop] });
  const tab = await composing(undefined, storageArea({ lesson }));
  const stored = { 'stop-form': form('Edited'), 'stop-edit': { key: JSON.stringify(stop), setAside: form('New') } };
  for (const [key, value] of Object.entries(stored)) tab.store.tab.save(key, value);
  tab.composer = createComposer(await tab.reload());
  tab.composer.submit();
  expect(tab.stops()).toMatchObject([{ note: 'Edited', state: { input: { text: TOWER }, step: 3 } }]);
  expect(tab.composer.form.value.note).toBe('New');
});

test('a corrected input keeps the stop’s step and mistake, however it is pasted', async () => {
  const tab = await composing(link(WALK, '&step=4&mistake=bounce-forgotten&view=compose'));
  tab.add({ note: 'Why?' });
  const pastes = [
    (text) => tab.inputs.type(text, true),
    (text) => ['', text].forEach((typed) => void tab.inputs.type(typed)),
  ];
  for (const [index, paste] of pastes.entries()) {
    const text = WALK.replace('4 2 2 5 1', `4 2 2 5 ${index + 2}`);
    tab.composer.edit(tab.stops()[0]);
    paste(text);
    tab.composer.submit();
    expect(tab.stops()).toMatchObject([{ state: { input: { text }, step: 4, mistake: 'bounce-forgotten' } }]);
  }
});

test('a lesson that leaves during an edit has the edit in it, and the edit goes on', async () => {
  const tab = await composing();
  tab.add({ note: 'Old' });
  tab.composer.noteCopy();
  tab.composer.edit(tab.stops()[0]);
  tab.composer.write({ note: 'New' });
  expect(createComposer(await openTab(tab.storage.browser)).isCopied.value).toBe(true);
  tab.composer.keepChanges();
  expect([notesOf(tab), tab.composer.isCopied.value]).toEqual([['New'], false]);
  tab.add({ note: 'Newer' });
  expect(notesOf(tab)).toEqual(['Newer']);
});
