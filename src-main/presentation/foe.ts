import type { FoeView, Intent } from '../../src-shared/views/foe';
import type { Badge } from '../../src-shared/views/parts';
import { msg, t } from '../../src-shared/words';
import {
  currentFight,
  foeOf,
  forbiddingStatus,
  heroSkills,
  isPhantom,
  isWindingUp,
  leaderOf,
  maxHealthOf,
  monsterOf,
  overtimeTurns,
  plannedSkill,
  repertoireOf,
  scopeOf,
  stanceOf,
  standingFoes,
  statOf,
  TAGS,
  tagsOf,
  type Who,
  withFoes,
} from '../core/combatant';
import { healthRangeOf, isHealthRough, withShownFight } from '../core/dread';
import { forecastIntent, offersOf } from '../core/engine';
import { toRange } from '../core/foundation';
import { emblem, monsterArt, presentArt } from './art';
import { ruleBadges, statusArt, statusBadges } from './badges';
import { repeated } from './cards/effect-text';
import { describeMove } from './cards/rules-text';
import { callsOn, describeFigure, describePattern, sortOfMove } from './fight-lies';
import { gearBadges, presentGuise } from './shade';
import type { ViewContext } from './view-context';
import { capitalised, moveName, rangeText, sentences } from './wording';

/** Whether the bestiary has a monster's moves. */
export type Learning = (monsterId: string) => boolean;

const INTENT_EMBLEMS: Readonly<Record<Intent['kind'], string>> = {
  attack: 'claw-slashes',
  windUp: 'hourglass',
  defend: 'shield',
  other: 'evil-eyes',
  stunned: 'knocked-out-stars',
};

function idleIntent(kind: Intent['kind'], moveId: string, name: string, detail: string): Intent {
  return {
    moveId,
    name,
    detail,
    art: emblem(INTENT_EMBLEMS[kind]),
    kind,
    damage: [0, 0],
    hits: 0,
    stance: null,
    sort: null,
  };
}

/** The first of the hero's skills that breaks a wind-up and can be used now, as a hint. */
function breakerOf(shown: ViewContext): string | null {
  const ready = offersOf(shown, 'skill').filter(({ refusal }) => refusal === null);
  const breaker = heroSkills(shown).find(
    ({ id, effects }) =>
      effects.some(({ type }) => type === 'interrupt') && ready.some(({ command }) => command.skillId === id),
  );
  return breaker ? t('{skill} breaks it', { skill: breaker.name }) : null;
}

function presentIntent(shown: ViewContext, who: Who): Intent {
  const move = plannedSkill(shown, who);
  if (!move) return idleIntent('other', '', t('Waiting'), t('It has no move ready'));
  const tags = tagsOf(shown, who, move);
  const hindrance = forbiddingStatus(shown, who, tags);
  if (hindrance) {
    const name = capitalised(hindrance.adjective ?? hindrance.name);
    return { ...idleIntent('stunned', move.id, name, t('It loses this move')), art: statusArt(hindrance) };
  }

  const card = { content: shown.content, scope: scopeOf(shown, { self: who }) };
  const attack = forecastIntent(shown, who);
  const workings = describeMove(
    move,
    attack && repeated(t('{amount} damage', { amount: rangeText(attack.damage) }), attack.hits, card),
    card,
  );
  const isPreparing = isWindingUp(shown, who);
  const passive = move.block !== 0 || move.riposte !== 0 ? 'defend' : 'other';
  const active = tags.includes(TAGS.attack) ? 'attack' : passive;
  const kind = isPreparing ? 'windUp' : active;
  const mayMatter = move.effects.length + move.triggers.length > 0;
  const stance = stanceOf(shown, who);
  return {
    moveId: move.id,
    name: isPreparing ? t('Winding up: {move}', { move: moveName(move) }) : moveName(move),
    detail: isPreparing
      ? sentences(workings && t('Next turn: {workings}', { workings }), breakerOf(shown))
      : sentences(workings || (mayMatter ? t('It is no attack') : t('It does you no harm'))),
    art: presentArt(isPreparing ? undefined : move.art, INTENT_EMBLEMS[kind]),
    kind,
    damage: [...(attack?.damage ?? [0, 0])],
    hits: attack?.hits ?? 0,
    stance,
    sort: stance && sortOfMove(stance),
  };
}

