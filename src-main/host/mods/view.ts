import { basename, sep } from 'node:path';
import type { ModsView, PackView, ProblemView } from '../../../src-shared/channels/mods';
import { type Message, msg, packText, t } from '../../../src-shared/words';
import type { ContentKind } from '../../core/content';
import { isSwitchedOn, type PackLoad, type PackReport, type Problem } from '../../packs';
import { languageName, manifestOwner } from '../../packs/languages';
import { presentArt } from '../../presentation';
import type { Services } from '../services';
import { describeRemoval } from './consequences';
import { gameOptions } from './game-options';
import { arrangedPacks, neighbourOf } from './load-order';
import { containerOf, listBackups } from './mods-folder';
import { presentOptions } from './options';
import { type LibraryLoad, needsProof, proofFrom } from './proofs';

export const KINDS: Record<ContentKind, { label: Message<'count'>; emblem: string }> = {
  dungeon: { label: msg('{count, plural, one {# dungeon} other {# dungeons}}'), emblem: 'dungeon-gate' },
  depth: { label: msg('{count, plural, one {# depth} other {# depths}}'), emblem: '3d-stairs' },
  wilds: { label: msg('{count, plural, one {# overworld} other {# overworlds}}'), emblem: 'compass' },
  biome: { label: msg('{count, plural, one {# biome} other {# biomes}}'), emblem: 'pine-tree' },
  monster: { label: msg('{count, plural, one {# monster} other {# monsters}}'), emblem: 'fangs' },
  hero: { label: msg('{count, plural, one {# hero} other {# heroes}}'), emblem: 'broadsword' },
  skill: { label: msg('{count, plural, one {# skill} other {# skills}}'), emblem: 'crossed-swords' },
  status: { label: msg('{count, plural, one {# status} other {# statuses}}'), emblem: 'poison-bottle' },
  stat: { label: msg('{count, plural, one {# stat} other {# stats}}'), emblem: 'breastplate' },
  item: { label: msg('{count, plural, one {# item} other {# items}}'), emblem: 'knapsack' },
  event: { label: msg('{count, plural, one {# event} other {# events}}'), emblem: 'candles' },
  blessing: { label: msg('{count, plural, one {# blessing} other {# blessings}}'), emblem: 'sparkles' },
  loot: { label: msg('{count, plural, one {# loot table} other {# loot tables}}'), emblem: 'chest' },
  theme: { label: msg('{count, plural, one {# theme} other {# themes}}'), emblem: 'torch' },
  figure: { label: msg('{count, plural, one {# figure} other {# figures}}'), emblem: 'puppet' },
  achievement: {
    label: msg('{count, plural, one {# achievement} other {# achievements}}'),
    emblem: 'trophy',
  },
  work: { label: msg('{count, plural, one {# work} other {# works}}'), emblem: 'anvil' },
  contract: { label: msg('{count, plural, one {# contract} other {# contracts}}'), emblem: 'wax-seal' },
  title: {
    label: msg('{count, plural, one {# title screen} other {# title screens}}'),
    emblem: 'scroll-unfurled',
  },
  camp: { label: msg('{count, plural, one {# camp} other {# camps}}'), emblem: 'campfire' },
  campaign: {
    label: msg('{count, plural, one {# campaign} other {# campaigns}}'),
    emblem: 'scroll-unfurled',
  },
  person: { label: msg('{count, plural, one {# person} other {# people}}'), emblem: 'cowled' },
  line: { label: msg('{count, plural, one {# spoken line} other {# spoken lines}}'), emblem: 'quill-ink' },
  music: {
    label: msg('{count, plural, one {# piece of music} other {# pieces of music}}'),
    emblem: 'ringing-bell',
  },
};

/** What one loaded pack has put into the game. */
interface Contribution {
  readonly counts: Map<string, number>;
  art?: string;
  /** For a pack that has no entry of its own. */
  patchArt?: string;
}

export function keyOf({ path, id }: Pick<PackReport, 'path' | 'id'>): string {
  return `${path}#${id}`;
}

export function presentMods(load: LibraryLoad, services: Services): ModsView {
  const { settings, folders } = services;
  const { order, disabled, modsOff } = settings.get('packs');
  const { enabled } = gameOptions(services);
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
      adds: [...countsOf(contribution), ...languagesIn(pack, load)],
      options: presentOptions(pack, services),
      problems: presentProblems({ ...pack, problems: [...(found ?? []), ...pack.problems] }),
    };
  });
  return { packs, backups: listBackups(folders), modsOff, folder: folders.installedMods };
}

function languagesIn({ files }: PackReport, { languageFiles }: PackLoad): PackView['adds'] {
  return languageFiles
    .filter(({ file }) => files.includes(file))
    .map(({ tag, translations }) => ({
      label: t('{language}: {count, plural, one {# text} other {# texts}}', {
        language: languageName(tag),
        count: translations.length,
      }),
      emblem: 'quill-ink',
    }));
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
    const contribution = contributions.get(packId) ?? { counts: new Map() };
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
      if (typeof fields.art === 'string') of(pack).patchArt ??= fields.art;
    }
  }
  return contributions;
}

function countsOf(contribution: Contribution | undefined): PackView['adds'] {
  return Object.entries(KINDS).flatMap(([kind, { label, emblem }]) => {
    const count = contribution?.counts.get(kind);
    return count ? { label: t(label, { count }), emblem } : [];
  });
}
