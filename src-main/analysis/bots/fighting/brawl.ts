import type { Command } from '../../../../src-shared/commands';
import type { FoeView } from '../../../../src-shared/views/foe';
import type { Blow } from '../../../core/combat';
import type { Decision } from '../../../presentation';
import { allOptions, isOpen, ofType } from '../options';

/** How a bot fights. `retreat` says whether the floor has another way on, should it flee. */
export type FightStyle = (view: Decision, foe: FoeView, retreat: 'leadsOn' | 'leadsNowhere') => Command;

/** Deals the first of these blows that it can, whatever the monster intends. Stunned, it can only guard. */
export function brawl(blows: readonly Blow[]): FightStyle {
  return ({ choices }) => {
    const open = ofType(allOptions(choices).filter(isOpen), 'fight').map(({ command }) => command.action);
    return { type: 'fight', action: blows.find((blow) => open.includes(blow)) ?? 'guard' };
  };
}
