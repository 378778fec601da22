#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { launchElectron } from './electron-launcher';
import { nodeInstallation } from './node-installation';
import { runCli } from './program';
import { flushStandardStreams, standardTerminal } from './standard-streams';

// This file is built as out/main/cli.js.
const root = fileURLToPath(new URL('../..', import.meta.url));
const terminal = standardTerminal();

process.exitCode = await runCli(process.argv.slice(2), {
  installation: nodeInstallation(root),
  terminal,
  openWindow: (context) => launchElectron(root, context.launchChoices(), terminal),
});
await flushStandardStreams();
// Steam's library keeps a timer running that cannot be stopped.
process.exit();
