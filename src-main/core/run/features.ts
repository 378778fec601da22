import type { ContentRegistry } from '../content/registry';
import type { MonsterTemplate } from '../content/schemas/monster';
import type { EventRoomContents, RestRoomContents, TreasureRoomContents } from '../dungeon';
import { changed } from '../foundation';
import { type Hero, maxHealthOf } from '../items';
import { handleChest } from './chests';
import type { PlaceCommand } from './commands';
import { summon } from './effects';
import { resolveEvent } from './event-choices';
import type { Step } from './place-rules';
import { refuse, type Verdict } from './refusal';
import { changeDread, changeHealth } from './vitals';

/** A chest, an event or a resting place. It works alike in a room and in the Wilds. */
export type Feature = TreasureRoomContents | EventRoomContents | RestRoomContents;

export type FeatureCommand = Extract<PlaceCommand, { readonly type: 'chest' | 'choose' | 'rest' }>;

export interface FeatureSite {
  /** Comes back as the `roomId` of `EVENT_RESOLVED`, which is how a place learns that its event is over. */
  readonly id: string;
  /** What may come upon a hero who rests. */
  readonly ambushers: readonly MonsterTemplate[];
  readonly lootTableId?: string;
  /** Records what has become of a chest or a resting place. */
  save(feature: Feature): void;
}

export const NOT_HERE = refuse('NOT_HERE', 'That cannot be done here.');

export function isSpent(feature: Feature): boolean {
  if (feature.type === 'treasure') return feature.opened;
  return feature.type === 'event' ? feature.completed : feature.used;
}

export function handleFeature(
  step: Step,
  feature: Feature,
  command: FeatureCommand,
  site: FeatureSite,
): Verdict {
  if (isSpent(feature)) return NOT_HERE;
  if (command.type === 'chest' && feature.type === 'treasure') {
    const change = handleChest(step, feature, { action: command.action, lootTableId: site.lootTableId });
    if (!change.success) return change.error;
    const lootCollected = change.value.loot?.every(({ collected }) => collected) ?? false;
    site.save(changed(feature, { ...change.value, lootCollected }));
    return null;
  }
  if (command.type === 'choose' && feature.type === 'event') {
    const event = step.content.get('event', feature.eventTemplateId);
    const rng = step.stream(`${step.surroundings().site}/event`);
    return resolveEvent(step, { event, roomId: site.id, rng }, command.choiceId);
  }
  if (command.type === 'rest' && feature.type === 'rest') {
    rest(step, feature, command.action, site);
    return null;
  }
  return NOT_HERE;
}

export function restHealing(hero: Hero, { restType }: RestRoomContents, content: ContentRegistry): number {
  return Math.round(maxHealthOf(hero, content) * content.tuning.rooms.rest[restType].heal);
}

function rest(step: Step, place: RestRoomContents, action: 'heal' | 'calm', site: FeatureSite): void {
  const { calm, ambushChance } = step.content.tuning.rooms.rest[place.restType];
  if (action === 'heal')
    changeHealth(step, restHealing(step.run.hero, place, step.content), { kind: 'rest' });
  else changeDread(step, -calm, { kind: 'rest' });

  const rng = step.stream(`${step.surroundings().site}/ambush`);
  const ambushTriggered = site.ambushers.length > 0 && rng.chance(ambushChance);
  if (ambushTriggered) summon(step, { kind: 'ambush', monsterId: rng.pick(site.ambushers).id });
  site.save(changed(place, { used: true, ambushTriggered }));
}
