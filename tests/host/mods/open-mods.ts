import { onTestFinished } from 'vitest';
import { createModsHandlers } from '../../../src-main/host/mods';
import { openContentLibrary } from '../../../src-main/host/mods/content-library';
import type { HostServices } from '../../../src-main/host/services';
import { modsChannels } from '../../../src-shared/channels/mods';
import { bytesOf, pack, type Files } from '../../packs/support/files';
import { tempFolder, testServices } from '../../support/services';

export async function openMods(files: Files = {}, overrides: Partial<HostServices> = {}) {
  const mods = tempFolder(files);
  const services = testServices({ mods: [mods] }, overrides);
  const library = await openContentLibrary(services);
  onTestFinished(library.close);
  const handlers: any = createModsHandlers({ services, library });

  async function call(channel: keyof typeof modsChannels, request: unknown = null): Promise<any> {
    const reply = await handlers[channel](request);
    return reply.success ? modsChannels[channel].response.parse(reply.value) : reply.error;
  }
  const install = (fileName: string, content: unknown) =>
    call('installPack', { fileName, base64: Buffer.from(bytesOf(content)).toString('base64') });
  const list = async () => (await call('getMods')).packs.map(({ id, status }) => `${id} ${status}`).slice(1);
  const ghoulHealth = () => library.current().registry.get('monster', 'ghoul').hp;
  const viewOf = async (id: string) => (await call('getMods')).packs.find((view) => view.id === id);
  const remove = async (id: string) => call('removePack', { key: (await viewOf(id)).key });
  const backups = async () => (await call('getMods')).backups.map(({ name }) => name);
  const restore = async (name: string) =>
    call('restorePack', { path: (await call('getMods')).backups.find((old) => old.name === name).path });
  return { mods, services, library, call, install, list, ghoulHealth, viewOf, remove, backups, restore };
}

export const ghoulPack = (id: string, hp: unknown, fields: object = {}) =>
  pack(id, { 'monsters/a.json': { patch: 'base:ghoul', hp } }, fields);
