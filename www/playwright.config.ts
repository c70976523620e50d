import { defineConfig } from '@playwright/test';
import { launchOptions } from '../tools/setup/browser';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
});
