import type { Choice, Option } from '../../../src-shared/views/parts';
import {
  currentFloorOf,
  currentRoomOf,
  type DungeonState,
  type FloorState,
  roomOn,
} from '../../core/dungeon';
import type { ItemInstance } from '../../core/items';
import { itemsInSight } from '../../core/run/dungeon/light';
import { boonsOffered, dreadPerDescent, isBossDead, wayOutOf } from '../../core/run/dungeon/stairs';
import { dungeonOf } from '../../core/run/dungeon/whereabouts';
import { checkSeal } from '../../core/run/watcher';
import { emblem, presentArt } from '../art';
import { option } from '../choices/button';
import { leftBehindWarning } from '../choices/left-behind';
import { sureDread, warningFor, worstDread, worstHarm } from '../choices/risks';
import { wasteWarning } from '../choices/waste';
import { describeFee, extractionChoice } from '../choices/way-out';
import { describeBlessing } from '../effect-text';
import type { Telling } from '../telling';
import { dreadText, sentences, warnings } from '../wording';
import { isEntered } from './links';

const ONLY_THROUGH = 'The only way out is through.';

/** All that the hero has seen lying in the rooms of this floor. */
function lyingOnFloor({ run, content }: Telling): ItemInstance[] {
  return Object.values(currentFloorOf(dungeonOf(run)).rooms)
    .filter(isEntered)
    .flatMap((room) => itemsInSight(run, room, content));
}

function descentOptions(telling: Telling): Option[] {
  const { run, content } = telling;
  const leftBehind = leftBehindWarning(telling, lyingOnFloor(telling));
  const cost = dreadPerDescent(run, content);
  const refusal = checkSeal(run);
  const boons = boonsOffered(run, content).map((id) => content.get('blessing', id));
  if (boons.length === 0) {
    const face = {
      id: 'descend',
      label: 'Descend',
      detail: sentences('There is no coming back up', dreadText(cost)),
    };
    return [
      option(
        {
          ...face,
          art: emblem('3d-stairs'),
          dread: cost,
          warning: warnings(warningFor(run, { dread: cost }), leftBehind),
          refusal,
        },
        { type: 'descend' },
      ),
    ];
  }
  const onArrival = { content, run: { ...run, dread: { ...run.dread, level: run.dread.level + cost } } };
  return boons.map((boon) => {
    const dread = cost + sureDread(boon.effects, content);
    const stakes = {
      dread,
      harm: worstHarm(boon.effects, content),
      worstDread: cost + worstDread(boon.effects, content),
    };
    const waste = Object.keys(boon.modifiers).length === 0 && wasteWarning(onArrival, boon.effects);
    return option(
      {
        id: `descend/${boon.id}`,
        label: `Descend · ${boon.name}`,
        detail: sentences(
          describeBlessing(boon, content),
          cost > 0 && `The stairs: ${dreadText(cost) ?? ''}`,
        ),
        art: presentArt(boon.art, '3d-stairs'),
        tone: 'mystery',
        dread,
        warning: warnings(warningFor(run, stakes) ?? waste, leftBehind),
        refusal,
      },
      { type: 'descend', boonId: boon.id },
    );
  });
}

export function stairChoices(telling: Telling): Choice[] {
  const dungeon = dungeonOf(telling.run);
  const room = currentRoomOf(dungeon);
  const wayOut = wayOutOf(dungeon, room);
  const isRetreat = room.contents.type === 'threshold' && room.contents.bossReady;
  const leadsDown = room.contents.type === 'stairwell' && room.contents.leadsToNextFloor;
  return [
    ...(leadsDown ? descentOptions(telling) : []),
    ...(wayOut
      ? [
          extractionChoice(telling, wayOut, {
            label: isRetreat ? 'Retreat' : 'Extract',
            lying: lyingOnFloor(telling),
          }),
        ]
      : []),
  ];
}

/** What leaving costs on a floor that has not been walked to its end. */
function describeFloorFee(dungeon: DungeonState, floor: FloorState, stairwell: string): string {
  const byStairs = wayOutOf(dungeon, roomOn(floor, floor.exitRoomId));
  if (byStairs) return `Leaving by ${stairwell} ${describeFee(byStairs.fee)}.`;
  const threshold = Object.values(floor.rooms).find(({ type }) => type === 'threshold');
  const retreat = threshold && wayOutOf(dungeon, threshold);
  return retreat ? `Retreat from the threshold ${describeFee(retreat.fee)}.` : ONLY_THROUGH;
}

/** Half of the choice at a stairwell: what it would cost to leave one floor down. */
export function describeWayOutBelow({ run }: Telling): string | null {
  const dungeon = dungeonOf(run);
  const { contents } = currentRoomOf(dungeon);
  const below = dungeon.floors[dungeon.currentFloor + 1];
  if (!below || contents.type !== 'stairwell' || !contents.leadsToNextFloor) return null;
  const isLair = roomOn(below, below.exitRoomId).type === 'boss';
  return sentences(
    isLair && 'The last floor lies below',
    describeFloorFee(dungeon, below, 'the next floor’s stairwell'),
  );
}

export function describeWayOut({ run }: Telling): string {
  const sealed = checkSeal(run);
  if (sealed) return sealed.message;
  const dungeon = dungeonOf(run);
  if (isBossDead(dungeon)) return 'With the boss dead, leaving is free.';
  if (currentRoomOf(dungeon).type === 'boss') return ONLY_THROUGH;
  return describeFloorFee(dungeon, currentFloorOf(dungeon), 'this floor’s stairwell');
}
