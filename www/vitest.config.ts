import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['www/tests/scene/*.test.ts'], setupFiles: 'www/tests/scene/load-engine.ts' },
});
