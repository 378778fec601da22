import { type Fight, FIGHT_ACTIONS } from '../../core/combat';
import type { EventTemplate } from '../../core/content/schemas/event';
import { isWatcherAwake } from '../../core/dread';
import { currentRoomOf, livingMonsterOf, type RoomInstanceState } from '../../core/dungeon';
import { navigationOptions } from '../../core/dungeon/navigation/options';
import { chestActions, findLockpick, unmetPart } from '../../core/encounters';
import { EQUIPMENT_SLOTS } from '../../core/foundation';
import { type ItemInstance, oneOfEach, paymentsFor, slotOf, wornItems } from '../../core/items';
import type { RunCommand } from '../../core/run';
import { checkTake, checkUnequip, checkUse } from '../../core/run/belongings';
import { featureInSight, itemsInSight, sceneryInSight } from '../../core/run/dungeon/light';
import { dungeonRules } from '../../core/run/dungeon/rules';
import { isSceneryUsed } from '../../core/run/dungeon/scenery';
import { boonsOffered, wayOutOf } from '../../core/run/dungeon/stairs';
import { dungeonOf, dungeonPlaceOf, passesOf } from '../../core/run/dungeon/whereabouts';
import { canLeaveEvent } from '../../core/run/event-choices';
import { isSpent } from '../../core/run/features';
import { checkFightAction, checkFlight } from '../../core/run/fight/commands';
import type { Telling } from '../telling';

export function useCommands({ run, content }: Telling, items: readonly ItemInstance[]): RunCommand[] {
  return items
    .filter(({ templateId }) => !checkUse(run, content.get('item', templateId)))
    .map(({ id }) => ({ type: 'use', itemId: id }));
}

/** What can be done with the things that the hero carries. */
export function itemCommands(telling: Telling): RunCommand[] {
  const { run, content } = telling;
  const commands = useCommands(telling, run.hero.bag);
  if (run.encounter) return commands;
  const { bag, equipment } = run.hero;
  for (const { id, templateId } of bag) {
    if (slotOf(content.get('item', templateId))) commands.push({ type: 'equip', itemId: id });
  }
  for (const slot of EQUIPMENT_SLOTS) {
    if (equipment[slot] && !checkUnequip(run, content)) commands.push({ type: 'unequip', slot });
  }
  for (const { id } of [...bag, ...wornItems(run.hero)]) commands.push({ type: 'drop', itemId: id });
  return commands;
}

function fightCommands(telling: Telling, fight: Fight): RunCommand[] {
  const { run, content } = telling;
  const actions = FIGHT_ACTIONS.filter((action) => !checkFightAction(run.hero, fight, action, content));
  const commands = [
    ...actions.map((action): RunCommand => ({ type: 'fight', action })),
    ...useCommands(telling, oneOfEach(run.hero.bag)),
  ];
  if (!checkFlight(run, fight, dungeonRules, content)) commands.push({ type: 'flee' });
  return commands;
}

function eventCommands({ run }: Telling, { choices }: EventTemplate): RunCommand[] {
  return choices
    .filter(({ requires }) => !unmetPart(requires, run))
    .map(({ id }) => ({ type: 'choose', choiceId: id }));
}

/** The event whose choices are on offer. */
export function eventOnOffer({ run, content }: Telling): EventTemplate | null {
  if (run.encounter)
    return run.encounter.kind === 'event' ? content.get('event', run.encounter.eventId) : null;
  const feature = featureInSight(run, currentRoomOf(dungeonOf(run)), content);
  return feature?.type === 'event' && !feature.completed
    ? content.get('event', feature.eventTemplateId)
    : null;
}

export function itemsOnOffer({ run, content }: Telling): readonly ItemInstance[] {
  return run.encounter ? [] : itemsInSight(run, currentRoomOf(dungeonOf(run)), content);
}

function featureCommands(telling: Telling, room: RoomInstanceState): RunCommand[] {
  const { run, content } = telling;
  const feature = featureInSight(run, room, content);
  if (!feature || isSpent(feature)) return [];
  if (feature.type === 'rest') return (['heal', 'calm'] as const).map((action) => ({ type: 'rest', action }));
  if (feature.type === 'event') return eventCommands(telling, content.get('event', feature.eventTemplateId));
  return chestActions(feature, run.hero, content)
    .filter((action) => action !== 'pick' || findLockpick(run.hero, content))
    .map((action) => ({ type: 'chest', action }));
}

function stairCommands({ run, content }: Telling, room: RoomInstanceState): RunCommand[] {
  const commands: RunCommand[] = [];
  if (room.contents.type === 'stairwell' && room.contents.leadsToNextFloor) {
    for (const boonId of boonsOffered(run, content)) commands.push({ type: 'descend', boonId });
    if (commands.length === 0) commands.push({ type: 'descend' });
  }
  const wayOut = wayOutOf(dungeonOf(run), room);
  for (const { item } of wayOut ? paymentsFor(run.hero, wayOut.fee, content) : []) {
    commands.push(item ? { type: 'extract', payWithItemId: item.id } : { type: 'extract' });
  }
  return commands;
}

function sceneryCommands({ run, content }: Telling, room: RoomInstanceState): RunCommand[] {
  const place = dungeonPlaceOf(run);
  return sceneryInSight(run, room, content).flatMap((scenery) => {
    const canUse = scenery.use && !isSceneryUsed(place, scenery) && !unmetPart(scenery.use.requires, run);
    const actions = canUse ? (['use', 'examine'] as const) : (['examine'] as const);
    return actions.map((action): RunCommand => ({ type: 'scenery', sceneryId: scenery.id, action }));
  });
}

function roomCommands(telling: Telling): RunCommand[] {
  const { run, content } = telling;
  const dungeon = dungeonOf(run);
  const room = currentRoomOf(dungeon);
  const isSealed = isWatcherAwake(run.dread);
  const commands: RunCommand[] = livingMonsterOf(room) ? [{ type: 'attack' }] : [];
  commands.push(...featureCommands(telling, room), ...(isSealed ? [] : stairCommands(telling, room)));
  for (const door of navigationOptions(
    dungeon,
    room.id,
    passesOf(run),
    content.tuning.dungeon.backtracking,
  )) {
    if (!door.barrier) commands.push({ type: 'move', roomId: door.roomId });
  }
  commands.push(...sceneryCommands(telling, room));
  for (const item of itemsOnOffer(telling)) {
    if (!checkTake(run, item, content)) commands.push({ type: 'take', itemId: item.id });
    else if (slotOf(content.get('item', item.templateId))) commands.push({ type: 'equip', itemId: item.id });
  }
  if (isSealed) commands.push({ type: 'faceWatcher' });
  return commands;
}

/** The commands behind those of the view's choices that can be pressed, in their order. */
export function choiceCommands(telling: Telling): RunCommand[] {
  const { run, content } = telling;
  if (!run.encounter) return roomCommands(telling);
  if (run.encounter.kind === 'fight') return fightCommands(telling, run.encounter);
  const event = content.get('event', run.encounter.eventId);
  const commands = eventCommands(telling, event);
  return canLeaveEvent(run, event, content) ? [...commands, { type: 'leaveEvent' }] : commands;
}
