import { defineConfig } from 'vitest/config';
import { lenientConfigs } from './scripts/build/lenient-configs';

export default defineConfig({
  plugins: [lenientConfigs()],
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // No test measures speed, so the limit only has to catch a hang, on a busy machine too.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
