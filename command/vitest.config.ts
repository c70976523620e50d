import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['command/tests/*.test.ts'], testTimeout: 90_000 } });
