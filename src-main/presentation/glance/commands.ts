import type { RunCommand } from '../../../src-shared/commands/run';
import { EQUIPMENT_SLOTS } from '../../../src-shared/vocabulary';
import { FIGHT_ACTIONS } from '../../core/combat';
import type { Fight } from '../../core/combatant';
import type { EventTemplate } from '../../core/content';
import { isWatcherAwake } from '../../core/dread';
import { chestActions, unmetPart } from '../../core/encounters';
import { isSpent } from '../../core/features';
import { findLockpick, type ItemInstance, oneOfEach, paymentsFor, slotOf, wornItems } from '../../core/hero';
import {
  currentRoomOf,
  dungeonOf,
  dungeonPlaceOf,
  dungeonRules,
  featureInSight,
  itemsInSight,
  livingMonsterOf,
  navigationOptions,
  passesOf,
  type RoomInstanceState,
  sceneryInSight,
  wayOutOf,
} from '../../core/places/dungeon';
import { checkTake, checkUnequip, checkUse } from '../../core/run/belongings';
import { isSceneryUsed } from '../../core/run/dungeon/scenery';
import { boonsOffered } from '../../core/run/dungeon/stairs';
import { canLeaveEvent } from '../../core/run/event-choices';
import { checkFightAction, checkFlight } from '../../core/run/fight/commands';
import type { ViewContext } from '../view-context';

export function useCommands({ run, content }: ViewContext, items: readonly ItemInstance[]): RunCommand[] {
  return items
    .filter(({ templateId }) => !checkUse(run, content.get('item', templateId)))
    .map(({ id }) => ({ type: 'use', itemId: id }));
}

/** What can be done with the things that the hero carries. */
export function itemCommands(context: ViewContext): RunCommand[] {
  const { run, content } = context;
  const commands = useCommands(context, run.hero.bag);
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

function fightCommands(context: ViewContext, fight: Fight): RunCommand[] {
  const { run, content } = context;
  const actions = FIGHT_ACTIONS.filter((action) => !checkFightAction(run.hero, fight, action, content));
  const commands = [
    ...actions.map((action): RunCommand => ({ type: 'fight', action })),
    ...useCommands(context, oneOfEach(run.hero.bag)),
  ];
  if (!checkFlight(run, fight, dungeonRules, content)) commands.push({ type: 'flee' });
  return commands;
}

function eventCommands({ run }: ViewContext, { choices }: EventTemplate): RunCommand[] {
  return choices
    .filter(({ requires }) => !unmetPart(requires, run))
    .map(({ id }) => ({ type: 'choose', choiceId: id }));
}

/** The event whose choices are on offer. */
export function eventOnOffer({ run, content }: ViewContext): EventTemplate | null {
  if (run.encounter)
    return run.encounter.kind === 'event' ? content.get('event', run.encounter.eventId) : null;
  const feature = featureInSight(run, currentRoomOf(dungeonOf(run)), content);
  return feature?.type === 'event' && !feature.completed
    ? content.get('event', feature.eventTemplateId)
    : null;
}

export function itemsOnOffer({ run, content }: ViewContext): readonly ItemInstance[] {
  return run.encounter ? [] : itemsInSight(run, currentRoomOf(dungeonOf(run)), content);
}

function featureCommands(context: ViewContext, room: RoomInstanceState): RunCommand[] {
  const { run, content } = context;
  const feature = featureInSight(run, room, content);
  if (!feature || isSpent(feature)) return [];
  if (feature.type === 'rest') return (['heal', 'calm'] as const).map((action) => ({ type: 'rest', action }));
  if (feature.type === 'event') return eventCommands(context, content.get('event', feature.eventTemplateId));
  return chestActions(feature, run.hero, content)
    .filter((action) => action !== 'pick' || findLockpick(run.hero, content))
    .map((action) => ({ type: 'chest', action }));
}

function stairCommands({ run, content }: ViewContext, room: RoomInstanceState): RunCommand[] {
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

function sceneryCommands({ run, content }: ViewContext, room: RoomInstanceState): RunCommand[] {
  const place = dungeonPlaceOf(run);
  return sceneryInSight(run, room, content).flatMap((scenery) => {
    const canUse = scenery.use && !isSceneryUsed(place, scenery) && !unmetPart(scenery.use.requires, run);
    const actions = canUse ? (['use', 'examine'] as const) : (['examine'] as const);
    return actions.map((action): RunCommand => ({ type: 'scenery', sceneryId: scenery.id, action }));
  });
}

function roomCommands(context: ViewContext): RunCommand[] {
  const { run, content } = context;
  const dungeon = dungeonOf(run);
  const room = currentRoomOf(dungeon);
  const isSealed = isWatcherAwake(run.dread);
  const commands: RunCommand[] = livingMonsterOf(room) ? [{ type: 'attack' }] : [];
  commands.push(...featureCommands(context, room), ...(isSealed ? [] : stairCommands(context, room)));
  for (const door of navigationOptions(
    dungeon,
    room.id,
    passesOf(run),
    content.tuning.dungeon.backtracking,
  )) {
    if (!door.barrier) commands.push({ type: 'move', roomId: door.roomId });
  }
  commands.push(...sceneryCommands(context, room));
  for (const item of itemsOnOffer(context)) {
    if (!checkTake(run, item, content)) commands.push({ type: 'take', itemId: item.id });
    else if (slotOf(content.get('item', item.templateId))) commands.push({ type: 'equip', itemId: item.id });
  }
  if (isSealed) commands.push({ type: 'faceWatcher' });
  return commands;
}

/** The commands behind those of the view's choices that can be pressed, in their order. */
export function choiceCommands(context: ViewContext): RunCommand[] {
  const { run, content } = context;
  if (!run.encounter) return roomCommands(context);
  if (run.encounter.kind === 'fight') return fightCommands(context, run.encounter);
  const event = content.get('event', run.encounter.eventId);
  const commands = eventCommands(context, event);
  return canLeaveEvent(run, event, content) ? [...commands, { type: 'leaveEvent' }] : commands;
}
