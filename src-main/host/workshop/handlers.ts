import type {
  Publication,
  PublishPackRequest,
  steamChannels,
  WorkshopView,
} from '../../../src-shared/channels/steam';
import { describeError } from '../../../src-shared/describe-error';
import { t } from '../../../src-shared/words';
import { err, ok } from '../../core/foundation';
import type { PackReport } from '../../packs';
import { reasonText } from '../../presentation/wording';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import { refused } from '../refused';
import type { HostServices } from '../services';
import { readItemId } from './item-record';
import { itemAddress, publishPack } from './publish';

interface Parts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
}

export function createSteamHandlers({ services, library }: Parts): HandlersFor<typeof steamChannels> {
  const { steam, shell, changes, log } = services;
  let upload: WorkshopView['upload'] = null;

  function ownPacks(): PackReport[] {
    const { packs } = library.current();
    return packs.filter(
      ({ origin, form, status }) => origin === 'user' && form === 'folder' && status === 'loaded',
    );
  }

  function view(): WorkshopView {
    const packs = ownPacks().map(({ id, name, path }) => {
      const itemId = readItemId(path);
      return { id, name, itemId: itemId.success ? itemId.value : null };
    });
    const offReason = steam.workshop.success ? null : reasonText({ reason: steam.workshop.error });
    return { offReason, subscribedCount: steam.workshopFolders().length, packs, upload };
  }

  async function publish(
    { name, path }: PackReport,
    { tags, visibility }: PublishPackRequest,
  ): Promise<void> {
    function report(publication: Publication): void {
      upload = { packName: name, publication };
      changes.announce('workshop');
    }
    report({ state: 'working', stage: t('Checking the pack'), fraction: 0 });
    try {
      const published = await publishPack(
        {
          folder: path,
          tags,
          visibility,
          onProgress: (progress) => report({ state: 'working', ...progress }),
        },
        services,
      );
      report({ state: 'published', ...published });
    } catch (cause) {
      log.warn(`${path} was not published.`, cause);
      report({ state: 'failed', message: describeError(cause) });
    }
  }

  return {
    getWorkshop: () => ok(view()),
    publishPack: (request) => {
      const { packId } = request;
      if (!steam.workshop.success) return refused({ code: 'WORKSHOP_OFF', reason: steam.workshop.error });
      if (upload?.publication.state === 'working') {
        return err({
          code: 'UPLOAD_IN_PROGRESS',
          message: t('{pack} is still being uploaded.', { pack: upload.packName }),
        });
      }
      const pack = ownPacks().find(({ id }) => id === packId);
      if (!pack)
        return err({
          code: 'UNKNOWN_PACK',
          message: t('"{id}" is not a loaded folder of your own.', { id: packId }),
        });
      void publish(pack, request);
      return ok(view());
    },
    openWorkshopPage: async ({ itemId }) => {
      if (!steam.workshop.success) return refused({ code: 'WORKSHOP_OFF', reason: steam.workshop.error });
      await shell.openLink(itemId === null ? steam.workshop.value.address : itemAddress(itemId));
      return ok(null);
    },
    askForText: async (request) => ok(await steam.askForText(request)),
  };
}
