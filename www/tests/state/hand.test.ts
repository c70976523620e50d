// Pushing the die, and pausing in mid-step.
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../common/engine';
import { afterTurn } from '../../src/scene/pose';
import { link, openTab, ROLLS, TOWER, WALK } from './browser';

const open = (input, rest) => openTab(undefined, link(input, rest), false);
const commandsOf = ({ screen }) => screen.text.value.trim().split('\n').at(-1);
const momentOf = ({ tracks }) => tracks.right.moment.value;

function drag(tab, direction, t) {
  tab.hand.tip(direction, t);
  tab.hand.release();
  tab.wait();
}

test('the die tips as far as it is held, falls back short of half way, and past it rolls on from there', async () => {
  const tab = await open(ROLLS);
  tab.hand.tip('south', 0.4);
  expect(momentOf(tab).pose).toMatchObject({ motion: 'south', t: 0.4 });
  drag(tab, 'south', 0.4);
  expect([tab.tracks.step.value, momentOf(tab).pose.t]).toEqual([0, 0]);
  tab.hand.tip('south', 0.7);
  tab.hand.release();
  expect([tab.tracks.step.value, tab.screen.text.value]).toEqual([1, ROLLS]);
  expect(momentOf(tab).pose.t).toBeCloseTo(0.7, 1);
});

test('in 14499 another roll becomes the next command, and Undo takes back the command and the step', async () => {
  const tab = await open(ROLLS, '&step=1');
  drag(tab, 'west', 0.6);
  expect([commandsOf(tab), tab.tracks.step.value]).toEqual(['4 2 3 3 2 4 1 1 4', 2]);
  tab.inputs.undo();
  expect([tab.screen.text.value, tab.tracks.step.value]).toEqual([ROLLS, 1]);
});

test('pushes in quick succession keep their order, into a wall too', async () => {
  const tab = await open('2 2 0 0 0\n0 1\n2 3\n');
  for (const direction of ['east', 'east', 'south', 'west']) tab.hand.push(direction);
  expect(commandsOf(tab)).toBe('1 1 4 2');
});

test.each([link(ROLLS, '&view=solve'), link(ROLLS, '&view=embed'), '#lesson=14499&stop=1'])(
  'a push changes no input that is out of sight, or a lesson’s: %s',
  async (fragment) => {
    const tab = await openTab(undefined, fragment);
    const text = tab.screen.text.value;
    for (const direction of DIRECTIONS) drag(tab, direction, 1);
    expect(tab.screen.text.value).toBe(text);
  },
);

test('in 23288 the die goes only its own way, and says why not until it moves', async () => {
  const tab = await open(WALK, '&step=1');
  drag(tab, 'east', 1);
  const { pose, hand } = momentOf(tab);
  expect([tab.tracks.step.value, pose.t]).toEqual([1, 0]);
  expect(hand.push.refusal(tab.settings.words.value)).toMatch(/^Bottom 3 > cell 2/);
  drag(tab, 'south', 1);
  expect([tab.tracks.step.value, momentOf(tab).hand, tab.screen.text.value]).toEqual([2, {}, WALK]);
});

test.each(['into', 'away from'])('in 23288 a push %s a wall plays the bounce', async (way) => {
  const tab = await open(WALK, '&step=4');
  const { before, travel } = tab.screen.run.value.step(5).event;
  drag(tab, way === 'into' ? before.heading : travel, 1);
  expect(tab.tracks.step.value).toBe(5);
});

test.each(DIRECTIONS)('in 2116 a push %s stands the first die on that face', async (direction) => {
  for (const step of [0, 4]) {
    const tab = await open(TOWER, `&step=${step}&tower=2`);
    const { towers, folded } = tab.screen.run.value.step(Math.min(step, 1));
    drag(tab, direction, 0.8);
    const { bottom } = afterTurn(towers[1].placement?.placed ?? folded, direction);
    expect([tab.screen.tower.value, tab.tracks.step.value, momentOf(tab).hand.restack]).toEqual([
      bottom,
      step || 1,
      undefined,
    ]);
  }
});

test('a pause ends its beat, the address names that beat, and Next plays the rest of the step', async () => {
  const tab = await open(WALK, '&unfold=1');
  tab.player.play();
  while (!momentOf(tab).during('score')) tab.wait(1);
  tab.player.pause();
  expect(momentOf(tab).phase).toBe(2);
  const opened = await openTab(undefined, await tab.address());
  expect([opened.tracks.step.value, momentOf(opened).phase, opened.screen.isUnfolded.value]).toEqual([1, 2, true]);
  tab.player.stepForward();
  tab.wait();
  expect([tab.tracks.step.value, momentOf(tab).phase]).toEqual([1, 3]);
  expect(await tab.address()).not.toContain('beat');
});

test('a link holds the first beat too', async () => {
  const tab = await open(WALK, '&step=5&beat=0');
  expect([momentOf(tab).beat.kind, tab.navigation.state.value.beat]).toEqual(['bounce', 0]);
});
