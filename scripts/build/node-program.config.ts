import { defineConfig } from 'vite';
import { lenientConfigs } from './lenient-configs.ts';

export default defineConfig({
  logLevel: 'warn',
  plugins: [lenientConfigs()],
  build: { target: 'node20.19', rolldownOptions: { output: { codeSplitting: false } } },
});
