import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Blow } from '../../../core/combat';
import type { Glance, GlancedFoe } from '../../../presentation/glance';
import { ofType } from '../choosing';

/** Whether the floor has another way on, should the bot flee. */
export type Retreat = 'leadsOn' | 'leadsNowhere';

export type FightStyle = (view: Glance, foe: GlancedFoe, retreat: Retreat) => RunCommand;

/** Deals the first of these blows that it can, whatever the monster intends. Stunned, it can only guard. */
export function brawl(blows: readonly Blow[]): FightStyle {
  return (view) => {
    const open = ofType(view.choices(), 'fight').map(({ action }) => action);
    return { type: 'fight', action: blows.find((blow) => open.includes(blow)) ?? 'guard' };
  };
}
