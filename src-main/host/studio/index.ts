import type { Reply } from '../../../src-shared/channels';
import type { entryKindChannels } from '../../../src-shared/channels/entry-kinds';
import type { studioChannels } from '../../../src-shared/channels/studio';
import { MAX_SEED_LENGTH } from '../../../src-shared/commands/camp';
import { msg, packText, phrase } from '../../../src-shared/words';
import { enterArena } from '../../analysis/arena';
import { BOT_NAMES } from '../../analysis/bots';
import { provisionsFor } from '../../analysis/solver';
import { type ContentRegistry, floorCountOf } from '../../core/content';
import { startRun, type StepOutcome } from '../../core/engine';
import { ok } from '../../core/foundation';
import { findRoom } from '../../core/places/dungeon';
import { translated } from '../../packs/languages';
import { takeSpecimen } from '../../presentation/studio/specimen';
import type { GameSession } from '../game';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import { refused } from '../refused';
import type { HostServices } from '../services';
import { arenaChoices, arenaOf } from './arena';
import { BotFights } from './bot-fights';
import { type Draft, updateDrafts } from './drafts';
import { presentKinds } from './entry-kinds';
import { Simulator } from './simulator';
import { presentDraft } from './view';
import type { ContentWatch } from './watcher';

export interface Studio {
  readonly handlers: HandlersFor<typeof studioChannels & typeof entryKindChannels>;
  readonly close: () => Promise<void>;
}

interface StudioParts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
  readonly session: GameSession;
  readonly watch: ContentWatch;
}

const NO_DUNGEON = { code: 'UNKNOWN_DUNGEON', reason: msg('That dungeon is no longer loaded.') };
const NO_ROOM = { code: 'ROOM_NOT_FOUND', reason: msg('That room is no longer on the map.') };
const NO_FLOOR = { code: 'UNKNOWN_FLOOR', reason: msg('The dungeon has no such floor to leave at.') };
const NO_BOT = {
  code: 'UNKNOWN_BOT',
  reason: phrase('The bots are {bots}.', { bots: BOT_NAMES.join(', ') }),
};

export function openStudio({ services, library, session, watch }: StudioParts): Studio {
  const simulator = new Simulator(services);
  const botFights = new BotFights(services);
  let drafts = updateDrafts([], library.current());
  let { packs } = library.current();
  const unsubscribe = library.subscribe((load) => {
    // The proofs of a load come after it, and change no draft.
    if (load.packs !== packs) drafts = updateDrafts(drafts, load);
    ({ packs } = load);
  });
  const draftOf = (id: string | null): Draft | undefined => drafts.find(({ template }) => template.id === id);

  function playtest(start: StepOutcome, content: ContentRegistry): Reply<null> {
    const started = session.startPlaytest(start, content);
    return started.success ? ok(null) : started;
  }

  const handlers: Studio['handlers'] = {
    async getStudio(subject) {
      await watch.start();
      const draft = draftOf(subject.dungeonId) ?? drafts[0];
      if (!draft) return refused(NO_DUNGEON);
      const dungeons = drafts.map(({ template: { id, name } }) => ({ id, name: packText(name, id) }));
      return ok({
        dungeons,
        maxSeedLength: MAX_SEED_LENGTH,
        ...presentDraft(draft, subject, library.current()),
      });
    },

    playFromRoom({ dungeonId, roomId, seed, dread }) {
      const draft = draftOf(dungeonId);
      if (!draft) return refused(NO_DUNGEON);
      const { template, load } = draft;
      const { dungeon } = takeSpecimen(template, { seed, dread }, load.registry);
      const room = findRoom(dungeon, roomId);
      if (!room) return refused(NO_ROOM);
      const provisions = provisionsFor(dungeon, room, { template, registry: load.registry });
      const setup = { dungeonId: template.id, seed, dread, startRoomId: roomId, provisions };
      return playtest(startRun({ ...setup, practice: true, loadout: [] }, load.registry), load.registry);
    },

    getEntryKinds: ({ packId }) => ok(presentKinds(packId, library.current())),

    getSimulation: () => ok(simulator.view(draftOf)),

    startSimulation(request) {
      const draft = draftOf(request.dungeonId);
      const bot = BOT_NAMES.find((name) => name === request.bot);
      if (!draft) return refused(NO_DUNGEON);
      if (!bot) return refused(NO_BOT);
      if ((request.leaveAt ?? 1) > floorCountOf(draft.template)) return refused(NO_FLOOR);
      simulator.start({ ...request, bot }, draft.load.registry);
      return ok(null);
    },

    async stopSimulation() {
      await simulator.stop();
      return ok(null);
    },

    getArena() {
      const { registry } = library.current();
      return ok({ ...arenaChoices(translated(registry)), ...botFights.view(registry) });
    },

    fightByHand(request) {
      const arena = arenaOf(request, library.current().registry);
      return arena.success ? playtest(enterArena(arena.value, request.seed), arena.value.content) : arena;
    },

    fightByBot(request) {
      const arena = arenaOf(request, library.current().registry);
      const bot = BOT_NAMES.find((name) => name === request.bot);
      if (!arena.success) return arena;
      if (!bot) return refused(NO_BOT);
      botFights.start(arena.value, { bot, runs: request.runs, seed: request.seed });
      return ok(null);
    },

    async stopFights() {
      await botFights.stop();
      return ok(null);
    },
  };

  return {
    handlers,
    async close() {
      unsubscribe();
      await Promise.all([simulator.stop(), botFights.stop()]);
    },
  };
}
