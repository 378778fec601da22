import type { FloorMap, MapRoom } from '../../../src-shared/views/floor-map';
import { commaList, t } from '../../../src-shared/words';
import type { ContentRegistry } from '../../core/content';
import type { TreasureRoomContents } from '../../core/features';
import type { FloorNumber } from '../../core/foundation';
import {
  authoredRoomOf,
  type DungeonState,
  floorOf,
  livingMonsterOf,
  type RoomInstanceState,
  showAsFirstSeen,
} from '../../core/places/dungeon';
import { describeWitnesses, presentWitnesses } from '../doors';
import { sentences } from '../wording';
import { doorWordsOn } from './evidence';
import { linksOf } from './links';
import { describeSign } from './map';
import { signFor, trueSign } from './signs';

function describeChest({ chestType, trapped }: TreasureRoomContents): string {
  const chest = t('{chestType, select, locked {locked chest} ornate {ornate chest} other {standard chest}}', {
    chestType,
  });
  return trapped ? t('{chest} (trapped)', { chest }) : chest;
}

function describeHoldings(room: RoomInstanceState, content: ContentRegistry): string {
  const { contents } = room;
  const monster = livingMonsterOf(room);
  const holdings = [
    monster && content.get('monster', monster.templateId).name,
    contents.type === 'event' && content.get('event', contents.eventTemplateId).name,
    contents.type === 'treasure' && describeChest(contents),
    ...room.items.map(({ templateId }) => content.get('item', templateId).name),
  ];
  return commaList(holdings.filter((holding) => typeof holding === 'string'));
}

interface Survey {
  readonly dungeon: DungeonState;
  readonly floor: FloorNumber;
  readonly seed: string;
  readonly dread: number;
}

/** A whole floor for its author: each sign as first seen at this Dread, and the truth in each description. */
export function presentSurvey(
  { dungeon, floor: floorNumber, seed, dread }: Survey,
  content: ContentRegistry,
): FloorMap {
  const floor = floorOf(dungeon, floorNumber);
  const show = showAsFirstSeen(dungeon, seed, dread, content);
  const words = doorWordsOn(dungeon, floorNumber, content);
  const rooms = Object.values(floor.rooms).map((room): MapRoom => {
    const shown = show(room);
    const sign = signFor(shown, dread);
    const witnesses = presentWitnesses(shown.door.witnesses, words);
    const authored = authoredRoomOf(dungeon, room, content);
    const description = sentences(
      authored?.name ?? authored?.id,
      describeSign(trueSign(room, content)),
      describeHoldings(room, content),
      sign.type !== room.type && t('Shown as {sign}', { sign: sign.label }),
      describeWitnesses(witnesses),
    );
    const state = room.id === floor.startRoomId ? 'here' : 'unexplored';
    return {
      id: room.id,
      ...room.cell,
      state,
      sign,
      ...(witnesses && { witnesses }),
      waiting: room.items.length > 0,
      description,
      warning: null,
      command: null,
    };
  });
  const links = linksOf(
    dungeon.dungeonId,
    Object.values(floor.rooms),
    { keys: [], flags: [] },
    () => true,
    ({ connections }) => connections,
  );
  return { kind: 'floor', rooms, links };
}
