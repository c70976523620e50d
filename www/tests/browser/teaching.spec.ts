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
  await button(student, 'Solve').click();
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

test('a clicker works from the overview on, and another input ends the lesson', async ({ page }) => {
  const lesson = page.getByTestId('lesson');
  await page.goto('14499/');
  await teach(page, /^Lesson/);
  await expect(page.getByTestId('overview')).toContainText('10 stops, 45 min');
  // The first stop, three beats, the answer, the next stop, six beats, the answer, Build, its answer, the next stop.
  for (let press = 0; press < 1 + 3 + 1 + 1 + 6 + 1 + 1 + 1 + 1; press++) await page.keyboard.press('PageDown');
  await expect(lesson).toContainText('4 / 10');
  await page.getByTestId('input').press('PageUp');
  await expect(lesson).toContainText('4 / 10');
  await page.getByTestId('input').fill(ROLLS);
  await expect(lesson).toHaveCount(0);
});

test('the overview prints as questions, a die and an answer sheet, and shows no answer itself', async ({ page }) => {
  const [{ note, answer }] = scoring.stops;
  await page.goto('#lesson=23288&stop=0');
  await expect(page.getByTestId('overview')).toContainText(scoring.goal.en);
  await expect(page.getByText(answer.en)).toBeHidden();

  await page.emulateMedia({ media: 'print' });
  const sheets = page.getByTestId('handout').locator('.sheet');
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(sheets.first()).toContainText(note.en);
  await expect(sheets.first()).not.toContainText(answer.en);
  await expect(sheets.nth(1).locator('svg g')).toHaveText(['North2', 'West4', 'Top1', 'East3', 'South5', 'Bottom6']);
  await expect(sheets.last()).toContainText(answer.en);
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test('a quiz’s QR code and short address open it alone', async ({ page }) => {
  await page.goto('#lesson=23288&stop=8&view=present');
  await expect(page.getByTestId('quiz')).toBeVisible();
  await expect(button(page, 'QR code (Q)')).toBeVisible();
  await page.keyboard.press('q');
  const scanned = await scanQr(page);
  expect(scanned).toMatch(/\/#23288-8$/);
  await expect(page.getByTestId('short-address')).toHaveText(scanned);
  await expect(page.getByText('Phones cannot open this')).toBeInViewport({ ratio: 1 });
  await page.goto(scanned);
  await expect(page.getByTestId('lesson')).toHaveCount(0);
  await expect(page.getByTestId('quiz')).toHaveAttribute('data-questions', '10');
});

test('on a phone, the choices and Next are in view, and a double tap on Next answers nothing', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto('#lesson=14499&stop=9&mistake=slides');
  const next = page.getByTestId('next');
  for (let question = 1; question <= 3; question++) {
    await expect(page.getByTestId('quiz')).toHaveAttribute('data-question', String(question));
    await expect(page.getByTestId('mistaken-stage')).toHaveCount(0);
    await expect(page.getByTestId('choice').last()).toBeInViewport({ ratio: 1 });
    await page.getByTestId('choice').last().dblclick();
    await expect(next).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.primary')).toHaveCount(1);
    // Two single clicks, as iOS reports a double tap.
    const { x, y, width, height } = await next.boundingBox();
    for (const _ of [1, 2]) await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expect(page.getByTestId('feedback')).toHaveCount(0);
});

test('Compose picks a mistake, lists a stop with its problem and picture, and takes a double click as one', async ({
  page,
}) => {
  await page.goto(link(WALK, '&step=4&view=compose'));
  await page.getByLabel('Mistake to compare').selectOption('bounce-forgotten');
  await expect(page.getByTestId('mistaken-stage')).toBeVisible();
  const stops = page.locator('.stops > li');
  for (const note of ['First', 'Second']) {
    await page.getByTestId('stop-note').fill(note);
    await page.getByTestId('add-stop').dblclick();
  }
  await expect(stops).toHaveCount(2);
  await page.getByTestId('stop-note').fill('Set aside');
  await stops.first().getByText('First').click();
  await button(page, 'Save stop 1').dblclick({ position: { x: 20, y: 10 } });
  await expect(page.getByTestId('stop-note')).toHaveValue('Set aside');
  await button(page, 'Remove stop 1').dblclick();
  await expect(stops).toHaveText([/Second23288 · Understand · step 4/]);
  await expect(stops.locator('canvas')).toHaveAttribute('width', '420');
  await button(page, 'Play the lesson').click();
  await expect(page.getByTestId('lesson')).toContainText('Second');
  await expect(page.getByTestId('mistaken-stage')).toBeVisible();
});

test('an own lesson’s handout has every input, its own edition’s statement and no answer', async ({ page }) => {
  const stop = { note: 'Two\nlines', answer: 'So.' };
  const commands = Array(30).fill('1 2').join(' ');
  const stops = [
    { ...stop, input: '2 1\n1 1\n1 2\n', link: 'step=1', beat: 0 },
    { ...stop, input: '2 1\n1 1\n1 2\n', link: 'step=1' },
    { ...stop, input: `1 2 0 0 60\n0 7\n${commands}\n`, link: '' },
    { ...stop, link: 'random=2116-0-0-5-1' },
  ];
  const buffer = Buffer.from(JSON.stringify({ format: 'dice-playground-lesson', version: 1, stops }));
  await page.goto('');
  await page.getByTestId('file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await button(page, '1 / 4: Overview').click();
  await page.emulateMedia({ media: 'print' });
  const sheet = page.locator('.sheet').first();
  await expect(sheet).toContainText('2 to the south');
  await expect(sheet).not.toContainText('2 to the north');
  await expect(sheet.locator('pre')).toContainText(['2 1', '2 1', commands, /^5\s[1-6 \n]{59}$/]);
  expect(await sheet.locator('.question p').first().innerText()).toBe('1. Two\nlines');
  const pictures = () => sheet.locator('canvas').evaluateAll((all) => new Set(all.map((own) => own.toDataURL())).size);
  await expect.poll(pictures).toBe(4);
});

test('a saved text is also offered to copy, and a lesson says when no file holds it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(link(WALK, '&view=compose'));
  await page.getByTestId('add-stop').click();
  await expect(page.getByTestId('lesson-unsaved')).toBeVisible();
  const file = await downloaded(page, button(page, 'Save as a file'));
  await expect(page.getByTestId('lesson-unsaved')).toHaveCount(0);
  await button(page, 'Copy its text').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(String(file));

  await page.getByLabel('The lesson’s goal').fill('Count');
  await expect(page.getByTestId('lesson-unsaved')).toBeVisible();
  await shareLink(page);
  await button(page.locator('.share'), 'Copy').click();
  await expect(page.getByTestId('lesson-unsaved')).toHaveCount(0);
});

test('forgetting everything leaves no code in any tab, and other sites’ data alone', async ({ page, context }) => {
  await page.goto('#view=check');
  await page.getByTestId('code').fill('secret = 1');
  await page.evaluate(() => localStorage.setItem('other', 'kept'));
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByTestId('code')).toHaveValue('secret = 1');
  page.once('dialog', (dialog) => dialog.accept());
  await teach(page, /^Forget everything/);
  for (const tab of [page, other]) {
    await expect(tab.locator('.app')).toHaveAttribute('data-view', 'watch');
    const stored = await tab.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    expect([stored.includes('secret'), stored.includes('kept')]).toEqual([false, true]);
  }
});

test('a lesson’s task can be begun over old code, and stays through a check', async ({ page }) => {
  await page.goto('#2116-9');
  await page.getByTestId('code').fill('print(0)');
  for (const name of ['Java', 'Python']) await page.getByTestId('starters').getByRole('button', { name }).click();
  await expect(page.getByTestId('code')).toHaveValue(/^n = int/);
  await page.getByRole('button', { name: /bring back/i }).click();
  await expect(page.getByTestId('code')).toHaveValue('print(0)');
  await page.getByTestId('code').fill('');
  await page.getByTestId('see-a-bug').click();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'wrong', { timeout: 90_000 });
  await expect(page.getByTestId('lesson')).toContainText(stacking.stops.at(-1).note.en);
});

/** The quiz of 23288's lesson, as a result line writes it. */
const QUIZ = { id: 'yds3gj', rightAnswers: 'bcacefabdd' };

test.describe('on a 1280 × 720 projector', () => {
  test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

  /** The elements that reach below the screen, or hold more than they show. */
  const cutOff = (page, selector) =>
    page
      .locator(`html, ${selector}`)
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.getBoundingClientRect().bottom > innerHeight)
          .map((box) => `${box.tagName} ${box.className}`),
      );

  for (const [id, { stops }] of Object.entries({ 14499: copying, 23288: scoring, 2116: stacking })) {
    test(`every stop of lesson ${id} fits, with its answer showing`, async ({ page }) => {
      for (const language of ['en', 'ko']) {
        await page.goto(`#lesson=${id}&stop=0&view=present&lang=${language}`);
        await expect(page.getByTestId('overview')).toBeVisible();
        expect.soft(await cutOff(page, '.overview')).toEqual([]);
        for (const { state, note, answer } of stops) {
          await page.keyboard.press('n');
          await expect(page.locator('.app')).toHaveAttribute('data-view', state.view ?? 'present');
          await expect(page.locator('.stage canvas').first()).toBeVisible();
          if (answer) await page.keyboard.press('a');
          await expect(page.getByTestId('lesson')).toContainText(`${note[language]} ${answer ? '→' : ''}`);
          await expect(page.getByTestId('mistaken-stage')).toHaveCount(state.mistake ? 1 : 0);
          const panels = '.lesson > p, .stage-panel, .stage-panel > .caption, .quiz, .build, .task, .case-column';
          expect.soft(await cutOff(page, panels), note[language]).toEqual([]);
          if (!state.view) expect.soft((await page.getByTestId('stage').boundingBox()).height).toBeGreaterThan(350);
        }
      }
    });
  }

  for (const [id, { demo }] of Object.entries({ 14499: copying, 23288: scoring, 2116: stacking })) {
    test(`the demo of ${id} goes by a clicker to its QR code, and back`, async ({ page, baseURL }) => {
      const screen = page.getByTestId('demo');
      await page.goto(`${id}/`);
      await teach(page, /^Demo/);
      await expect(screen).toContainText(demo[0].note.en);
      const seen = [];
      while ((await screen.getAttribute('data-scene')) !== '4') {
        seen.push(await screen.locator('.telling').textContent());
        expect(await cutOff(page, '.demo')).toEqual([]);
        await page.keyboard.press('PageDown');
      }
      expect(seen).toEqual(expect.arrayContaining(demo.map(({ answer }) => answer.en)));
      expect(await scanQr(page)).toBe(`${baseURL}${id}/`);
      for (const text of [...seen.toReversed(), seen[0]]) {
        await page.keyboard.press('PageUp');
        await expect(screen.locator('.telling')).toHaveText(text);
      }
      await page.keyboard.press('Escape');
      await expect(page.getByTestId('input')).toBeVisible();
    });
  }

  test('there is one close button, and one that reveals and hides each answer in turn', async ({ page }) => {
    await page.goto('#lesson=23288&stop=4&view=present');
    await expect(page.getByTestId('mistaken-stage')).toBeVisible();
    await expect(page.getByRole('button', { name: /leave|end the|close|stop comparing/i })).toHaveCount(1);
    await page.getByRole('button', { name: /answer/ }).click();
    await expect(page.getByTestId('lesson')).toContainText(scoring.stops[3].answer.en);
    await button(page, 'Show the output').click();
    await expectAnswer(page, '112');
    await button(page, 'Hide the answer').click();
    await expect(page.getByTestId('answer')).toHaveCount(0);
    await expect(page.getByTestId('lesson')).not.toContainText('→');
  });

  test('the results of 32 students with long names fit, however many missed each rule', async ({ page }) => {
    await page.goto('#lesson=23288&stop=8&view=present');
    await page.getByText('For the teacher').click();
    for (const missing of [32, 16]) {
      const lines = Array.from({ length: 32 }, (_, index) => {
        const answers = index < missing ? '-'.repeat(10) : QUIZ.rightAnswers;
        return `«Alexandra Kim${index + 10}» 0/10 dice1:${QUIZ.id}:${answers}:1`;
      });
      await page.getByTestId('class-lines').fill(lines.join('\n'));
      await expect(page.locator('.missed').first()).toHaveText(String(missing));
      expect(await cutOff(page, '.quiz'), `${missing} missed`).toEqual([]);
    }
    await page.getByRole('button', { name: 'Play question' }).click();
    await expect(page.getByTestId('feedback')).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('stage')).toBeVisible();
  });
});
