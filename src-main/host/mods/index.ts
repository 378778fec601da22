import { describeError } from '../../../src-shared/describe-error';
import type { Reply } from '../../../src-shared/channels';
import type { Installation, modsChannels, ModsView } from '../../../src-shared/channels/mods';
import { packText, t } from '../../../src-shared/words';
import { err, ok, type Result } from '../../core/foundation';
import { ContentError, type PackReport } from '../../packs';
import { manifestOwner } from '../../packs/languages';
import { boundsOf, readOptionValue } from '../../packs/options';
import type { HandlersFor } from '../handlers';
import type { HostServices } from '../services';
import type { Settings } from '../settings/schema';
import { presentChanges } from './changes';
import { describeDisplaced, describeReplaced } from './consequences';
import type { ContentLibrary } from './content-library';
import { type Arrival, installPack, type Refusal, restoreBackup } from './install';
import { arrangedPacks, neighbourOf } from './load-order';
import { containerOf, listBackups, setAside } from './mods-folder';
import { keyOf, presentMods, presentProblems } from './view';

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

  async function admit(
    fileName: string,
    bringIn: (installed: readonly PackReport[]) => Promise<Result<Arrival, Refusal>>,
  ): Promise<Reply<Installation>> {
    try {
      // The player may have changed the folder by hand since the last load.
      const before = (await library.reload()).packs;
      const result = await bringIn(before);
      if (!result.success) {
        const { reason, packs } = result.error;
        return ok({ outcome: 'refused', reason, problems: packs.flatMap(presentProblems) });
      }
      const { path, replaced } = result.value;
      const after = await library.reload();
      const others = before.filter((pack) => !replaced.includes(pack));
      const added = after.packs.filter((pack) => containerOf(pack, folders) === path).map(keyOf);
      return ok({
        outcome: 'installed',
        packs: presentMods(after, services).packs.filter(({ key }) => added.includes(key)),
        consequences: [...replaced.map(describeReplaced), ...describeDisplaced(others, after.packs)],
      });
    } catch (cause) {
      const message = t('{file} could not be installed: {cause}', {
        file: fileName,
        cause: describeError(cause),
      });
      return err({ code: 'INSTALL_FAILED', message });
    }
  }

  return {
    getMods: () => ok(presentMods(library.current(), services)),
    reloadPacks: async () => ok(await reload()),
    setModsOff: choose,

    setPackEnabled({ id, enabled }) {
      if (!arranged().some((pack) => pack.id === id)) {
        return err({ code: 'UNKNOWN_PACK', message: t('There is no such pack to turn on or off.') });
      }
      const others = (list: 'enabled' | 'disabled'): string[] =>
        settings.get('packs')[list].filter((other) => other !== id);
      const [on, off] = [others('enabled'), others('disabled')];
      return choose(
        enabled ? { enabled: [...on, id], disabled: off } : { enabled: on, disabled: [...off, id] },
      );
    },

    setPackOption({ id, option: optionId, value: given }) {
      const option = arranged()
        .find((pack) => pack.id === id)
        ?.options.find((each) => each.id === optionId);
      if (!option) return err({ code: 'UNKNOWN_OPTION', message: t('That pack has no such option.') });
      const value = readOptionValue(option, given);
      if (value === undefined) {
        const message =
          option.type === 'number'
            ? t('Give a number from {min} to {max}.', boundsOf(option))
            : t('That option cannot be set so.');
        return err({ code: 'INVALID_OPTION', message });
      }
      const fullId = `${id}:${optionId}`;
      const { options, enabled } = settings.get('packs');
      // A pack that only the command line had turned on must not go off with its option.
      const wasGiven = services.givenOptions.delete(fullId);
      return choose({
        options: { ...options, [fullId]: value },
        enabled: wasGiven ? [...new Set([...enabled, id])] : enabled,
      });
    },

    async getPackChanges({ key }) {
      const load = library.current();
      const pack = load.packs.find((candidate) => keyOf(candidate) === key);
      if (!pack?.isChosen) return ok({ groups: [], problems: [] });
      try {
        return ok(await presentChanges(pack, load, services));
      } catch (cause) {
        // The base game's own faults are on the screen already.
        if (cause instanceof ContentError) return ok({ groups: [], problems: [] });
        throw cause;
      }
    },

    movePack({ id, direction }) {
      const packs = arranged();
      const pack = packs.find((candidate) => candidate.id === id);
      const neighbour = pack && neighbourOf(packs, pack, direction);
      if (!neighbour)
        return err({
          code: 'CANNOT_MOVE',
          message:
            direction === 'earlier'
              ? t('That pack cannot load any earlier.')
              : t('That pack cannot load any later.'),
        });

      const swapped = packs.map((each) => (each === pack ? neighbour : each === neighbour ? pack : each).id);
      return choose({ order: [...new Set([...swapped, ...settings.get('packs').order])] });
    },

    async openModsFolder() {
      await shell.openFolder(folders.installedMods);
      return ok(null);
    },

    installPack: ({ fileName, base64 }) =>
      admit(fileName, (installed) =>
        installPack({ fileName, bytes: Buffer.from(base64, 'base64') }, installed, services),
      ),

    restorePack({ path }) {
      const backup = listBackups(folders).find((candidate) => candidate.path === path);
      if (!backup)
        return err({ code: 'UNKNOWN_PACK', message: t('That copy is no longer in the mods folder.') });
      return admit(backup.name, (installed) => restoreBackup(backup, installed, services));
    },

    async removePack({ key }) {
      const pack = (await library.reload()).packs.find((candidate) => keyOf(candidate) === key);
      const container = pack && containerOf(pack, folders);
      if (!container)
        return err({ code: 'UNKNOWN_PACK', message: t('That pack is not in your mods folder.') });
      try {
        setAside(container);
      } catch (cause) {
        const message = t('{pack} could not be removed: {cause}', {
          pack: packText(pack.name, manifestOwner(pack.id)),
          cause: describeError(cause),
        });
        return err({ code: 'REMOVE_FAILED', message });
      }
      return ok(await reload());
    },
  };
}
