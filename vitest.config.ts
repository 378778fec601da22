import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // No test measures speed, so the limit only has to catch a hang, on a busy machine too.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
