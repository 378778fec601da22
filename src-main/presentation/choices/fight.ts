import type { Choice, Option } from '../../../src-shared/views/parts';
import {
  type Blow,
  blowDamage,
  counterDamage,
  type FightAction,
  fleeChance,
  guardedDamage,
  mapRange,
  overtimeDread,
  staminaCost,
  weaponDamage,
} from '../../core/combat';
import { oneOfEach } from '../../core/items';
import { checkFightAction, checkFlight } from '../../core/run/fight/commands';
import { defenceOf } from '../../core/run/fight/hero-turn';
import type { PlaceRules } from '../../core/run/place-rules';
import { refuse } from '../../core/run/refusal';
import { emblem } from '../art';
import { counted, dreadText, percent, rangeText, sentences } from '../wording';
import { menuChoice, option } from './button';
import { onHitEffects, type Standoff, worstTurnHarm } from './fight-risk';
import { consumeOption } from './item-actions';
import { warningFor, worstHarm } from './risks';

const FACES: Readonly<Record<FightAction, { readonly label: string; readonly art: string }>> = {
  strike: { label: 'Strike', art: 'broadsword' },
  heavy: { label: 'Heavy blow', art: 'hammer-drop' },
  guard: { label: 'Guard', art: 'round-shield' },
  dodge: { label: 'Dodge', art: 'dodging' },
};

function actionOption(standoff: Standoff, action: FightAction, detail: string, harm: number): Option {
  const { run, content, fight } = standoff;
  const cost = staminaCost(run.hero, action, content);
  const dread = overtimeDread(fight, content);
  return option(
    {
      id: action,
      label: FACES[action].label,
      detail: sentences(detail, cost > 0 && `${cost} stamina`, dreadText(dread)),
      art: emblem(FACES[action].art),
      dread,
      warning: warningFor(run, { harm, dread }),
      refusal: checkFightAction(run.hero, fight, action, content),
    },
    { type: 'fight', action },
  );
}

function blowOption(standoff: Standoff, blow: Blow): Option {
  const { run, content, fight, intent } = standoff;
  const { block } = defenceOf(fight, content);
  const damage = mapRange(weaponDamage(run, content), (roll) =>
    blowDamage(run.hero, fight, { blow, roll, block }, content),
  );
  const surelyKills = damage[0] >= fight.health && !fight.isHealthRough;
  const endsItFirst = surelyKills && content.get('monster', fight.monsterId).speed !== 'fast';
  const breaks = blow === 'heavy' && intent.kind === 'windUp';
  const note = surelyKills ? ', enough to kill' : breaks ? ', breaks the wind-up' : '';
  return actionOption(
    standoff,
    blow,
    `${rangeText(damage)} damage${note}`,
    endsItFirst ? worstHarm(onHitEffects(standoff), content) : worstTurnHarm(standoff, blow),
  );
}

function guardOption(standoff: Standoff): Option {
  const { run, content, intent } = standoff;
  const taken = mapRange(intent.damage, (damage) => guardedDamage(damage, content) * intent.hits);
  const returned = mapRange(weaponDamage(run, content), (roll) => counterDamage(run.hero, roll, content));
  const outcome =
    intent.kind === 'attack'
      ? `Take ${rangeText(taken)}, return ${rangeText(returned)}`
      : 'No attack to meet';
  const detail = sentences(outcome, `+${content.tuning.combat.stamina.guardGain} stamina`);
  return actionOption(standoff, 'guard', detail, worstTurnHarm(standoff, 'guard'));
}

function dodgeOption(standoff: Standoff): Option {
  const { kind, hits } = standoff.intent;
  const avoided = hits > 1 ? `Avoid 1 of ${hits} hits` : 'Avoid it, then hit harder';
  return actionOption(
    standoff,
    'dodge',
    kind === 'attack' ? avoided : 'No attack to avoid',
    worstTurnHarm(standoff, 'dodge'),
  );
}

function itemChoice(standoff: Standoff, turnHarm: number): Choice {
  const { run, content } = standoff;
  const usable = run.hero.bag.filter(
    ({ templateId }) => content.get('item', templateId).type === 'consumable',
  );
  const options = oneOfEach(usable).map((item) => {
    const use = consumeOption(standoff, item, turnHarm);
    const count = usable.filter(({ templateId }) => templateId === item.templateId).length;
    return count > 1 ? { ...use, label: `${use.label} (${count} left)` } : use;
  });
  return menuChoice(
    {
      id: 'item',
      label: 'Use an item',
      detail: `${counted(usable.length, 'item')}. Takes the turn`,
      art: emblem('health-potion'),
      refusal: options.length > 0 ? null : refuse('ITEM_NOT_FOUND', 'You carry nothing to use.'),
    },
    { title: 'Use an item', lines: ['It takes your turn.'], options },
  );
}

function fleeOption({ run, content, fight }: Standoff, rules: PlaceRules, turnHarm: number): Option {
  const chance = fleeChance(run.hero, fight, content);
  const dread = content.tuning.dread.flee;
  return option(
    {
      id: 'flee',
      label: 'Flee',
      detail: chance === null ? '' : sentences(`${percent(chance)} chance`, dreadText(dread)),
      art: emblem('run'),
      tone: 'muted',
      dread,
      warning: warningFor(run, { harm: chance === 1 ? 0 : turnHarm, dread }),
      refusal: checkFlight(run, fight, rules, content),
    },
    { type: 'flee' },
  );
}

/** Always these six, in this order, so that a key means the same in every fight. */
export function fightChoices(standoff: Standoff, rules: PlaceRules): Choice[] {
  const turnHarm = worstTurnHarm(standoff, 'pause');
  return [
    blowOption(standoff, 'strike'),
    blowOption(standoff, 'heavy'),
    guardOption(standoff),
    dodgeOption(standoff),
    itemChoice(standoff, turnHarm),
    fleeOption(standoff, rules, turnHarm),
  ];
}
