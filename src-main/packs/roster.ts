import { BASE_PACK_ID } from '../core/content';
import { chooseCopies } from './choose';
import { readContents, type PackContents } from './contents';
import { gatherSources, type PackPlaces } from './gather';
import { catalogueOf } from './linking/catalogue';
import { linkPacks } from './linking/link';
import { identify, type Pack } from './manifest';
import type { OptionChoices } from './options';
import { orderPacks } from './order';
import { reportOn, type PackReport, type PackStatus } from './report';
import type { PackSource } from './sources/source';

export interface PackChoices extends OptionChoices {
  /** Pack ids in the player's order. Later packs win. */
  readonly order?: readonly string[];
  /** The base game cannot be among them. */
  readonly disabled?: readonly string[] | 'all';
  /** Of the packs that are off by default, those that are wanted. `disabled` overrules it. */
  readonly enabled?: readonly string[] | 'all';
}

/** The packs that were found, sorted into those to load and the rest. */
export interface Roster {
  /** Read, linked, and in load order. */
  readonly enabled: readonly PackContents[];
  /** Enabled or not, by id. */
  readonly installed: ReadonlyMap<string, Pack>;
  readonly idle: readonly PackReport[];
}

export function isSwitchedOn(
  { id, offByDefault, origin }: Pick<PackReport, 'id' | 'offByDefault' | 'origin'>,
  { disabled = [], enabled = [] }: PackChoices,
): boolean {
  const isIn = (ids: readonly string[] | 'all'): boolean => ids === 'all' || ids.includes(id);
  const isUnwanted = offByDefault && origin === 'shipped' && !isIn(enabled);
  return id === BASE_PACK_ID || !(isIn(disabled) || isUnwanted);
}

export async function drawUpRoster(options: PackPlaces & PackChoices): Promise<Roster> {
  const { order = [], only } = options;
  const found = (await gatherSources(options)).map((source) => ({ source, pack: identify(source) }));
  const packs = found.flatMap(({ pack }) => pack ?? []);
  const askedIds = new Set(packs.filter(({ isAsked }) => isAsked).map(({ manifest }) => manifest.id));
  const matters = ({ isAsked, origin }: PackSource): boolean => isAsked === true || origin === 'base';
  const installed = chooseCopies(packs.filter((pack) => matters(pack) || !askedIds.has(pack.manifest.id)));

  const isEnabled = ({ manifest, origin }: Pack): boolean => isSwitchedOn({ ...manifest, origin }, options);
  const contents = [...installed.values()].filter(isEnabled).map((pack) => readContents(pack, options));
  linkPacks(catalogueOf(contents));

  const idleStatus = (pack: Pack | undefined): PackStatus | undefined => {
    if (!pack || (pack.manifest.id === BASE_PACK_ID && pack.origin !== 'base')) return 'faulty';
    if (installed.get(pack.manifest.id) !== pack) return 'superseded';
    return isEnabled(pack) ? undefined : 'disabled';
  };
  const idle = found.flatMap(({ source, pack }) => {
    const status = only && !matters(source) ? undefined : idleStatus(pack);
    return status ? reportOn(source, pack?.manifest, { status, isChosen: status === 'disabled' }) : [];
  });
  return { enabled: orderPacks(only ? neededBy(askedIds, contents) : contents, order), installed, idle };
}

/** Those packs, the base game, and all that they may need, in the order of `packs`. */
export function neededBy(ids: Iterable<string>, packs: readonly PackContents[]): PackContents[] {
  const { packs: byId } = catalogueOf(packs);
  const needed = new Set([BASE_PACK_ID, ...ids]);
  for (const id of needed) {
    const pack = byId.get(id);
    for (const other of pack ? [...pack.needs, ...pack.manifest.optionalDependencies.keys()] : [])
      needed.add(other);
  }
  return packs.filter(({ manifest }) => needed.has(manifest.id));
}
