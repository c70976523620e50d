import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{checker,common,tools,www}/tests/**/*.test.ts'],
    setupFiles: 'common/tests/load-engine.ts',
    testTimeout: 120_000,
  },
});
