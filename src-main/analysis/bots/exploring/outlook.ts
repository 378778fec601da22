import { HERO, maxHealthOf } from '../../../core/combatant';
import { dreadPerTurn, originOf } from '../../../core/content';
import { leastDread } from '../../../core/dread';
import { clamp, MAX_DREAD, valueForFloor } from '../../../core/foundation';
import type { Glance } from '../../../presentation/glance';
import type { Briefing } from '../bot';
import { lastFloorOf } from '../departure';
import type { Outlook } from '../worth/prices';

const ROOMS_PER_FLOOR = 5;
const LEAGUES_PER_FLOOR = 2;
const FIGHTS_PER_FLOOR = 2.5;
const FIGHTS_IN_A_BOSS = 4;
/** Dread is cheap while the run is expected to end this far below the Watcher, and dearer with each point nearer. */
const SAFE_DISTANCE = 30;
const CHEAPEST_DREAD = 0.15;
const DEAREST_DREAD = 1.1;

function dreadPerFloor({ content, dungeonId }: Briefing, floor: number): number {
  const rules = originOf({ dungeonId }, content).dread;
  const { perRoomByFloor, descent } = content.tuning.dread;
  const perRoom = rules?.perRoom ?? valueForFloor(perRoomByFloor, floor + 1);
  return content.find('dungeon', dungeonId)
    ? perRoom * ROOMS_PER_FLOOR + (rules?.perDescent ?? descent)
    : perRoom * LEAGUES_PER_FLOOR;
}

/** Sizes up the rest of the run. It takes the present floor to be half done. */
export function outlookOf({ shown, room }: Glance, briefing: Briefing): Outlook {
  const { hero, floor } = shown.run;
  const dread = shown.run.dread.level;
  const { content, leaveAt } = briefing;
  const floorsAhead = Math.max(0, lastFloorOf(briefing) - floor) + 0.5;
  const dreadAtEnd = Math.min(MAX_DREAD - 1, dread + floorsAhead * dreadPerFloor(briefing, floor));
  const nearness = clamp(1 - (MAX_DREAD - dreadAtEnd) / SAFE_DISTANCE, 0, 1);
  return {
    content,
    shown,
    health: hero.health,
    maxHealth: maxHealthOf(shown, HERO),
    dread: dread - leastDread(shown.run, content),
    dreadPrice: CHEAPEST_DREAD + (DEAREST_DREAD - CHEAPEST_DREAD) * nearness,
    dreadPerTurn: dreadPerTurn(originOf(briefing, content), content),
    fightsAhead: floorsAhead * FIGHTS_PER_FLOOR + (room && leaveAt === undefined ? FIGHTS_IN_A_BOSS : 0),
  };
}
