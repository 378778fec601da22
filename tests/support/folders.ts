import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(fileURLToPath(new URL('../..', import.meta.url)));

export function makeTempFolder() {
  return realpathSync(mkdtempSync(path.join(tmpdir(), 'dreadward-')));
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Text and bytes are written as they are, anything else as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** A temporary copy of what the npm package holds, without any node_modules. */
export function copyBuiltGame() {
  const folder = makeTempFolder();
  const { files } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['package.json', ...files])
    cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  return folder;
}
