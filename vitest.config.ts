import { defineConfig } from 'vitest/config';
import { lenientConfigs } from './scripts/build/lenient-configs.ts';

const OF_THE_BUILT_GAME = 'tests/**/*.built.test.ts';
/** It runs electron-builder, which would take `npm test` past ten minutes on two slow cores. */
const ONLY_IN_THE_LONG_RUN = ['tests/packaging/packaged-app.built.test.ts'];
/** These replace a module or a global. */
const IN_NEED_OF_ISOLATION = [
  'tests/cli/publish.test.ts',
  'tests/host/editor/interrupted.test.ts',
  'tests/host/game/busy-files.test.ts',
  'tests/host/game/failed-writes.test.ts',
  'tests/renderer/audio/mixer.test.ts',
  'tests/renderer/scene/paint/worker.test.ts',
  'tests/renderer/scene/painter.test.ts',
];

export default defineConfig(({ mode }) => ({
  plugins: [lenientConfigs()],
  test: {
    // No test measures speed, so the limit only has to catch a hang, on a busy machine too.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: {
      // No runtime lies there, so that nothing under test downloads Electron's runtime or opens a window.
      ELECTRON_OVERRIDE_DIST_PATH: 'no-electron',
      // With an App ID in configs/ and Steam running, a test would publish a real item.
      DREADWARD_STEAM_APP_ID: 'off',
      DREADWARD_LONG_TESTS: mode === 'long' ? '1' : '',
    },
    unstubEnvs: true,
    maxWorkers: 2,
    // Loading the game afresh for each file would take longer than the tests do.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: ['tests/**/*.test.ts'],
          exclude: [OF_THE_BUILT_GAME, ...IN_NEED_OF_ISOLATION],
        },
      },
      { extends: true, test: { name: 'isolated', include: IN_NEED_OF_ISOLATION, isolate: true } },
      {
        extends: true,
        test: {
          name: 'built',
          include: [OF_THE_BUILT_GAME],
          exclude: mode === 'long' ? [] : ONLY_IN_THE_LONG_RUN,
          globalSetup: 'tests/support/build-first.ts',
        },
      },
    ],
  },
}));
