import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{checker,tools,www}/tests/**/*.test.ts'],
    setupFiles: 'checker/tests/load-engine.ts',
    testTimeout: 120_000,
  },
});
