import type { studioChannels } from '../../../src-shared/channels/studio';
import { MAX_SEED_LENGTH } from '../../../src-shared/commands/camp';
import { BOT_NAMES } from '../../analysis/bots';
import { provisionsFor } from '../../analysis/solver';
import { floorCountOf } from '../../core/content';
import { err, ok } from '../../core/foundation';
import { findRoom } from '../../core/places/dungeon';
import { takeSpecimen } from '../../presentation/studio/specimen';
import type { GameSession } from '../game';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import type { HostServices } from '../services';
import { type Draft, updateDrafts } from './drafts';
import { Simulator } from './simulator';
import { presentDraft } from './view';
import { watchContent } from './watcher';

export interface Studio {
  readonly handlers: HandlersFor<typeof studioChannels>;
  readonly close: () => Promise<void>;
}

interface StudioParts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
  readonly session: GameSession;
}

const NO_DUNGEON = err({ code: 'UNKNOWN_DUNGEON', message: 'That dungeon is no longer loaded.' });
const NO_ROOM = err({ code: 'ROOM_NOT_FOUND', message: 'That room is no longer on the map.' });
const NO_FLOOR = err({ code: 'UNKNOWN_FLOOR', message: 'The dungeon has no such floor to leave at.' });
const NO_BOT = err({ code: 'UNKNOWN_BOT', message: `The bots are ${BOT_NAMES.join(', ')}.` });

export function openStudio({ services, library, session }: StudioParts): Studio {
  const simulator = new Simulator(services);
  let drafts = updateDrafts([], library.current());
  let { packs } = library.current();
  const unsubscribe = library.subscribe((load) => {
    // The proofs of a load come after it, and change no draft.
    if (load.packs !== packs) drafts = updateDrafts(drafts, load);
    ({ packs } = load);
  });
  const draftOf = (id: string | null): Draft | undefined => drafts.find(({ template }) => template.id === id);

  // Players who never open the Studio pay for no watcher.
  let watching: Promise<() => Promise<void>> | undefined;
  async function startWatching(): Promise<() => Promise<void>> {
    // The library logs a reload that fails.
    const reload = (): Promise<unknown> => library.reload().catch(() => null);
    const stop = await watchContent(services, () => void reload());
    await reload();
    return stop;
  }

  const handlers: Studio['handlers'] = {
    async getStudio(subject) {
      await (watching ??= startWatching());
      const draft = draftOf(subject.dungeonId) ?? drafts[0];
      if (!draft) return NO_DUNGEON;
      const dungeons = drafts.map(({ template: { id, name } }) => ({ id, name }));
      return ok({
        dungeons,
        maxSeedLength: MAX_SEED_LENGTH,
        ...presentDraft(draft, subject, library.current()),
      });
    },

    playFromRoom({ dungeonId, roomId, seed, dread }) {
      const draft = draftOf(dungeonId);
      if (!draft) return NO_DUNGEON;
      const { template, load } = draft;
      const { dungeon } = takeSpecimen(template, { seed, dread }, load.registry);
      const room = findRoom(dungeon, roomId);
      if (!room) return NO_ROOM;
      const provisions = provisionsFor(dungeon, room, { template, registry: load.registry });
      const started = session.startPlaytest(
        { dungeonId: template.id, seed, dread, startRoomId: roomId, provisions },
        load.registry,
      );
      return started.success ? ok(null) : started;
    },

    getSimulation: () => ok(simulator.view(draftOf)),

    startSimulation(request) {
      const draft = draftOf(request.dungeonId);
      const bot = BOT_NAMES.find((name) => name === request.bot);
      if (!draft) return NO_DUNGEON;
      if (!bot) return NO_BOT;
      if ((request.leaveAt ?? 1) > floorCountOf(draft.template)) return NO_FLOOR;
      simulator.start({ ...request, bot }, draft.load.registry);
      return ok(null);
    },

    async stopSimulation() {
      await simulator.stop();
      return ok(null);
    },
  };

  return {
    handlers,
    async close() {
      unsubscribe();
      await Promise.all([simulator.stop(), watching?.then((stop) => stop())]);
    },
  };
}
