import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { emblemBundle } from './scripts/build/emblem-bundle';
import { lenientConfigs } from './scripts/build/lenient-configs';
import { thirdPartyNotices } from './scripts/build/notices';
import { workers } from './scripts/build/workers';
import { messageTemplate } from './scripts/words/template';

/** The command line runs on plain Node, which may be older than Electron's. */
const NODE_TARGET = 'node20.19';

export default defineConfig({
  main: {
    plugins: [lenientConfigs(), workers(NODE_TARGET), messageTemplate(), thirdPartyNotices()],
    build: {
      target: NODE_TARGET,
      // Bundled libraries load faster, and leave the packaged app without a tree of node_modules.
      externalizeDeps: false,
      rolldownOptions: {
        input: { desktop: 'src-main/desktop/index.ts', cli: 'src-main/cli/index.ts' },
        // These two load files that lie beside them: a script, and a native addon.
        external: ['open', 'steamworks.js'],
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload script cannot be an ES module.
      rolldownOptions: {
        input: { index: 'src-main/desktop/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [react(), emblemBundle(), thirdPartyNotices()],
    worker: { format: 'es' },
    build: {
      minify: true,
      assetsInlineLimit: 0,
      // The emblems are one large chunk, which no screen waits for.
      chunkSizeWarningLimit: 900,
      rolldownOptions: { input: path.resolve('src-renderer/index.html') },
    },
  },
});