/** Without what its move blocks on this turn, which its intent tells. */
function standingArmor(shown: ViewContext, who: Who): number {
  const encounter = withFoes(currentFight(shown), (foe) => ({ ...foe, plan: null }));
  return statOf({ ...shown, run: { ...shown.run, encounter } }, who, 'armor');
}

function traitBadges(shown: ViewContext, who: Who, armor: number): Badge[] {
  const badges: Badge[] = [];
  const trait = (id: string, label: string, art: string, explanation: string): void => {
    badges.push({ id, label, explanation, art: emblem(art), tone: id === 'overtime' ? 'dread' : 'plain' });
  };
  const { speed } = monsterOf(shown, who);
  const overtime = overtimeTurns(currentFight(shown), shown.content);
  const perTurn = shown.content.tuning.combat.overtime;

  if (armor > 0)
    trait(
      'armor',
      t('Armour {armour}', { armour: armor }),
      'breastplate',
      t('Takes {armour} off each hit that does not pierce it.', { armour: armor }),
    );
  if (speed === 'fast')
    trait(
      'fast',
      t(msg('Fast', 'monster')),
      'sprint',
      t('It moves before your blow lands, even one that kills it.'),
    );
  if (speed === 'slow' && monsterOf(shown, who) === monsterOf(shown, leaderOf(shown)))
    trait('slow', t(msg('Slow', 'monster')), 'snail', t('It is easier to flee.'));
  if (overtime > 0) {
    const explanation = t('The fight drags on. Each turn adds {dread} Dread, and {damage} to its damage.', {
      dread: perTurn.dread,
      damage: perTurn.damage,
    });
    trait(
      'overtime',
      t('Frenzy +{damage}', { damage: overtime * perTurn.damage }),
      'sands-of-time',
      explanation,
    );
  }
  return badges;
}

function loreOf(shown: ViewContext, who: Who): string {
  const { might, summonedBy, guise } = foeOf(shown, who);
  if (guise) return t('It holds what your last death left here.');
  if (summonedBy !== null) return t('It was summoned, and drops nothing.');
  const [least, most] = toRange(monsterOf(shown, who).hp);
  return t('Its kind has {amount} health.', {
    amount: rangeText([Math.round(least * might), Math.round(most * might)]),
  });
}

/** All but what can give a lie away, and the calls. */
type ShownFoe = Omit<FoeView, 'stance' | 'castsShadow' | 'description' | 'calls'>;

function presentFoe(shown: ViewContext, who: Who, isLearnt: Learning): ShownFoe {
  const fight = currentFight(shown);
  const monster = monsterOf(shown, who);
  const { health, rank, guise } = foeOf(shown, who);
  const maxHealth = maxHealthOf(shown, who);
  const rough = isHealthRough(shown);
  const range = healthRangeOf(shown, who);
  const armor = standingArmor(shown, who);
  return {
    id: `${fight.id}/${who}`,
    fightId: fight.id,
    number: who,
    templateId: monster.id,
    name: monster.name,
    rank,
    art: monsterArt(monster),
    ...(guise && { guise: presentGuise(guise, shown.content) }),
    health: {
      shown: health,
      rough,
      range: [...range],
      fraction: Math.min(1, health / maxHealth),
      text: rough ? rangeText(range) : `${health} / ${maxHealth}`,
    },
    lore: loreOf(shown, who),
    armor,
    badges: [
      ...traitBadges(shown, who, armor),
      ...ruleBadges(shown, who, monster),
      ...gearBadges(shown, who),
      ...statusBadges(shown, who),
    ],
    intent: presentIntent(shown, who),
    pattern: isLearnt(monster.id) ? describePattern(repertoireOf(shown, who)) : null,
    turn: fight.turn,
  };
}

/** Those that are still in the fight, as the hero believes them to be. */
export function presentFoes(context: ViewContext, isLearnt: Learning = () => false): FoeView[] {
  const shown = { ...context, run: withShownFight(context) };
  return standingFoes(shown).map((who) => {
    const evidence = { stance: stanceOf(context, who), castsShadow: !isPhantom(context, who) };
    const description = describeFigure(evidence);
    return { ...presentFoe(shown, who, isLearnt), ...evidence, description, calls: callsOn(context, who) };
  });
}
