import type { Choice, Option } from '../../../src-shared/views/parts';
import { msg, t } from '../../../src-shared/words';
import type { Effect } from '../../core/content';
import { checkSeal } from '../../core/dread';
import { type CommandOf, offersOf } from '../../core/engine';
import type { ItemInstance } from '../../core/hero';
import {
  currentFloorOf,
  currentRoomOf,
  dungeonOf,
  type DungeonState,
  type FloorState,
  isBossDead,
  itemsInSight,
  roomOn,
  wayOutOf,
} from '../../core/places/dungeon';
import { emblem } from '../art';
import type { Face } from '../choices/button';
import { leftBehindWarning } from '../choices/left-behind';
import { passingEffects, pickFace } from '../choices/picks';
import { commandOption, heroFigures } from '../choices/prospect';
import { dangerOrWaste } from '../choices/waste';
import { describeFee, extractionChoice, type FeeWords } from '../choices/way-out';
import { shadeWarning } from '../shade';
import type { ViewContext } from '../view-context';
import { reasonText, sentences, warnings } from '../wording';
import { isEntered } from './links';

const ONLY_THROUGH = msg('The only way out is through.');

const BY_THIS_STAIRWELL = {
  free: msg('Leaving by this floor’s stairwell is free.'),
  paid: msg('Leaving by this floor’s stairwell costs {price}.'),
};
const BY_NEXT_STAIRWELL = {
  free: msg('Leaving by the next floor’s stairwell is free.'),
  paid: msg('Leaving by the next floor’s stairwell costs {price}.'),
};
const BY_RETREAT = {
  free: msg('Retreat from the threshold is free.'),
  paid: msg('Retreat from the threshold costs {price}.'),
};

/** All that the hero has seen lying in the rooms of this floor. */
function lyingOnFloor({ run, content }: ViewContext): ItemInstance[] {
  return Object.values(currentFloorOf(dungeonOf(run)).rooms)
    .filter(isEntered)
    .flatMap((room) => itemsInSight(run, room, content));
}

function descentOption(context: ViewContext, command: CommandOf<'descend'>): Option {
  const pick = command.boonId === undefined ? null : pickFace(context, command.boonId);
  const boon = pick && context.content.find('blessing', pick.id);
  const face: Face = pick
    ? { ...pick, id: `descend/${pick.id}`, label: t('Descend · {boon}', { boon: pick.label }) }
    : {
        id: 'descend',
        label: t('Descend'),
        detail: t('There is no coming back up'),
        art: emblem('3d-stairs'),
      };
  return commandOption(context, command, face, (outlook) => ({
    // A boon's words tell its own effects. Only the Dread needs a figure too, since the stairs add theirs.
    figures: heroFigures(outlook).flatMap((figure) => {
      const isTold = (type: Effect['type']): boolean =>
        boon?.effects.some((effect) => effect.type === type) ?? false;
      if (figure.kind === 'dread')
        return isTold('dread') ? { ...figure, text: t('{change} in all', { change: figure.text }) } : figure;
      return figure.kind === 'healing' && isTold('health') ? [] : figure;
    }),
    warning: warnings(
      dangerOrWaste(context, outlook, passingEffects(context, command.boonId)),
      shadeWarning(context, 'floor'),
      leftBehindWarning(context, lyingOnFloor(context)),
    ),
  }));
}

export function stairChoices(context: ViewContext): Choice[] {
  const dungeon = dungeonOf(context.run);
  const room = currentRoomOf(dungeon);
  const wayOut = wayOutOf(dungeon, room);
  const isRetreat = room.contents.type === 'threshold' && room.contents.bossReady;
  return [
    ...offersOf(context, 'descend').map(({ command }) => descentOption(context, command)),
    ...(wayOut
      ? [
          extractionChoice(context, wayOut, {
            label: isRetreat ? t('Retreat') : t('Extract'),
            lying: lyingOnFloor(context),
          }),
        ]
      : []),
  ];
}

/** What leaving costs on a floor that has not been walked to its end. */
function describeFloorFee(dungeon: DungeonState, floor: FloorState, stairwell: FeeWords): string {
  const byStairs = wayOutOf(dungeon, roomOn(floor, floor.exitRoomId));
  if (byStairs) return describeFee(byStairs.fee, stairwell);
  const threshold = Object.values(floor.rooms).find(({ type }) => type === 'threshold');
  const retreat = threshold && wayOutOf(dungeon, threshold);
  return retreat ? describeFee(retreat.fee, BY_RETREAT) : t(ONLY_THROUGH);
}

/** Half of the choice at a stairwell: what it would cost to leave one floor down. */
export function describeWayOutBelow({ run }: ViewContext): string | null {
  const dungeon = dungeonOf(run);
  const { contents } = currentRoomOf(dungeon);
  const below = dungeon.floors[dungeon.currentFloor + 1];
  if (!below || contents.type !== 'stairwell' || !contents.leadsToNextFloor) return null;
  const isLair = roomOn(below, below.exitRoomId).type === 'boss';
  return sentences(
    isLair && t('The last floor lies below'),
    describeFloorFee(dungeon, below, BY_NEXT_STAIRWELL),
  );
}

export function describeWayOut({ run }: ViewContext): string {
  const sealed = checkSeal(run);
  if (sealed) return reasonText(sealed);
  const dungeon = dungeonOf(run);
  if (isBossDead(dungeon)) return t('With the boss dead, leaving is free.');
  if (currentRoomOf(dungeon).type === 'boss') return t(ONLY_THROUGH);
  return describeFloorFee(dungeon, currentFloorOf(dungeon), BY_THIS_STAIRWELL);
}
