import { LESSONS } from '../../src/lessons';
import { button, expect, expectAnswer, link, ROLLS, scanQr, TOWER, test, WALK } from './fixtures';

test('a clicker goes beat by beat, the answer waits, and Q shows this very step', async ({ page }) => {
  const beat = page.locator('.beats [aria-current=step]');
  await page.goto(link(WALK, '&step=4&view=present'));
  await expect(beat).toHaveText('Turn');
  for (const [key, name, step] of [
    ['PageDown', 'Bounce', '5'],
    ['PageDown', 'Roll', '5'],
    ['PageDown', 'Score', '5'],
    ['PageUp', 'Roll', '5'],
    ['PageUp', 'Bounce', '5'],
    ['PageUp', 'Turn', '4'],
  ]) {
    await page.keyboard.press(key);
    await expect(beat).toHaveText(name);
    await expect(page.getByTestId('step')).toHaveValue(step);
  }
  await expect(page.getByTestId('answer')).toHaveCount(0);
  await page.keyboard.press('a');
  await expectAnswer(page, '112');

  await page.keyboard.press('q');
  const scanned = await scanQr(page);
  await page.keyboard.press('q');
  await expect(page.getByTestId('qr')).toHaveCount(0);
  await page.goto(scanned);
  await expect(page.getByTestId('input')).toHaveValue(WALK);
  await expect(page.getByTestId('step')).toHaveValue('4');
});

test('predicting asks, takes a tap or a key, plays the step and keeps the score', async ({ page }) => {
  const [question, feedback] = [page.getByTestId('question'), page.getByTestId('feedback')];
  await page.goto(link(WALK, '&view=predict'));
  await expect(question).toContainText('on the bottom');
  await expect(page.getByTestId('answer')).toHaveCount(0);
  await button(page, '3').click();
  await expect(feedback).toContainText('Right!');
  await expect(page.locator('.beats')).toContainText('3 is now on the bottom');

  await page.keyboard.press('Enter');
  await expect(question).toContainText('which way');
  await page.keyboard.press('ArrowLeft');
  await expect(feedback).toContainText('it is ↻ Clockwise');

  await page.reload();
  await expect(question).toContainText('on the bottom');
  await expect(page.getByTestId('score')).toHaveText('1 of 2 right');
});

test('a region’s size is typed, and 14499 and 2116 ask their own questions', async ({ page }) => {
  await page.goto(link('2 2 2\n1 2\n3 4', '&view=predict&step=1'));
  await expect(page.getByTestId('question')).toContainText('How many cells');
  for (const key of ['1', '2', 'Backspace', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByTestId('feedback')).toContainText('Right!');

  for (const [input, asked, answer] of [
    [ROLLS, 'on the bottom', '5'],
    [TOWER, 'its own top', '2'],
  ]) {
    await page.goto(link(input, '&view=predict'));
    await expect(page.getByTestId('question')).toContainText(asked);
    await page.keyboard.press(answer);
    await expect(page.getByTestId('feedback')).toContainText('Right!');
  }
});

test('building a roll marks the faces that differ', async ({ page }) => {
  const build = async (sources) => {
    for (const [face, source] of Object.entries(sources)) {
      await page
        .locator('.assignment', { has: page.getByText(face, { exact: true }) })
        .getByRole('combobox')
        .selectOption(source);
    }
  };
  await page.goto('#view=build');
  await build({ Top: 'east', East: 'bottom', Bottom: 'west', West: 'top' });
  await button(page, 'Compare').click();
  await expect(page.getByTestId('build-result')).toContainText(
    'Top, East, West, Bottom. What you built is the roll to the west.',
  );
  await expect(page.locator('.slot.marked')).toHaveCount(8);
  await build({ Top: 'west', East: 'top', Bottom: 'east', West: 'bottom' });
  await expect(page.getByTestId('build-result')).toContainText('All six faces are right.');
});

test('a clicker alone gets through a lesson, and another input ends it', async ({ page }) => {
  const lesson = page.getByTestId('lesson');
  await page.goto('#lesson=14499&view=present');
  await expect(lesson).toContainText('1 / 9');
  // Three beats, the next stop, two steps of three beats, then Build, and the stop after it.
  for (let press = 0; press < 3 + 1 + 6 + 1 + 1; press++) await page.keyboard.press('PageDown');
  await expect(lesson).toContainText('4 / 9');
  await page.keyboard.press('PageUp');
  await expect(lesson).toContainText('3 / 9');
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await page.getByTestId('input').fill(ROLLS);
  await expect(lesson).toHaveCount(0);
});

for (const [id, stops] of Object.entries(LESSONS)) {
  test(`every stop of lesson ${id} opens, from its link and from the one before`, async ({ page }) => {
    const expectStop = async (stop, language) => {
      await expect(page.getByTestId('lesson')).toContainText(stop[language]);
      await expect(page.locator('.app')).toHaveAttribute('data-view', stop.state.view ?? 'watch');
      await expect(page.locator('nav [aria-current=page]')).toContainText(id);
      await expect(page.getByTestId('error')).toHaveCount(0);
      await expect(page.getByTestId('mistaken-stage')).toHaveCount(stop.state.mistake ? 1 : 0);
      if (stop.state.view !== 'build') await expect(page.getByTestId('step')).toHaveValue(String(stop.state.step ?? 0));
    };
    expect(stops.length >= 6 && stops.length <= 10).toBe(true);
    await page.goto('');
    await button(page, 'Learn').click();
    await page.getByRole('button', { name: `${id} ·` }).click();
    for (const stop of stops) {
      await expectStop(stop, 'en');
      await page.keyboard.press('n');
    }
    for (const [index, stop] of stops.entries()) {
      await page.goto(`#lesson=${id}&stop=${index + 1}&lang=ko`);
      await expectStop(stop, 'ko');
    }
  });
}
