import { isDeepStrictEqual } from 'node:util';
import type { DungeonTemplate } from '../../core/content';
import { compareIds } from '../../core/foundation';
import { isError, type PackLoad, type PackReport } from '../../packs';
import { authorsOf, contentOf } from '../mods/dungeon-content';

/** The newest version of a dungeon that loaded whole, with the content that it loaded among. */
export interface Draft {
  readonly template: DungeonTemplate;
  readonly load: PackLoad;
  readonly isOutdated: boolean;
}

const ORIGIN_ORDER: readonly PackReport['origin'][] = ['user', 'workshop', 'shipped', 'base'];

/**
 * The loader leaves a faulty pack out whole. So that a typing slip does not take the map away, a dungeon keeps
 * its last draft while a pack that had a hand in it is faulty. The author's own dungeons come first.
 */
export function updateDrafts(before: readonly Draft[], load: PackLoad): Draft[] {
  const kept = load.problems.some(isError) ? before.filter((draft) => shouldKeep(draft, load)) : [];
  const fresh = load.registry
    .all('dungeon')
    .filter(({ id }) => !kept.some(({ template }) => template.id === id))
    .map((template) => ({ template, load, isOutdated: false }));

  return [...kept.map((draft) => ({ ...draft, isOutdated: true })), ...fresh].sort(
    (a, b) => rankOf(a) - rankOf(b) || compareIds(a.template.id, b.template.id),
  );
}

/** An edit to a sound pack shows at once, without the faulty one, wherever the dungeon loads without that. */
function shouldKeep({ template: { id }, load: earlier }: Draft, load: PackLoad): boolean {
  const authorsIn = (from: PackLoad): PackReport[] => authorsOf(contentOf(from.registry, id), from);
  const authors = authorsIn(earlier);
  const faulty = authors.filter((pack) => hasBecomeFaulty(pack, load));
  if (faulty.length === 0) return false;
  if (!load.registry.find('dungeon', id)) return true;

  const sound = [...authors.filter((pack) => !faulty.includes(pack)), ...authorsIn(load)];
  const ids = new Set(sound.map((pack) => pack.id));
  const ignored = new Set(faulty.map((pack) => pack.id));
  return isDeepStrictEqual(writtenBy(ids, ignored, earlier), writtenBy(ids, ignored, load));
}

/** By path, since a pack whose manifest is broken has no id. A faulty base game stays loaded as it last was. */
function hasBecomeFaulty({ id, path, origin }: PackReport, { packs }: PackLoad): boolean {
  const here = packs.filter((pack) => pack.path === path && pack.status !== 'disabled');
  const isLeftOut = !here.some((pack) => pack.id === id && pack.status === 'loaded');
  return (isLeftOut || origin === 'base') && here.some(({ problems }) => problems.some(isError));
}

/** The tuning, and all that these packs say, but for their patches of the `ignored` packs' entries. */
function writtenBy(packIds: ReadonlySet<string>, ignored: ReadonlySet<string>, load: PackLoad): unknown {
  const statements = [...load.entries]
    .filter(([, { definition }]) => !ignored.has(definition.pack))
    .map(([id, { definition, patches }]) => {
      const own = [definition, ...patches].filter(({ pack }) => packIds.has(pack));
      return [id, own.map(({ fields }) => fields)] as const;
    });
  const tuning = [...load.tuningFiles.values()].map(({ written, patches }) =>
    [written, ...patches.filter(({ pack }) => packIds.has(pack))].map(({ fields }) => fields),
  );
  return [tuning, new Map(statements.filter(([, fields]) => fields.length > 0))];
}

function rankOf({ template, load }: Draft): number {
  const owner = load.entries.get(template.id)?.definition.pack;
  return ORIGIN_ORDER.indexOf(
    load.packs.find(({ id, isChosen }) => isChosen && id === owner)?.origin ?? 'base',
  );
}
