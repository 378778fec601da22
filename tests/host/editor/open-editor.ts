import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { writeFiles } from '../../support/folders';
import { under } from '../../packs/support/files';
import { manifest, openStudioOn } from '../studio/open-studio';

export const EEL_FILE = 'monsters/eel.json';
export const EEL = `${EEL_FILE}#eel`;
export const EEL_TEXT = `// It lives in the sump.
{
  "name": "Eel", // or "Lamprey"?
  "id": "eel",
  "x-sketch": "page 4",
  "type": "basic",
  /* It was 20. */
  "hp": [10, 14],
  "damage": [3, 6],
}
`;

export const set = (handle: string, path: unknown[], value: unknown) => ({ op: 'set', handle, path, value });

/** Every file, as text that differs wherever the bytes do. */
export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = files.map(({ parentPath, name }) => path.join(parentPath, name));
  return Object.fromEntries(
    paths.map((file) => [
      path.relative(folder, file).replaceAll(path.sep, '/'),
      readFileSync(file, 'latin1'),
    ]),
  );
}

/** The Studio on the pack `mine`, with these files in it. A request is made on the last view that came back. */
export async function openEditorOn(files: Record<string, unknown> = { [EEL_FILE]: EEL_TEXT }, others = {}) {
  const studio = await openStudioOn({
    ...under('mine', { 'pack.json': manifest('mine'), ...files }),
    ...others,
  });
  const folder = path.join(studio.mods, 'mine');
  const { key } = (await studio.call('getEditablePacks')).packs.find(({ id }) => id === 'mine');
  let view = await studio.call('getEditor', { key });

  async function send(channel: string, request = {}) {
    const revision = ['editPack', 'renameRoom', 'addMedia'].includes(channel) && { revision: view.revision };
    const reply = await studio.call(channel, { key, ...revision, ...request });
    view = reply.view ?? view;
    return reply;
  }
  const text = (name: string) => readFileSync(path.join(folder, name), 'utf8');
  return {
    ...studio,
    key,
    folder,
    send,
    text,
    json: (name: string) => parse(text(name)),
    revision: () => view.revision,
    look: async () => (view = await studio.call('getEditor', { key })),
    edit: (...edits: object[]) => send('editPack', { edits }),
    /** As another editor would. */
    write: (changed: Record<string, unknown>) => writeFiles(folder, changed),
  };
}
