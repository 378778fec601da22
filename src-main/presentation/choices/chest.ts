import type { Option } from '../../../src-shared/views/parts';
import {
  type Chest,
  type ChestAction,
  chestActions,
  findLockpick,
  isChestKnown,
} from '../../core/encounters';
import { toRange } from '../../core/foundation';
import { originOf } from '../../core/run';
import { NO_LOCKPICK } from '../../core/run/chests';
import { dreadPerTurn } from '../../core/run/origin';
import { emblem } from '../art';
import type { Telling } from '../telling';
import { dreadText, percent, rangeText, sentences } from '../wording';
import { type Face, option } from './button';
import { warningFor } from './risks';

interface TrapRisk {
  readonly text: string;
  readonly harm: number;
  readonly dread: number;
}

/** Until a chest has been examined, this is the same whether or not it is trapped. */
function trapRisk({ run, content }: Telling, chest: Chest): TrapRisk {
  const { trapDamage, disarmChance } = content.tuning.rooms.chests;
  const harm = toRange(trapDamage)[1];
  const dread = content.tuning.dread.trap;
  const cost = [`${rangeText(trapDamage)} damage`, dreadText(dread)].filter(Boolean).join(', ');
  if (!isChestKnown(chest, run.hero, content)) return { text: `A trap would mean ${cost}`, harm, dread };
  return chest.trapped
    ? { text: `Trapped: ${percent(disarmChance)} to disarm, else ${cost}`, harm, dread }
    : { text: 'No trap', harm: 0, dread: 0 };
}

export function chestOptions(telling: Telling, chest: Chest): Option[] {
  const { run, content } = telling;
  const trap = trapRisk(telling, chest);
  const turn = dreadPerTurn(originOf(run, content), content);
  const { forceDamage } = content.tuning.rooms.chests;
  const opening = {
    detail: trap.text,
    warning: warningFor(run, { harm: trap.harm, worstDread: trap.dread }),
  };

  const faces: Record<ChestAction, Omit<Face, 'id'>> = {
    open: { ...opening, label: 'Open the chest', art: emblem('open-treasure-chest') },
    pick: {
      ...opening,
      label: 'Pick the lock',
      detail: sentences('Uses a lockpick', trap.text),
      art: emblem('lockpicks'),
      refusal: findLockpick(run.hero, content) ? null : NO_LOCKPICK,
    },
    force: {
      label: 'Force the lock',
      detail: sentences(`−${rangeText(forceDamage)} health, ${dreadText(turn) ?? '1 turn'}`, trap.text),
      art: emblem('crowbar'),
      dread: turn,
      warning: warningFor(run, {
        harm: toRange(forceDamage)[1] + trap.harm,
        dread: turn,
        worstDread: turn + trap.dread,
      }),
    },
    examine: {
      label: 'Examine it',
      detail: sentences('Finds any trap, to be disarmed', dreadText(turn)),
      art: emblem('magnifying-glass'),
      dread: turn,
      warning: warningFor(run, { dread: turn }),
    },
  };
  return chestActions(chest, run.hero, content).map((action) =>
    option({ id: `chest/${action}`, tone: 'treasure', ...faces[action] }, { type: 'chest', action }),
  );
}
