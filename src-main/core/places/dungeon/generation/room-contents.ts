import type { RoomType } from '../../../../../src-shared/vocabulary';
import { msg } from '../../../../../src-shared/words/message';
import type { ExtractionCost, RoomsTuning } from '../../../content';
import { eventContents, rollChest, rollRest, type TreasureRoomContents } from '../../../features';
import { generateEntityId, type SeededRNG } from '../../../foundation';
import type {
  BossRoomContents,
  CombatRoomContents,
  ExtractionCostState,
  RoomContents,
  StairwellRoomContents,
  ThresholdRoomContents,
} from '../contents';
import type { FloorPlan } from '../floor-plan';
import type { Casting } from './casting';

/** What a floor's rooms are filled from. */
export interface Stock {
  readonly plan: FloorPlan;
  readonly tuning: RoomsTuning;
  readonly nextMonster: () => Casting;
  readonly nextEventId: () => string;
  readonly rng: SeededRNG;
}

type ChestType = TreasureRoomContents['chestType'];

const CHEST_TYPES: readonly ChestType[] = ['standard', 'locked', 'ornate'];
export const DEFAULT_WARNING = msg('Beyond this door there is no way back until one of you is dead.');

export function generateRoomContents(type: RoomType, stock: Stock): RoomContents {
  const { plan, tuning, rng } = stock;
  switch (type) {
    case 'combat':
      return combatContents(stock.nextMonster(), rng);
    case 'treasure':
      return rollChest(
        rng.weighted(CHEST_TYPES, (kind) => tuning.chests.weights[kind]),
        tuning,
        rng,
      );
    case 'event':
      return eventContents(stock.nextEventId());
    case 'rest':
      return rollRest(tuning, rng);
    case 'passage':
      return { type };
    case 'stairwell':
      return stairwellContents(plan);
    case 'threshold':
      return thresholdContents(plan, tuning.retreat);
    case 'boss':
      if (plan.bossId === null) throw new Error(`${plan.dungeonId} has a boss room and no boss`);
      return bossContents(plan.bossId, rng);
  }
}

export function combatContents(casting: Casting, rng: SeededRNG): CombatRoomContents {
  return {
    type: 'combat',
    enemyTemplateId: casting.enemyTemplateId,
    enemyInstanceId: generateEntityId(rng, 'monster'),
    isElite: casting.isElite,
    defeated: false,
    loot: [],
    lootCollected: false,
    elite: casting.elite,
    ...(casting.escort && { escort: casting.escort }),
    passive: false,
    wounds: 0,
    bouts: 0,
  };
}

function stairwellContents(plan: FloorPlan): StairwellRoomContents {
  return {
    type: 'stairwell',
    canExtract: true,
    extractionCost: costStateOf(plan.extractionCost),
    leadsToNextFloor: plan.ending === 'descent',
  };
}

function costStateOf(cost: ExtractionCost): ExtractionCostState | null {
  if (cost === 'free') return null;
  return { type: cost.allowItem ? 'item' : 'gold', goldAmount: cost.minGold, goldPercent: cost.goldPercent };
}

function thresholdContents(plan: FloorPlan, retreat: RoomsTuning['retreat']): ThresholdRoomContents {
  return {
    type: 'threshold',
    retreatCost: {
      goldAmount: retreat.minGold,
      goldPercent: retreat.goldPercent,
      canPayWithItem: retreat.allowItem,
    },
    bossReady: true,
    warningText: plan.bossWarning ?? DEFAULT_WARNING.text,
  };
}

export function bossContents(bossTemplateId: string, rng: SeededRNG): BossRoomContents {
  return {
    type: 'boss',
    bossTemplateId,
    bossInstanceId: generateEntityId(rng, 'monster'),
    defeated: false,
    exitUnlocked: false,
    loot: [],
    lootCollected: false,
  };
}
