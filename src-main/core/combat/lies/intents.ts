import {
  currentFight,
  type Foe,
  foeOf,
  forbiddingStatus,
  monsterOf,
  repertoireOf,
  scopeOf,
  stanceOf,
  stanceOfMove,
  tagsOf,
  unplanned,
  updateFoe,
  type Who,
  withFoes,
} from '../../combatant';
import { evaluate } from '../../content';
import { falseIntentChance, seesTruly } from '../../dread';
import type { Situation, Step } from '../../engine';
import { checkReadiness, costOf } from '../plans';

function chanceOfLying(situation: Situation, who: Who): number {
  const { falseIntents } = monsterOf(situation, who);
  if (falseIntents === undefined) return falseIntentChance(situation);
  return seesTruly(situation, 'trueIntents') ? 0 : evaluate(falseIntents, scopeOf(situation, { self: who }));
}

/** The moves that it could have chosen, but for those that its stance would fit. */
function possibleClaims(situation: Situation, who: Who): NonNullable<Foe['plan']>[] {
  const { run, content } = situation;
  const fight = currentFight(situation);
  const encounter = withFoes(fight, (foe, each) => (each === who ? unplanned(foe) : foe));
  const before = { run: { ...run, encounter }, content };
  const [monster, stance, viewpoint] = [monsterOf(situation, who), stanceOf(situation, who), { self: who }];
  return repertoireOf(situation, who)
    .moves.filter(
      (move) =>
        stanceOfMove(move, monster) !== stance &&
        !checkReadiness(before, move, viewpoint) &&
        !forbiddingStatus(before, who, tagsOf(before, who, move)),
    )
    .map((move) => ({
      skillId: move.id,
      landsOn: fight.turn + Number(move.windUp),
      cost: costOf(before, move, viewpoint),
    }));
}

/** Settles what a foe shows this turn, once it has its move. Nothing that happens later makes a new lie of it. */
export function tellIntent(step: Step, who: Who): void {
  const { id, turn } = currentFight(step);
  const dice = step.luck.intents(`fight/${id}/${turn}/${who}/lie`);
  const { plan } = foeOf(step, who);
  const chance = dice ? chanceOfLying(step, who) : 0;
  if (!dice || !plan || chance <= 0 || !stanceOf(step, who)) return;
  const claims = possibleClaims(step, who);
  if (claims.length === 0) return;
  updateFoe(step, who, {
    told: dice.chance(chance) ? { claim: dice.pick(claims), moveId: plan.skillId } : { claim: null },
  });
}
