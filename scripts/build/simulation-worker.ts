import type { Plugin } from 'vite';
import { build } from 'vite';
import { lenientConfigs } from './lenient-configs';

const ENTRY = 'src-main/analysis/simulation/worker.ts';

/** Builds the worker as one file that shares no chunk, since a thread cannot load anything from an asar. */
export function simulationWorker(target: string): Plugin {
  return {
    name: 'simulation-worker',
    async writeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [lenientConfigs()],
        ssr: { noExternal: true },
        build: {
          ssr: ENTRY,
          target,
          outDir: 'out/worker',
          rolldownOptions: { output: { entryFileNames: 'simulation.mjs', codeSplitting: false } },
        },
      });
    },
  };
}
