import { keysOf } from '../../../src-shared/forms/json';
import type { EditorView } from '../../../src-shared/views/editor';
import type { Pickables } from '../../../src-shared/views/forms';
import { BASE_PACK_ID, type ContentRegistry } from '../../core/content';
import { emblem } from '../../presentation/art';
import type { Pickable } from './palette';

const KINDS = ['monster', 'event', 'item'] as const;
const EMBLEMS = { monster: 'fangs', event: 'candles', item: 'knapsack', key: 'key' };

/** Of all that a form can pick, what a room can hold. The pack's own count even while it does not load. */
export function pickablesFor({ lists }: Pickables, view: EditorView, registry: ContentRegistry): Pickable[] {
  const written = new Map(
    view.entries.filter(({ isPatch }) => !isPatch).map((entry) => [entry.value.id, entry]),
  );
  const packIds = [...keysOf(view.entries[0]?.value.dependencies), BASE_PACK_ID];
  return KINDS.flatMap((kind) =>
    (lists[kind] ?? []).map(({ value: id, name, art, type }) => {
      const own = written.get(id);
      const fullId =
        own?.id ?? packIds.map((packId) => `${packId}:${id}`).find((full) => registry.find(kind, full)) ?? id;
      const isKey = kind === 'item' && type === 'key';
      return {
        kind,
        id,
        fullId,
        name,
        art: art ?? emblem(EMBLEMS[isKey ? 'key' : kind]),
        isKey,
        isOwn: !!own,
      };
    }),
  );
}
