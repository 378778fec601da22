import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { watch } from 'chokidar';
import type { Services } from '../services';

/** An editor's save is several events, and the file may be missing or half written between them. */
const SETTLE_MS = 70;

/** Calls back once things are quiet after a change in any folder that content is read from. Resolves to its end. */
export async function watchContent(
  { folders, log }: Services,
  onChange: () => void,
): Promise<() => Promise<void>> {
  const report = (cause: unknown): void => {
    log.warn('The Studio cannot watch one of the folders.', cause);
  };
  // A first pack may well be written while the Studio is open.
  await mkdir(folders.installedMods, { recursive: true }).catch(report);

  const roots = [folders.content, folders.configs, ...folders.mods.map((folder) => folder.path)];
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (file) => /^(\.|node_modules$)/.test(path.basename(file)) && !roots.includes(path.resolve(file)),
  });

  let timer: NodeJS.Timeout | undefined;
  watcher.on('error', report).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  });
  await once(watcher, 'ready').catch(report);

  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
