import { expect, test } from 'vitest';
import { read } from '../../../common/engine';
import { PROBLEMS } from '../../src/problems';
import { AT_REST, Moment } from '../../src/problems/moment';
import { HOME } from '../../src/scene/camera';
import { en } from '../../src/words/en';
import { inSlot, LAPTOP, paints, palette } from './frames';

/** Step 2 as a program holds it, beside the true run. */
async function ownFrame(problem, faces, unfolded = 0) {
  const { run } = read(problem.examples.tour);
  const [scene, ownRun] = await Promise.all([problem.scene(), problem.ownRun()]);
  const tower = problem.towerOf?.(run.step(2), undefined);
  const own = { step: 2, tower, faces };
  const stepIn = (window) => ownRun.step(run.step(2, window), own, (step) => (step === 2 ? own : undefined));
  const step = stepIn();
  return scene.draw({
    moment: new Moment(step, problem.beats(step, tower), AT_REST, tower),
    stepIn,
    rivalStepIn: (window) => run.step(2, window),
    search: () => [],
    steps: run.summary().steps,
    viewport: { ...LAPTOP, camera: HOME },
    palette,
    words: en,
    unfolded,
  });
}

const isMarked = (shapes) => shapes.some((shape) => paints(shape, palette.differs));

test.each(PROBLEMS)(
  'in $id a learner’s die is marked for a wrong face, and not for an unknown one',
  async (problem) => {
    const unknown = await ownFrame(problem, {});
    expect([inSlot(unknown, 'Bottom'), isMarked(unknown)]).toEqual(['?', false]);
    const wrong = await ownFrame(problem, { bottom: 42 });
    expect([inSlot(wrong, 'Bottom'), isMarked(wrong)]).toEqual(['42', true]);
    for (const unfolded of [0.1, 0.5, 1])
      expect(
        JSON.stringify((await ownFrame(problem, { bottom: 42 }, unfolded)).map(({ target, ...drawn }) => drawn)),
      ).not.toContain('null');
  },
);

test.each(PROBLEMS.filter(({ id }) => id !== '2116'))('$id shows a program’s map as it holds it', async (problem) => {
  const right = read(problem.examples.tour).run.step(0, { row: 0, column: 0, rows: 1, columns: 2 });
  const own = { step: 0, row: 0, column: 1, faces: {}, strays: [{ row: 0, column: 1, value: 77 }] };
  const { map, cell } = (await problem.ownRun()).step(right, own, () => undefined);
  expect([map.values, cell]).toEqual([[right.map.values[0], 77], 77]);
});
