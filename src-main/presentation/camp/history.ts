import type { HistoryPage, PastRun } from '../../../src-shared/views/camp';
import { msg, packText, t } from '../../../src-shared/words';
import { findDestination, type Installed, isSurvival, type RunRecord } from '../../core/camp';
import { clamp } from '../../core/foundation';
import { LANDMARKS, ROOM_LIKE } from '../../core/places/wilds';
import { emblem } from '../art';
import { SIGNAGE } from '../dungeon/signs';
import { causeName } from '../journal/causes';
import { LANDMARK_SIGNAGE } from '../wilds/signs';
import { theName } from '../wording';
import { figures, type Labelled } from './figures';

const RUNS_PER_PAGE = 10;
const OUTCOME_EMBLEMS = {
  extracted: 'sunrise',
  won: 'laurel-crown',
  died: 'graveyard',
  abandoned: 'footsteps',
};

const HAULS = {
  banked: { gold: msg('Gold banked'), items: msg('Items banked') },
  lost: { gold: msg('Gold lost'), items: msg('Items lost') },
  carried: { gold: msg('Gold carried'), items: msg('Items carried') },
};

/** A record's own name for a thing serves only while its pack is away, since a pack may reword what it translates. */
function nameToday(
  id: string | undefined,
  recorded: string,
  find: (id: string) => { readonly name: string } | undefined,
): string {
  return (id === undefined ? undefined : find(id)?.name) ?? packText(recorded, id);
}

function fateOf(record: RunRecord, { registry, currentId }: Installed): string {
  const { outcome, cause, killerId, killerName, inWilds, floor } = record;
  if (outcome === 'won') return t('Saw it through');
  if (outcome === 'extracted') return inWilds ? t('Got out') : t('Got out on floor {floor}', { floor });
  if (outcome === 'abandoned' || !cause)
    return inWilds ? t('Gave up') : t('Gave up on floor {floor}', { floor });
  const killer =
    killerName === null
      ? causeName(cause, registry)
      : theName(nameToday(killerId, killerName, (id) => registry.find('monster', currentId(id))));
  return inWilds
    ? t('Killed by {killer}', { killer })
    : t('Killed by {killer} on floor {floor}', { killer, floor });
}

function presentRoute({ inWilds, route }: RunRecord): PastRun['route'] {
  if (!inWilds) {
    return route.map(({ floor, rooms }) => ({
      label: t('Floor {floor}', { floor }),
      rooms: rooms.map((type) => ({
        ...SIGNAGE[type],
        label: t(SIGNAGE[type].label),
        art: emblem(SIGNAGE[type].art),
      })),
    }));
  }
  const leagues = route
    .flatMap(({ rooms }) => rooms)
    .flatMap((type) => LANDMARKS.filter((landmark) => ROOM_LIKE[landmark] === type))
    .map((landmark) => LANDMARK_SIGNAGE[landmark]);
  return [
    {
      label: t('Leagues'),
      rooms: leagues.map((sign) => ({ ...sign, label: t(sign.label), art: emblem(sign.art) })),
    },
  ];
}

function presentPastRun(record: RunRecord, packs: Installed): Omit<PastRun, 'replayFile'> {
  const { id, dungeonId, dungeonName, outcome, practice, seed, endedAt } = record;
  const { registry, currentId } = packs;
  const hero =
    record.hero &&
    nameToday(record.hero.id, record.hero.name, (each) => registry.find('hero', currentId(each)));
  const stakes = isSurvival(outcome) ? 'banked' : 'lost';
  const haul = HAULS[practice ? 'carried' : stakes];
  return {
    id,
    dungeonId,
    dungeonName: nameToday(dungeonId, dungeonName, (each) => findDestination(registry, currentId(each))),
    outcome,
    practice,
    depth: record.depth ?? 0,
    seed,
    endedAt,
    fate: fateOf(record, packs),
    art: emblem(OUTCOME_EMBLEMS[outcome]),
    figures: figures(
      ...(hero ? [[t('Hero'), hero] satisfies Labelled] : []),
      ...(record.depth ? [[t('Depth'), record.depth] satisfies Labelled] : []),
      [t('Score'), record.score],
      [t('Slain'), record.kills],
      [t('Dread'), record.dread],
      [t(haul.gold), record.gold],
      [t(haul.items), record.itemsCarried],
    ),
    route: presentRoute(record),
    packs: record.packs.map((pack) => `${pack.id} ${pack.version}`),
  };
}

interface History {
  /** Oldest first. */
  readonly records: readonly RunRecord[];
  replayFileOf(runId: string): string | null;
}

/** A page past the end gives the last one. */
export function presentHistory(history: History, wantedPage: number, packs: Installed): HistoryPage {
  const pageCount = Math.max(1, Math.ceil(history.records.length / RUNS_PER_PAGE));
  const page = clamp(wantedPage, 0, pageCount - 1);
  const shown = history.records.toReversed().slice(page * RUNS_PER_PAGE, (page + 1) * RUNS_PER_PAGE);
  const runs = shown.map((record) => ({
    ...presentPastRun(record, packs),
    replayFile: history.replayFileOf(record.id),
  }));
  return { page, pageCount, runs };
}
