import type { FoeView, Intent } from '../../src-shared/views/foe';
import type { Badge } from '../../src-shared/views/parts';
import {
  changedFight,
  type Fight,
  foeArmor,
  hitDamage,
  mapRange,
  moveDamage,
  moveOf,
  overtimeTurns,
} from '../core/combat';
import { actingIn } from '../core/content/inert';
import type { ContentRegistry } from '../core/content/registry';
import type { MonsterMove } from '../core/content/schemas/monster';
import { type Range, toRange } from '../core/foundation';
import { emblem, monsterArt } from './art';
import { statusBadges } from './badges';
import { describeEffects } from './effect-text';
import type { PerceivedFight } from './perceived-fight';
import type { Telling } from './telling';
import { rangeText, sentences } from './wording';

const INTENT_EMBLEMS: Readonly<Record<Intent['kind'], string>> = {
  attack: 'claw-slashes',
  windUp: 'hourglass',
  defend: 'shield',
  other: 'evil-eyes',
  stunned: 'knocked-out-stars',
};

/** What a move does, where each hit deals `damage`. Empty for one that does nothing. */
export function describeMove(move: MonsterMove, damage: Range | null, content: ContentRegistry): string {
  return [
    damage && `${rangeText(damage)} damage${move.hits > 1 ? `, ${move.hits} times` : ''}`,
    damage && move.pierce && 'ignores armour',
    move.block > 0 && `blocks ${move.block} of a strike`,
    move.riposte > 0 && `answers a blow with ${move.riposte} damage`,
    ...describeEffects(actingIn('fight', move.effects), content),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The damage of each hit of the intended move, after armour. For a wind-up, of the blow that follows. */
export function shownDamage({ run, content }: Telling, fight: Fight): Range {
  const move = moveOf(content.get('monster', fight.monsterId), fight.moveId);
  const range = fight.statuses.stun ? null : moveDamage(fight, move, content);
  const landing = fight.preparing ? changedFight(fight, { turn: fight.turn + 1 }) : fight;
  return range ? mapRange(range, (roll) => hitDamage(run, landing, { move, roll }, content)) : [0, 0];
}

function presentIntent({ run, content }: Telling, fight: Fight): Intent {
  const move = moveOf(content.get('monster', fight.monsterId), fight.moveId);
  if (fight.statuses.stun) {
    const art = emblem(INTENT_EMBLEMS.stunned);
    return {
      moveId: move.id,
      name: 'Stunned',
      detail: 'It loses this move',
      art,
      kind: 'stunned',
      damage: [0, 0],
      hits: 0,
    };
  }

  const range = moveDamage(fight, move, content);
  const [least, most] = shownDamage({ run, content }, fight);
  const workings = describeMove(move, range && [least, most], content);

  const passive = move.block + move.riposte > 0 ? 'defend' : 'other';
  const active = range ? 'attack' : passive;
  const kind = fight.preparing ? 'windUp' : active;
  return {
    moveId: move.id,
    name: fight.preparing ? `Winding up: ${move.name}` : move.name,
    detail: fight.preparing
      ? sentences(workings && `Next turn: ${workings}`, 'A heavy blow breaks it')
      : sentences(workings || 'It does you no harm'),
    art: emblem(INTENT_EMBLEMS[kind]),
    kind,
    damage: [least, most],
    hits: range ? move.hits : 0,
  };
}

function traitBadges({ content }: Telling, fight: Fight): Badge[] {
  const badges: Badge[] = [];
  const trait = (id: string, label: string, art: string, explanation: string): void => {
    badges.push({ id, label, explanation, art: emblem(art), tone: id === 'overtime' ? 'dread' : 'plain' });
  };
  const armor = foeArmor(fight, content);
  const { speed } = content.get('monster', fight.monsterId);
  const overtime = overtimeTurns(fight, content);
  const perTurn = content.tuning.combat.overtime;

  if (armor > 0)
    trait(
      'armor',
      `Armour ${armor}`,
      'breastplate',
      `Takes ${armor} off each strike. A heavy blow ignores it.`,
    );
  if (speed === 'fast')
    trait('fast', 'Fast', 'sprint', 'It moves before your blow lands, even one that kills it.');
  if (speed === 'slow') trait('slow', 'Slow', 'snail', 'It is easier to flee.');
  if (overtime > 0) {
    const explanation = `The fight drags on. Each turn adds ${perTurn.dread} Dread, and ${perTurn.damage} to its damage.`;
    trait('overtime', `Frenzy +${overtime * perTurn.damage}`, 'sands-of-time', explanation);
  }
  return badges;
}

export function presentFoe(telling: Telling, fight: PerceivedFight): FoeView {
  const { content } = telling;
  const monster = content.get('monster', fight.monsterId);
  const { health, maxHealth, isHealthRough } = fight;
  return {
    id: fight.id,
    templateId: monster.id,
    name: monster.name,
    rank: fight.rank,
    art: monsterArt(monster),
    health: {
      shown: health,
      rough: isHealthRough,
      fraction: health / maxHealth,
      text: isHealthRough ? `about ${health}` : `${health} / ${maxHealth}`,
    },
    lore: `Its kind has ${rangeText(mapRange(toRange(monster.hp), (hp) => Math.round(hp * fight.might)))} health.`,
    armor: foeArmor(fight, content),
    badges: [...traitBadges(telling, fight), ...statusBadges(fight.statuses, 'monster', content)],
    intent: presentIntent(telling, fight),
    turn: fight.turn,
  };
}
