import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['www/tests/**/*.test.ts'], setupFiles: 'www/tests/scene/load-engine.ts', testTimeout: 120_000 },
});
