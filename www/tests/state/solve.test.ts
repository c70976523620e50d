import { expect, test } from 'vitest';
import { passagesOf } from '../../src/problems/solving/passages';
import { createSolving } from '../../src/views/solve/state';
import { link, openTab, TOWER, WALK } from './browser';

async function openSolve(input, rest = '') {
  const tab = await openTab(undefined, link(input, `&view=solve${rest}`));
  const solving = createSolving(tab, await tab.screen.problem.value.solution());
  return { ...tab, solving, leave: solving.enter() };
}

test.each(['play', 'forward'])('2116’s program reads, tries all six towers and prints: %s', async (way) => {
  const { solving, player, screen, navigation, wait, leave } = await openSolve(TOWER);
  const lit = new Set();
  const towers = new Set();
  if (way === 'play') player.play();
  for (let frame = 0; frame < 2000; frame++) {
    for (const passage of passagesOf(solving.cue.value)) lit.add(passage);
    towers.add(screen.tower.value);
    if (way === 'play') wait(1);
    else solving.forward();
  }
  expect([...towers]).toEqual([1, 2, 3, 4, 5, 6]);
  expect(lit).toEqual(
    new Set(
      solving.solution
        .programs('2116')
        .python.tags.flat()
        .filter((tag) => !tag.startsWith('hint:')),
    ),
  );
  expect(solving.cue.value.variables.at(-1)).toEqual({ name: 'best', value: 35 });
  navigation.changeView('watch');
  leave();
  expect(screen.tower.value).toBeUndefined();
});

test.each([undefined, 5])(
  '2116’s program begins on its first tower or the picked one, %s, and leaves that as it was',
  async (picked) => {
    const tab = await openTab(undefined, link(TOWER, `&step=6&tower=${picked}`));
    tab.navigation.changeView('solve');
    const solving = createSolving(tab, await tab.screen.problem.value.solution());
    solving.enter();
    expect(tab.tracks.right.whole.value.tower).toBe(picked ?? 1);
    solving.forward();
    expect(tab.tracks.right.whole.value.tower).toBe((picked ?? 1) + 1);
    tab.navigation.changeView('watch');
    expect(tab.screen.tower.value).toBe(picked);
  },
);

test('a search by hand keeps its total until it ends', async () => {
  const { solving, player, screen, tracks, settings } = await openSolve(WALK);
  const total = () => screen.problem.value.facts(tracks.right.moment.value, settings.words.value).at(-1).value;
  player.goTo(1, 1);
  solving.beginSearch();
  for (let cell = 0; cell <= 3; cell++) {
    expect(total()).toBe('0');
    solving.forward();
  }
  expect(total()).toBe('6');
});
