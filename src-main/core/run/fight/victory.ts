import type { Fight } from '../../combat';
import type { EventOf, LootDropState } from '../../foundation';
import { modifierOf } from '../../items';
import { collect, leaveBehind, lootTableFor, rollHaul } from '../gains';
import type { Step } from '../place-rules';
import { updateRun } from '../update';
import { addScore, changeDread, changeHealth, updateDread, updateHero } from '../vitals';
import { currentFight } from './foe';

type Result = Pick<EventOf<'COMBAT_ENDED'>, 'result' | 'loot' | 'wounds'>;

export function endFight(step: Step, result: Result): void {
  const { monsterId, rank, lairId } = currentFight(step);
  updateRun(step, { encounter: null });
  updateHero(step, { statuses: {} });
  step.emit({ type: 'COMBAT_ENDED', monsterId, rank, roomId: lairId, ...result });
}

export function winFight(step: Step): void {
  const fight = currentFight(step);
  const { monsterId, rank } = fight;
  step.emit({ type: 'FOE_FELL', monsterId, rank });
  const loot = rank === 'watcher' ? driveOffWatcher(step) : takeSpoils(step, fight, rank);
  if (fight.lairId === null) leaveBehind(step, loot);
  endFight(step, { result: 'victory', loot, wounds: 0 });
}

function driveOffWatcher(step: Step): LootDropState[] {
  const { level, watcherReturns } = step.run.dread;
  updateDread(step, { watcherReturns: watcherReturns + 1 });
  changeDread(step, Math.min(0, step.content.tuning.dread.watcher.dreadAfter - level), { kind: 'watcher' });
  return [];
}

function takeSpoils(step: Step, fight: Fight, rank: Exclude<Fight['rank'], 'watcher'>): LootDropState[] {
  const { content } = step;
  const monster = content.get('monster', fight.monsterId);
  const rng = step.stream(`monster/${fight.instanceId}/loot`);
  const haul = rollHaul(step, monster.loot ?? lootTableFor(step, rank), rng);
  const dropRolls = rng.stream('drops');
  const drops = monster.drops.filter(({ chance }) => dropRolls.chance(chance)).map(({ item }) => item);
  const loot = collect(step, { gold: haul.gold, itemIds: [...drops, ...haul.itemIds] });

  addScore(step, monster.score ?? content.tuning.combat.score[rank]);
  // A kill that has been made cannot cost the hero's life.
  const { hero } = step.run;
  changeHealth(step, Math.max(1 - hero.health, modifierOf(hero, 'healOnKill', content)), { kind: 'kill' });
  changeDread(step, modifierOf(hero, 'dreadOnKill', content), { kind: 'kill' });
  if (rank === 'boss') changeDread(step, content.tuning.dread.bossKill, { kind: 'bossKill' });
  return loot;
}
