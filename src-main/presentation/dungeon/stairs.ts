import type { Choice, Option } from '../../../src-shared/views/parts';
import {
  currentFloorOf,
  currentRoomOf,
  type DungeonState,
  type FloorState,
  roomOn,
} from '../../core/dungeon';
import { boonsOffered, dreadPerDescent, isBossDead, wayOutOf } from '../../core/run/dungeon/stairs';
import { dungeonOf } from '../../core/run/dungeon/whereabouts';
import { checkSeal } from '../../core/run/watcher';
import { emblem, presentArt } from '../art';
import { option } from '../choices/button';
import { sureDread, warningFor, worstHarm } from '../choices/risks';
import { describeFee, extractionChoice } from '../choices/way-out';
import { describeBlessing } from '../effect-text';
import type { Telling } from '../telling';
import { dreadText, sentences } from '../wording';

const ONLY_THROUGH = 'The only way out is through.';

function descentOptions({ run, content }: Telling): Option[] {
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
          warning: warningFor(run, { dread: cost }),
          refusal,
        },
        { type: 'descend' },
      ),
    ];
  }
  return boons.map((boon) => {
    const dread = cost + sureDread(boon.effects, content);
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
        warning: warningFor(run, { dread, harm: worstHarm(boon.effects, content) }),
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
    ...(wayOut ? [extractionChoice(telling, wayOut, isRetreat ? 'Retreat' : 'Extract')] : []),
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
