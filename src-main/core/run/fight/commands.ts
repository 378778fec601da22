import { type Fight, type FightAction, fleeChance, staminaCost, woundsLeft } from '../../combat';
import type { ContentRegistry } from '../../content/registry';
import type { Hero } from '../../items';
import type { PlaceRules, Step } from '../place-rules';
import { refuse, type Verdict } from '../refusal';
import type { RunState } from '../state';
import { updateRun } from '../update';
import { changeDread } from '../vitals';
import { fightOf, updateFight } from './foe';
import { exchangeBlows, turnStream, weatherTurn } from './turn';
import { endFight } from './victory';

const NO_FIGHT = refuse('NOT_IN_COMBAT', 'There is no fight here.');
const STUNNED = refuse('STUNNED', 'You are stunned: you can only guard or use an item.');

export function checkFightAction(
  hero: Hero,
  fight: Fight,
  action: FightAction,
  content: ContentRegistry,
): Verdict {
  if (hero.statuses.stun && action !== 'guard') return STUNNED;
  const cost = staminaCost(hero, action, content);
  return fight.stamina < cost ? refuse('NOT_ENOUGH_STAMINA', `Needs ${cost} stamina.`) : null;
}

export function takeFightAction(step: Step, action: FightAction): Verdict {
  const fight = fightOf(step.run);
  if (!fight) return NO_FIGHT;
  const refusal = checkFightAction(step.run.hero, fight, action, step.content);
  if (refusal) return refusal;

  const regained = action === 'guard' ? step.content.tuning.combat.stamina.guardGain : 0;
  updateFight(step, { stamina: fight.stamina - staminaCost(step.run.hero, action, step.content) + regained });
  if (action === 'guard') step.emit({ type: 'HERO_ACTED', how: 'guarded' });
  if (action === 'strike' || action === 'heavy') exchangeBlows(step, action);
  else weatherTurn(step, action);
  return null;
}

export function checkFlight(
  run: RunState,
  fight: Fight,
  rules: PlaceRules,
  content: ContentRegistry,
): Verdict {
  if (fleeChance(run.hero, fight, content) === null)
    return refuse('CANNOT_FLEE', 'There is no running from this.');
  if (!rules.canRetreat(run, content)) return refuse('CANNOT_FLEE', 'There is no way back.');
  return run.hero.statuses.stun ? STUNNED : null;
}

export function flee(step: Step): Verdict {
  const { run, content } = step;
  const fight = fightOf(run);
  if (!fight) return NO_FIGHT;
  const refusal = checkFlight(run, fight, step.rules, content);
  if (refusal) return refusal;

  if (
    turnStream(step)
      .stream('flight')
      .chance(fleeChance(run.hero, fight, content) ?? 0)
  ) {
    // What the monster had called waits for a victory, and there is none.
    updateRun(step, { summons: [] });
    endFight(step, { result: 'fled', loot: [], wounds: woundsLeft(fight, content) });
    changeDread(step, content.tuning.dread.flee, { kind: 'flight' });
    step.place.retreat();
  } else {
    step.emit({ type: 'HERO_ACTED', how: 'fellShort' });
    weatherTurn(step, 'open');
  }
  return null;
}
