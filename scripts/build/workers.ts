import type { Plugin } from 'vite';
import { build } from 'vite';
import { lenientConfigs } from './lenient-configs';

const ENTRIES = {
  'simulation.mjs': 'src-main/analysis/simulation/worker.ts',
  'solver.mjs': 'src-main/analysis/solver/worker.ts',
};

/** Builds each worker as one file that shares no chunk, since a thread cannot load anything from an asar. */
export function workers(target: string): Plugin {
  return {
    name: 'workers',
    async writeBundle() {
      for (const [index, [entryFileNames, ssr]] of Object.entries(ENTRIES).entries()) {
        await build({
          configFile: false,
          logLevel: 'warn',
          plugins: [lenientConfigs()],
          ssr: { noExternal: true },
          build: {
            ssr,
            target,
            outDir: 'out/worker',
            emptyOutDir: index === 0,
            rolldownOptions: { output: { entryFileNames, codeSplitting: false } },
          },
        });
      }
    },
  };
}
