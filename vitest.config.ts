import { defineConfig } from 'vitest/config';
import { lenientConfigs } from './scripts/build/lenient-configs.ts';

const OF_THE_BUILT_GAME = 'tests/**/*.built.test.ts';

export default defineConfig({
  plugins: [lenientConfigs()],
  test: {
    // No test measures speed, so the limit only has to catch a hang, on a busy machine too.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No runtime lies there, so that nothing under test downloads Electron's runtime or opens a window.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron' },
    projects: [
      {
        extends: true,
        test: { name: 'source', include: ['tests/**/*.test.{ts,tsx}'], exclude: [OF_THE_BUILT_GAME] },
      },
      {
        extends: true,
        test: { name: 'built', include: [OF_THE_BUILT_GAME], globalSetup: 'tests/support/build-first.ts' },
      },
    ],
  },
});
