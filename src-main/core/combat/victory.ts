import type { EnemyType } from '../../../src-shared/vocabulary';
import {
  currentFight,
  fightOf,
  type Foe,
  foeOf,
  HERO,
  isHeroDead,
  leaderOf,
  resetLimits,
  updateHero,
} from '../combatant';
import { changeDread, setDread } from '../dread';
import type { Step } from '../engine';
import type { EventOf, LootDropState } from '../foundation';
import { addScore, collect, type Haul, leaveBehind, lootTableFor, rollHaul } from '../loot';
import { closeLies } from './lies/record';
import { stripShade } from './shade';

type Conclusion = Pick<EventOf<'COMBAT_ENDED'>, 'result' | 'loot' | 'wounds'>;

export function endFight(step: Step, conclusion: Conclusion): void {
  const { rank, lairId } = currentFight(step);
  const monsterId = foeOf(step, leaderOf(step)).templateId;
  closeLies(step);
  step.update({ encounter: null });
  updateHero(step, { statuses: [], cooldowns: [], plan: null, stamina: 0 });
  resetLimits(step, 'turn', 'fight');
  step.emit({ type: 'COMBAT_ENDED', monsterId, rank, roomId: lairId, ...conclusion });
}

/** Ends a fight in which no foe is left. */
export function winIfStanding(step: Step): void {
  if (!fightOf(step.run) || isHeroDead(step)) return;
  closeLies(step);
  step.fire('fightEnd', HERO);
  if (isHeroDead(step)) return;

  const { id, foes, rank, lairId } = currentFight(step);
  if (foes.some(({ guise }) => guise)) stripShade(step);
  const loot = foes.flatMap((foe) => takeSpoils(step, foe));
  if (rank === 'watcher') driveOffWatcher(step);
  if (rank === 'boss') changeDread(step, step.content.tuning.dread.bossKill, { kind: 'bossKill' });
  if (rank === 'elite' && foes.some(({ gone }) => gone === 'dead'))
    step.update({ waiting: [{ kind: 'pick', stream: `fight/${id}/boons` }, ...step.run.waiting] });
  if (lairId === null) leaveBehind(step, loot);
  endFight(step, { result: 'victory', loot, wounds: 0 });
}

/** No trigger can alter this fall of Dread, or the ways out might stay sealed for good. */
function driveOffWatcher(step: Step): void {
  const { level } = step.run.dread;
  setDread(step, Math.min(level, step.content.tuning.dread.watcher.dreadAfter), { kind: 'watcher' });
}

function haulOf(step: Step, { templateId, instanceId }: Foe, rank: EnemyType): Haul {
  const monster = step.content.get('monster', templateId);
  const rng = step.stream(`monster/${instanceId}/loot`);
  const haul = rollHaul(step, monster.loot ?? lootTableFor(step, rank), rng);
  const dropRolls = rng.stream('drops');
  const drops = monster.drops.filter(({ chance }) => dropRolls.chance(chance)).map(({ item }) => item);
  return { gold: haul.gold, itemIds: [...drops, ...haul.itemIds] };
}

/** A foe that is gone for good without being looted still gives up its keys, or a door might never open. */
export function takeKeys(step: Step, foe: Foe): LootDropState[] {
  if (foe.rank === 'watcher' || foe.summonedBy !== null || foe.phantom) return [];
  const itemIds = haulOf(step, foe, foe.rank).itemIds.filter(
    (id) => step.content.get('item', id).type === 'key',
  );
  return collect(step, { gold: 0, itemIds });
}

function takeSpoils(step: Step, foe: Foe): LootDropState[] {
  const { templateId, rank, gone, summonedBy } = foe;
  if (rank === 'watcher' || summonedBy !== null) return [];
  if (gone !== 'dead') return takeKeys(step, foe);
  const haul = haulOf(step, foe, rank);
  addScore(step, step.content.get('monster', templateId).score ?? step.content.tuning.combat.score[rank]);
  return collect(step, haul);
}
