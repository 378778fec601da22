import { defineConfig } from '@playwright/test';

// With an App ID in configs/ and Steam running, the specs would earn real achievements.
process.env.DREADWARD_STEAM_APP_ID = 'off';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/e2e/support/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No test measures speed, so the limits only have to catch a hang, on a busy machine too.
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
