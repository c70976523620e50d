import { lesson as copying } from '../../src/problems/copying/lesson';
import { lesson as scoring } from '../../src/problems/scoring/lesson';
import { lesson as stacking } from '../../src/problems/stacking/lesson';
import {
  button,
  downloaded,
  expect,
  expectAnswer,
  link,
  ROLLS,
  scanQr,
  shareLink,
  TOWER,
  teach,
  test,
  WALK,
} from './fixtures';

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

  await page.keyboard.press('q');
  const scanned = await scanQr(page);
  await page.keyboard.press('q');
  await expect(page.getByTestId('qr')).toHaveCount(0);
  await page.keyboard.press('a');
  await expectAnswer(page, '112');
  await page.keyboard.press('q');
  await expect(page.getByTestId('qr')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(beat).toHaveText('Bounce');

  await page.goto(scanned);
  await expect(button(page, 'Reveal the answer')).toBeVisible();
  await expect(page.getByTestId('input')).toHaveValue(WALK);
  await expect(page.getByTestId('step')).toHaveValue('4');
});

test('a quiz gives nothing away, and ends on a line that the teacher can read', async ({ page }) => {
  const quiz = page.getByTestId('quiz');
  await page.goto(link(WALK, '&view=predict'));
  await expect(quiz).toHaveAttribute('data-questions', '10');
  for (const id of ['answer', 'step', 'play', 'input']) await expect(page.getByTestId(id)).toHaveCount(0);
  // A stray tap must not end it: the question that follows is dismissed.
  await button(page, 'End the quiz').click();
  let right = 0;
  for (let question = 1; question <= 10; question++) {
    await expect(quiz).toHaveAttribute('data-question', String(question));
    await page.getByTestId('choice').first().click();
    if (question === 3) await page.reload();
    if ((await page.getByTestId('feedback').textContent()).includes('Right!')) right++;
    await page.getByTestId('next').click();
  }
  await expect(quiz).toHaveAttribute('data-right', String(right));
  await page.getByLabel('Your name').fill('<i>민지</i>');
  const line = await page.getByLabel('The line to send').inputValue();
  await page.getByText('For the teacher').click();
  await page.getByTestId('class-lines').fill(`[민지] [오후 2:31] ${line}\nㅋㅋ`);
  await expect(page.getByRole('cell', { name: '<i>민지</i>' }).first()).toBeVisible();
  await page.getByRole('button', { name: 'Play question' }).click();
  await expect(page.getByTestId('feedback')).toContainText('The answer:');
});

test('a teacher’s own lesson is kept, and plays from its link and from its file', async ({ page, browser }) => {
  await page.goto(link(WALK, '&step=3&view=compose'));
  await page.getByTestId('stop-note').fill('<b>Why?</b>');
  await page.getByLabel('Answer to reveal').fill('Because.');
  await page.getByTestId('add-stop').click();
  await page.getByTestId('input').fill(TOWER);
  await page.getByTestId('stop-note').fill('Second');
  await page.reload();
  await page.getByTestId('add-stop').click();
  const buffer = await downloaded(page, button(page, 'Save as a file'));

  const student = await browser.newPage({ locale: 'en' });
  const lesson = student.getByTestId('lesson');
  await student.goto(await shareLink(page));
  await expect(lesson).toContainText('<b>Why?</b>');
  await expect(lesson).not.toContainText('Because.');
  await expect(student.getByTestId('step')).toHaveValue('3');
  await button(student, 'Show this question’s answer').click();
  await expect(lesson).toContainText('Because.');
  await button(student, 'Debug').click();
  await expect(lesson).not.toContainText('Why?');
  await student.keyboard.press('n');
  await expectAnswer(student, '35');

  const open = (buffer) => student.getByTestId('file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await open(buffer);
  await expect(lesson).toContainText('1 / 2');
  await open(buffer.subarray(0, -20));
  await expect(student.getByTestId('error')).toContainText('lesson');
  await student.close();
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
  await expect(page.locator('.slot.marked')).toHaveCount(4);
  await build({ Top: 'west', East: 'top', Bottom: 'east', West: 'bottom' });
  await expect(page.getByTestId('build-result')).toContainText('All six faces are right.');
});

test('a clicker alone gets through a lesson, and another input ends it', async ({ page }) => {
  const lesson = page.getByTestId('lesson');
  await page.goto('#lesson=14499&view=present');
  await expect(lesson).toContainText('1 / 9');
  // Three beats, the answer, the next stop, six beats, the answer, then Build, and the stop after it.
  for (let press = 0; press < 3 + 1 + 1 + 6 + 1 + 1 + 1; press++) await page.keyboard.press('PageDown');
  await expect(lesson).toContainText('4 / 9');
  await page.keyboard.press('PageUp');
  await expect(lesson).toContainText('3 / 9');
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await page.getByTestId('input').fill(ROLLS);
  await expect(lesson).toHaveCount(0);
});

for (const [id, stops] of Object.entries({ 14499: copying, 23288: scoring, 2116: stacking })) {
  test(`every stop of lesson ${id} opens, from its link and from the one before`, async ({ page }) => {
    const expectStop = async (stop, language) => {
      await expect(page.getByTestId('lesson')).toContainText(stop.note[language]);
      await expect(page.locator('.app')).toHaveAttribute('data-view', stop.state.view ?? 'watch');
      await expect(page.locator('.problems [aria-current=page]')).toContainText(id);
      await expect(page.getByTestId('error')).toHaveCount(0);
      await expect(page.getByTestId('mistaken-stage')).toHaveCount(stop.state.mistake ? 1 : 0);
      if (!stop.state.view) await expect(page.getByTestId('step')).toHaveValue(String(stop.state.step ?? 0));
    };
    expect(stops.length >= 6 && stops.length <= 10).toBe(true);
    await page.goto('');
    await teach(page, new RegExp(`^Lesson.*${id}`));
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
