import { describe, expect, test } from 'vitest';
import { problemFacts, read, tellingInput } from '../../../common/engine';
import { problemOf } from '../../src/problems';
import { partingOf } from '../../src/problems/differences';
import { dieBox } from '../../src/scene/shapes';
import { en } from '../../src/words/en';
import { appearance, frame, inSlot, isInView, labelsIn, PHONE, paints, palette, partIn } from './frames';

function parting(problem, id) {
  const { run } = read(tellingInput(problem, [id]));
  const rival = run.mistaken(id);
  const step = run.firstDivergence(id);
  return { run, rival, step, tower: partingOf(run, rival, step, problemOf(problem), en).tower };
}

const marksIn = (shapes) => shapes.filter((shape) => paints(shape, palette.differs));

describe.each(['14499', '23288', '2116'])('%s', (problem) => {
  test.each(problemFacts(problem).mistakes)('the stage marks where %s parts from the rules', (id) => {
    const { run, rival, step, tower } = parting(problem, id);
    expect(marksIn(frame(rival, step, 9, { rival: run, tower }))).not.toEqual([]);
    // A tower that is never tried is marked from the start.
    if (step > (problem === '2116' ? 1 : 0))
      expect(marksIn(frame(rival, step - 1, 9, { rival: run, tower }))).toEqual([]);
  });
});

test('a die that has left the map is still in view', () => {
  const { run, rival, step } = parting('14499', 'leaves-map');
  expect(isInView(dieBox(frame(rival, step, 9, { rival: run, size: PHONE })), PHONE)).toBe(true);
});

test.each(['cell-not-cleared', 'no-copy-to-cell'])('%s ends on two pictures that differ in the cell', (id) => {
  const { run, rival, step } = parting('14499', id);
  for (const phase of [2, 3]) {
    const stills = [frame(run, step, phase, { rival }), frame(rival, step, phase, { rival: run })];
    const cells = stills.map((shapes) => Number(inSlot(shapes, 'Cell')));
    expect(cells).toEqual([run.step(step).cell, rival.step(step).cell]);
    expect(cells[0]).not.toBe(cells[1]);
    expect(stills.map((shapes) => marksIn(partIn(shapes, 'closeUp')).length)).toEqual([1, 1]);
  }
  // Until the copy, the two agree.
  expect(marksIn(frame(run, step, 1, { rival }))).toEqual([]);
  expect(appearance(frame(run, step, 1, { rival }))).toEqual(appearance(frame(rival, step, 1, { rival: run })));
});

test('a mistaken tower shows what each die was counted as, so that its numbers add up to its sum', () => {
  const { run, rival, step, tower } = parting('2116', 'side-never-4');
  for (const index of [step, step + 1]) {
    const addends = labelsIn(frame(rival, index, 9, { rival: run, tower })).filter(({ text }) => text.startsWith('+'));
    expect(addends.reduce((sum, { text }) => sum + Number(text), 0)).toBe(rival.step(index).towers[tower - 1].sum);
  }
});
