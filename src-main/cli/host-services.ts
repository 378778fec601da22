import { ChangeFeed } from '../host/changes';
import type { HostServices, Services, Shell } from '../host/services';
import { connectSteam } from '../steam/connect';

/** Adds what playing needs to what every command has. */
export async function hostServices(services: Services, shell: Shell): Promise<HostServices> {
  const { version, folders, log } = services;
  log.info(
    `Dreadward ${version} starts: ${shell.kind} host, ${process.platform} ${process.arch}, Node ${process.version}.`,
  );
  process.on('uncaughtExceptionMonitor', (cause) => log.error('An error was not caught.', cause));
  return { ...services, shell, changes: new ChangeFeed(), steam: await connectSteam(folders.configs, log) };
}
