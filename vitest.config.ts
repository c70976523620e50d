import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'smoke' ? 'tools/smoke/*.test.ts' : '{checker,common,tools,www}/tests/**/*.test.ts'],
    setupFiles: 'common/tests/load-engine.ts',
    testTimeout: 120_000,
  },
}));
