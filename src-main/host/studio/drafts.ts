import type { DungeonTemplate } from '../../core/content/schemas/dungeon';
import { compareIds } from '../../core/foundation';
import { isError, type PackLoad, type PackReport, reachableEntries } from '../../packs';

/** The newest version of a dungeon that loaded whole, with the content that it loaded among. */
export interface Draft {
  readonly template: DungeonTemplate;
  readonly load: PackLoad;
  readonly isOutdated: boolean;
}

const ORIGIN_ORDER: readonly PackReport['origin'][] = ['user', 'workshop', 'shipped', 'base'];

/**
 * The loader leaves a faulty pack out whole. So that a typing slip does not take the map away, a dungeon keeps
 * its last draft for as long as a pack that had a hand in it is faulty. The author's own dungeons come first.
 */
export function updateDrafts(before: readonly Draft[], load: PackLoad): Draft[] {
  const broken = load.packs.filter(({ status, problems }) => status !== 'disabled' && problems.some(isError));
  const kept = broken.length === 0 ? [] : before.filter((draft) => restsOn(broken, draft));
  const fresh = load.registry
    .all('dungeon')
    .filter(({ id }) => !kept.some(({ template }) => template.id === id))
    .map((template) => ({ template, load, isOutdated: false }));

  return [...kept.map((draft) => ({ ...draft, isOutdated: true })), ...fresh].sort(
    (a, b) => rankOf(a) - rankOf(b) || compareIds(a.template.id, b.template.id),
  );
}

function restsOn(packs: readonly PackReport[], { template, load }: Draft): boolean {
  const authors = new Set(
    Object.values(reachableEntries(load.registry, [template.id]))
      .flat()
      .flatMap(({ id }) => load.entries.get(id) ?? [])
      .flatMap(({ definition, patches }) => [definition, ...patches].map(({ pack }) => pack)),
  );
  // By path, since a pack whose manifest is broken has no id.
  return load.packs.some(
    ({ id, path, status }) =>
      status === 'loaded' && authors.has(id) && packs.some((pack) => pack.path === path),
  );
}

function rankOf({ template, load }: Draft): number {
  const owner = load.entries.get(template.id)?.definition.pack;
  return ORIGIN_ORDER.indexOf(
    load.packs.find(({ id, isChosen }) => isChosen && id === owner)?.origin ?? 'base',
  );
}
