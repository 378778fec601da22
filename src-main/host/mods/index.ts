import { describeError } from '../../../src-shared/describe-error';
import type { modsChannels, ModsView } from '../../../src-shared/channels/mods';
import { err, ok, type Result } from '../../core/foundation';
import type { PackReport } from '../../packs';
import type { HandlersFor } from '../handlers';
import type { HostServices } from '../services';
import type { Settings } from '../settings/schema';
import type { ContentLibrary } from './content-library';
import { installPack } from './install';
import { arrangedPacks, neighbourOf } from './load-order';
import { presentMods, presentProblems } from './view';

interface ModsParts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
}

export function createModsHandlers({ services, library }: ModsParts): HandlersFor<typeof modsChannels> {
  const { settings, shell, folders } = services;
  const reload = async (): Promise<ModsView> => presentMods(await library.reload(), services);
  const arranged = (): PackReport[] => arrangedPacks(library.current(), settings.get('packs').order);

  async function choose(choices: Partial<Settings['packs']>): Promise<Result<ModsView, never>> {
    settings.set('packs', { ...settings.get('packs'), ...choices });
    return ok(await reload());
  }

  return {
    getMods: () => ok(presentMods(library.current(), services)),
    reloadPacks: async () => ok(await reload()),
    setModsOff: choose,

    setPackEnabled({ id, enabled }) {
      if (!arranged().some((pack) => pack.id === id)) {
        return err({ code: 'UNKNOWN_PACK', message: 'There is no such pack to turn on or off.' });
      }
      const others = settings.get('packs').disabled.filter((other) => other !== id);
      return choose({ disabled: enabled ? others : [...others, id] });
    },

    movePack({ id, direction }) {
      const packs = arranged();
      const pack = packs.find((candidate) => candidate.id === id);
      const neighbour = pack && neighbourOf(packs, pack, direction);
      if (!neighbour) return err({ code: 'CANNOT_MOVE', message: `That pack cannot load any ${direction}.` });

      const swapped = packs.map((each) => (each === pack ? neighbour : each === neighbour ? pack : each).id);
      return choose({ order: [...new Set([...swapped, ...settings.get('packs').order])] });
    },

    async openModsFolder() {
      await shell.openFolder(folders.installedMods);
      return ok(null);
    },

    async installPack({ fileName, base64 }) {
      try {
        const result = await installPack(
          { fileName, bytes: Buffer.from(base64, 'base64') },
          library.current().packs,
          services,
        );
        if (result.success) {
          return ok({
            outcome: 'installed',
            packs: (await reload()).packs.filter(({ path }) => path === result.value),
          });
        }
        const { reason, packs } = result.error;
        return ok({ outcome: 'refused', reason, problems: packs.flatMap(presentProblems) });
      } catch (cause) {
        return err({
          code: 'INSTALL_FAILED',
          message: `${fileName} could not be installed: ${describeError(cause)}`,
        });
      }
    },
  };
}
