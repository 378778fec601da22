import type { EntryKind } from '../../../src-shared/channels/entry-kinds';
import { childOf, isObject, keysOf } from '../../../src-shared/forms/json';
import { type Json, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { commaList, type Message, msg, packText, t } from '../../../src-shared/words';
import type { ContentKind } from '../../core/content';
import { bareOf, type PackLoad, packOf } from '../../packs';
import { KINDS } from '../mods/view';

/** In the order in which an author is likely to want them. */
const NOUNS: Record<ContentKind, Message> = {
  dungeon: msg('Dungeon'),
  monster: msg('Monster'),
  item: msg('Item'),
  event: msg('Event'),
  skill: msg('Skill'),
  status: msg('Status'),
  blessing: msg('Blessing'),
  loot: msg('Loot table'),
  theme: msg('Theme'),
  hero: msg('Hero'),
  stat: msg('Stat'),
  figure: msg('Figure'),
  music: msg('Music'),
  achievement: msg('Achievement'),
  work: msg('Work'),
  contract: msg('Contract'),
  depth: msg('Depth'),
  wilds: msg('Overworld'),
  biome: msg('Biome'),
  camp: msg('Camp'),
  title: msg('Title screen'),
  campaign: msg('Campaign'),
  person: msg('Person'),
  line: msg('Spoken line'),
};

function isKind(id: string): id is ContentKind {
  return id in NOUNS;
}

/** What a list calls a patch that has a selector: its kind, and the values that it asks for. */
export function nameOfSelector(patch: Json | undefined): string | undefined {
  const [id, where] = [childOf(patch, 'kind'), childOf(patch, 'where')];
  if (typeof id !== 'string' || !isKind(id)) return undefined;
  const kind = t(NOUNS[id]);
  const values = Object.values(isObject(where) ? where : {}).flatMap((value) =>
    [value].flat().filter((each) => typeof each === 'string'),
  );
  if (keysOf(where).length === 0) return t('Every {kind}', { kind });
  return values.length > 0
    ? t('Every {kind} ({values})', { kind, values: commaList(values) })
    : t('Every {kind} that matches', { kind });
}

export function presentKinds(packId: string, { registry, tuningFiles }: PackLoad): EntryKind[] {
  const content = Object.keys(NOUNS)
    .filter(isKind)
    .map((kind) => {
      const others = registry
        .all(kind)
        .filter(({ id }) => packOf(id) !== packId)
        .map((entry) => ({
          id: entry.id,
          name: 'name' in entry && entry.name ? packText(entry.name, entry.id) : bareOf(entry.id),
        }))
        .sort((a, b) => a.name.localeCompare(b.name));
      return { id: kind, label: t(NOUNS[kind]), emblem: KINDS[kind].emblem, canBeAdded: true, others };
    });
  const tuning = [...tuningFiles.keys()].map((id) => ({ id, name: id }));
  return [
    { id: MANIFEST_HANDLE, label: t('The pack'), emblem: 'book-cover', canBeAdded: false, others: [] },
    ...content,
    { id: 'tuning', label: t('Tuning'), emblem: 'gears', canBeAdded: false, others: tuning },
  ];
}
