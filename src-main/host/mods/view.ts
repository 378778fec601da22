import { basename, sep } from 'node:path';
import type { ModsView, PackView, ProblemView } from '../../../src-shared/channels/mods';
import { packText } from '../../../src-shared/words';
import type { ContentKind } from '../../core/content';
import { isSwitchedOn, type PackLoad, type PackReport, type Problem } from '../../packs';
import { manifestOwner } from '../../packs/languages';
import { presentArt } from '../../presentation';
import type { Services } from '../services';
import { describeRemoval } from './consequences';
import { arrangedPacks, neighbourOf } from './load-order';
import { containerOf, listBackups } from './mods-folder';
import { type LibraryLoad, needsProof, proofFrom } from './proofs';

const KINDS: Record<ContentKind, { one: string; many: string; emblem: string }> = {
  dungeon: { one: 'dungeon', many: 'dungeons', emblem: 'dungeon-gate' },
  wilds: { one: 'overworld', many: 'overworlds', emblem: 'compass' },
  biome: { one: 'biome', many: 'biomes', emblem: 'pine-tree' },
  monster: { one: 'monster', many: 'monsters', emblem: 'fangs' },
  hero: { one: 'hero', many: 'heroes', emblem: 'broadsword' },
  skill: { one: 'skill', many: 'skills', emblem: 'crossed-swords' },
  status: { one: 'status', many: 'statuses', emblem: 'poison-bottle' },
  stat: { one: 'stat', many: 'stats', emblem: 'breastplate' },
  item: { one: 'item', many: 'items', emblem: 'knapsack' },
  event: { one: 'event', many: 'events', emblem: 'candles' },
  blessing: { one: 'blessing', many: 'blessings', emblem: 'sparkles' },
  loot: { one: 'loot table', many: 'loot tables', emblem: 'chest' },
  theme: { one: 'theme', many: 'themes', emblem: 'torch' },
  figure: { one: 'figure', many: 'figures', emblem: 'puppet' },
  achievement: { one: 'achievement', many: 'achievements', emblem: 'trophy' },
  title: { one: 'title screen', many: 'title screens', emblem: 'scroll-unfurled' },
  camp: { one: 'camp', many: 'camps', emblem: 'campfire' },
  music: { one: 'piece of music', many: 'pieces of music', emblem: 'ringing-bell' },
};

/** What one loaded pack has put into the game. */
interface Contribution {
  readonly counts: Map<string, number>;
  readonly changes: Set<string>;
  art?: string;
  /** For a pack that has no entry of its own. */
  patchArt?: string;
}

export function keyOf({ path, id }: PackReport): string {
  return `${path}#${id}`;
}

export function presentMods(load: LibraryLoad, { settings, folders }: Services): ModsView {
  const { order, disabled, enabled, modsOff } = settings.get('packs');
  const arranged = arrangedPacks(load, order);
  const contributions = contributionsTo(load);
  const containers = new Map(load.packs.map((pack) => [pack, containerOf(pack, folders)]));
  const rest = load.packs.filter((pack) => !arranged.includes(pack));
  const listed = [
    ...rest.filter(({ origin }) => origin === 'base'),
    ...arranged,
    ...rest.filter(({ origin }) => origin !== 'base'),
  ];

  const packs = listed.map((pack): PackView => {
    const { id, path, form, origin, status } = pack;
    const contribution = status === 'loaded' ? contributions.get(id) : undefined;
    const found = needsProof(pack) ? load.dungeonProblems?.filter(({ packIds }) => packIds.includes(id)) : [];
    return {
      key: keyOf(pack),
      id,
      name: packText(pack.name, manifestOwner(id)),
      description: packText(pack.description, manifestOwner(id)),
      path,
      form,
      origin,
      status,
      version: pack.hasManifest ? pack.version : null,
      authors: [...pack.authors],
      art: artOf(pack, contribution),
      proof: needsProof(pack) ? proofFrom(found) : null,
      removal:
        containers.get(pack) === undefined ? null : { consequences: describeRemoval(pack, containers) },
      enabled: arranged.includes(pack) ? isSwitchedOn(pack, { disabled, enabled }) : null,
      canMoveEarlier: neighbourOf(arranged, pack, 'earlier') !== undefined,
      canMoveLater: neighbourOf(arranged, pack, 'later') !== undefined,
      needs: [...pack.dependencies],
      adds: countsOf(contribution),
      changes: [...(contribution?.changes ?? [])],
      problems: presentProblems({ ...pack, problems: [...(found ?? []), ...pack.problems] }),
    };
  });
  return { packs, backups: listBackups(folders), modsOff, folder: folders.installedMods };
}

function artOf({ origin, status }: PackReport, contribution: Contribution | undefined): PackView['art'] {
  if (origin === 'base') return presentArt(undefined, 'dread-skull');
  return presentArt(
    contribution?.art ?? contribution?.patchArt,
    status === 'faulty' ? 'broken-wall' : 'tied-scroll',
  );
}

export function presentProblems({ path, form, problems }: PackReport): ProblemView[] {
  const root = form === 'file' ? path.slice(0, -basename(path).length) : path + sep;
  return problems.map(({ severity, code, message, file, line, column, excerpt }: Problem) => {
    const name = file === path ? basename(path) : file.replace(root, '');
    return {
      severity,
      code,
      message: message.replaceAll(path + sep, ''),
      place: excerpt ? `${name}:${line}:${column}` : name,
      excerpt: excerpt ? { line, ...excerpt } : null,
    };
  });
}

function contributionsTo({ entries }: PackLoad): Map<string, Contribution> {
  const contributions = new Map<string, Contribution>();
  const of = (packId: string): Contribution => {
    const contribution = contributions.get(packId) ?? { counts: new Map(), changes: new Set() };
    contributions.set(packId, contribution);
    return contribution;
  };

  const dungeonsFirst = [...entries.values()].sort(
    (a, b) => Number(b.kind === 'dungeon') - Number(a.kind === 'dungeon'),
  );
  for (const { kind, template, definition, patches } of dungeonsFirst) {
    const own = of(definition.pack);
    own.counts.set(kind, (own.counts.get(kind) ?? 0) + 1);
    own.art ??= 'art' in template ? template.art : undefined;
    for (const { pack, fields } of patches) {
      of(pack).changes.add('name' in template ? packText(template.name, template.id) : template.id);
      if (typeof fields.art === 'string') of(pack).patchArt ??= fields.art;
    }
  }
  return contributions;
}

function countsOf(contribution: Contribution | undefined): PackView['adds'] {
  return Object.entries(KINDS).flatMap(([kind, { one, many, emblem }]) => {
    const count = contribution?.counts.get(kind);
    return count ? { label: `${count} ${count === 1 ? one : many}`, emblem } : [];
  });
}
