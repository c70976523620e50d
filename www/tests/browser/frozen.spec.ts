// What users hold from released versions. Add to these; never change one.
import { button, expect, expectAnswer, goToStep, test } from './fixtures';

test('version 1 link: text and step', async ({ page }) => {
  await page.goto('#s=1.66.H4sIAAAAAAAAAysuSS2wNeZ6M6PjzYI5XEYKxgomXIYKhgpGXMZgEgCHiqxYIAAAAA');
  await expect(page.getByTestId('input')).toHaveValue('예제\n2 3 4\n1 1 2\n3 1 2\n');
  await expect(page.getByTestId('step')).toHaveValue('3');
  await expectAnswer(page, '12');
});

test('version 1 link: seed, tower and view', async ({ page }) => {
  await page.goto('#s=1.90.H4sIAAAAAAAAAytKzEvJz7U1MjQ00zUAQkMDINA1VysuSS2wtQQCtbLM1HLb5IzU5Gy1kvzy1CJbIwBCFnZLNAAAAA');
  await expectAnswer(page, '56134');
  await expect(page.getByTestId('step')).toHaveValue('9999');
  await expect(page.getByTestId('my-output')).toBeVisible();
  await goToStep(page, 1);
  await expect(page.getByTestId('face-bottom')).toHaveText('2');
});

test('version 1 link: second case, with a mistake', async ({ page }) => {
  await page.goto(
    '#s=1.104.H4sIAAAAAAAAA0tOLE61NVLLzSwuScxOta2o1C0uTywoSE3hMuQyVDBSMFYwUTBVMOPiMgJyDBSAQlwmCgZAbAIUMeQCANjzLks_AAAA',
  );
  await expectAnswer(page, '0\n0');
  await expect(page.getByRole('heading', { name: 'x and y swapped' })).toBeVisible();
});

test('version 1 plain link: a lesson’s stop', async ({ page }) => {
  await page.goto('#lesson=23288&stop=4&lang=ko');
  await expect(page.getByTestId('lesson')).toContainText('4 / 9');
  await expectAnswer(page, '112');
});

test('version 1 storage', async ({ page }) => {
  const stored = {
    tab: '"23288"',
    'draft:23288': '{"text":"2 3 4\\n1 1 2\\n3 1 2"}',
    'draft:2116': '{"recipe":{"problem":"2116","size":{"rows":0,"columns":0,"steps":10000},"seed":7}}',
    undo: '[{"tab":"14499","draft":{"text":"half typed"}}]',
    'code:23288': '"print(12)"',
    theme: '"dark"',
    language: '"ko"',
    'face-order': '["bottom","top","north","south","east","west"]',
    'first-slot': '1',
    score: '{"right":2,"asked":3}',
  };
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`dice-playground:v1:${key}`, value);
  }, Object.entries(stored));
  await page.goto('');
  await expectAnswer(page, '12');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'English').click();
  await expect(button(page, 'dice[1] Bottom')).toBeVisible();
  await page.goto('#view=predict');
  await expect(page.getByTestId('score')).toContainText('2 of 3 right');
  await page.goto('#view=check');
  await expect(page.getByTestId('code')).toHaveValue('print(12)');
  await page.getByRole('button', { name: '2116' }).click();
  await expectAnswer(page, '56134');
  await page.getByTestId('problem-14499').click();
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('input')).toHaveValue('half typed');
});
