import path from 'node:path';
import electronLog from 'electron-log/node';
import type { Log } from './services';

const ROTATE_AT_BYTES = 1024 * 1024;

/** Writes `dreadward.log`. When that is full it becomes `dreadward.old.log`, so the two never pass about 2 MB. */
export function openLog(folder: string): Log {
  const logger = electronLog.create({ logId: folder });
  logger.transports.console.level = false;
  // It would otherwise look for a package.json above the working folder, and write nothing where there is none.
  logger.transports.file.setAppName('Dreadward');
  logger.transports.file.maxSize = ROTATE_AT_BYTES;
  logger.transports.file.resolvePathFn = () => path.join(folder, 'dreadward.log');
  return { info: logger.info.bind(logger), warn: logger.warn.bind(logger), error: logger.error.bind(logger) };
}
