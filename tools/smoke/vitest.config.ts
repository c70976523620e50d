import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tools/smoke/*.test.ts'],
    setupFiles: 'common/tests/load-engine.ts',
    reporters: 'verbose',
    testTimeout: 300_000,
  },
});
