import { t } from '../../../src-shared/words';
import { BASE_PACK_ID } from '../../core/content';
import type { PackFiles } from '../authoring/scaffold';
import { packOf } from '../ids';
import { shapeOfKind } from '../kinds';
import type { PackLoad } from '../load';
import { visitLinks } from '../shapes/links';
import { MANIFEST_NAME } from '../sources/source';
import { asWritten } from './beneath';
import { rangeFor } from './entries';
import { notLoaded } from './refusal';
import type { Fields } from './snapshot';
import { printFile } from './text/print';

export interface NewPackRequest {
  readonly id: string;
  readonly name: string;
  /** The full id of a dungeon. */
  readonly copyOf: string | null;
}

/** They give a dungeon its place in a campaign, which a copy does not share. */
const NOT_COPIED = ['id', 'name', 'unlocked', 'unlockCondition', 'prologue', 'disabled'];

/** A pack of one dungeon, which has the pack's id and name. */
export function newPackFiles({ id, name, copyOf }: NewPackRequest, load: PackLoad): PackFiles {
  const dungeon = { id, name, ...(copyOf === null ? leastDungeon() : copyOfDungeon(copyOf, load)) };
  const needed = packsNamedBy(dungeon).map((packId): [string, string] => [packId, rangeFor(packId, load)]);
  const manifest: Fields = { format: 1, id, name, version: '0.1.0' };
  if (needed.length > 0) manifest.dependencies = Object.fromEntries(needed);
  return [
    [MANIFEST_NAME, printFile(manifest)],
    [`dungeons/${id}.json`, printFile(dungeon)],
  ];
}

function leastDungeon(): Fields {
  const rooms: Fields[] = [
    { id: 'entrance', name: t('Entrance'), at: [0, 0], exits: [{ direction: 'east', to: 'way_out' }] },
    { id: 'way_out', name: t('Way Out'), at: [1, 0], type: 'stairwell' },
  ];
  return { floors: [{ floor: 1, layoutType: 'authored', rooms }] };
}

/** As it is loaded, with every patch on it. What it names stays in the pack that has it. */
function copyOfDungeon(id: string, { entries }: PackLoad): Fields {
  const original = entries.get(id);
  if (original?.kind !== 'dungeon') throw notLoaded(id);
  return Object.fromEntries(
    Object.entries(asWritten(original.traced)).filter(([key]) => !NOT_COPIED.includes(key)),
  );
}

function packsNamedBy(dungeon: Fields): string[] {
  const packIds = new Set<string>();
  visitLinks(shapeOfKind('dungeon'), dungeon, (id) => {
    if (id.includes(':') && packOf(id) !== BASE_PACK_ID) packIds.add(packOf(id));
    return id;
  });
  return [...packIds].sort();
}
