// Runs a TypeScript program, which Node 20 cannot do by itself: node scripts/run.js FILE [ARGUMENTS...]
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import './prepare.js';
import { ROOT } from './setup/processes.js';

const [entry = ''] = process.argv.splice(2, 1);
const name = `${entry.replace(/\W+/g, '-')}.js`;
// Two folders below the root, where a module that finds the root from its own address expects to be.
const outDir = path.join(ROOT, 'out', 'scripts');

const { build } = await import('vite');
await build({
  root: ROOT,
  configFile: path.join(ROOT, 'scripts', 'build', 'node-program.config.ts'),
  build: { ssr: entry, outDir, emptyOutDir: false, rolldownOptions: { output: { entryFileNames: name } } },
});
await import(pathToFileURL(path.join(outDir, name)).href);
