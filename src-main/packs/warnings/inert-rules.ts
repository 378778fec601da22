import {
  actsIn,
  type ContentRegistry,
  type Effect,
  type EffectSetting,
  type Moment,
  MOMENTS,
  SETTABLE_MOMENTS,
  type Skill,
  type Trigger,
} from '../../core/content';
import { listOf, quote } from '../problems/wording';
import { inEach, type Inert, inertField, unused } from './inert';

/** Where effects or triggers are written. What is left out may be either. */
export interface Setting {
  readonly registry: ContentRegistry;
  readonly owner?: 'hero' | 'monster';
  readonly during?: EffectSetting | undefined;
  readonly isSkill?: boolean;
  readonly moment?: Moment;
}

const WRONG_SETTING: Readonly<Record<EffectSetting, string>> = {
  fight: 'a fight cannot start during another',
  outside: 'it acts only during a fight',
};

function whyIdle(effect: Effect, { registry, owner, during, moment }: Setting): string | undefined {
  if (during && !actsIn(during, effect)) return WRONG_SETTING[during];
  if (effect.type === 'redirect' && moment !== 'allyTaking') return 'it is for an "allyTaking" trigger';
  if (effect.type === 'takeItem' && registry.find('item', effect.item)?.type === 'key')
    return 'a key is never taken';
  if (effect.type === 'status' && effect.stacks === 0) return '"stacks" is 0';
  if (!('target' in effect)) return undefined;

  if (effect.target === 'allies' && owner === 'hero') return 'the hero has no allies';
  const namesForHero = ['hero', ...(owner === 'hero' ? ['self'] : owner ? ['enemies', 'randomEnemy'] : [])];
  if (effect.type === 'leave' && namesForHero.includes(effect.target)) return 'only a foe can leave a fight';
  return undefined;
}

function inEffect(effect: Effect, setting: Setting): Inert[] {
  const reason = whyIdle(effect, setting);
  if (reason) return [{ path: [], message: `This effect does nothing here: ${reason}.` }];
  if (effect.type !== 'status') return [];
  if (typeof effect.stacks === 'number' && effect.stacks < 0)
    return [inertField('turns', 'the effect takes stacks away')];
  const isLasting = setting.registry.find('status', effect.status)?.lasts === 'fight';
  return isLasting ? [inertField('turns', 'the status lasts the whole fight')] : [];
}

export function inEffects(field: string, effects: readonly Effect[], setting: Setting): Inert[] {
  return inEach(field, effects, (effect) => inEffect(effect, setting));
}

function whyNeverMet(moment: Moment, { owner, during, isSkill }: Setting): string | undefined {
  if (owner === 'hero' && (moment === 'allyTaking' || moment === 'allyDeath'))
    return 'the hero has no allies';
  if (during === 'fight' && MOMENTS[moment].during === 'outside')
    return `it comes outside a fight, where no ${isSkill ? 'skill is in use' : 'monster acts'}`;
  if (isSkill && moment === 'fightStart') return 'no skill is in use before the first turn';
  return isSkill && moment === 'death' ? "a skill ends with its owner's death" : undefined;
}

function inTrigger({ on, amount, effects }: Trigger, setting: Setting): Inert[] {
  const reason = whyNeverMet(on, setting);
  if (reason) return [{ path: ['on'], message: `"${on}" never fires here: ${reason}.` }];
  if (amount === undefined && effects.length === 0)
    return [{ path: [], message: 'This trigger does nothing: it has no "amount" and no "effects".' }];

  const found = inEffects('effects', effects, {
    ...setting,
    during: setting.during ?? MOMENTS[on].during,
    moment: on,
  });
  if (amount === undefined || SETTABLE_MOMENTS.includes(on)) return found;
  const settable = listOf(SETTABLE_MOMENTS.map(quote), 'or');
  return [inertField('amount', `it sets the figure of ${settable}, and this is "${on}"`), ...found];
}

export function inTriggers({ triggers }: { triggers: readonly Trigger[] }, setting: Setting): Inert[] {
  return inEach('triggers', triggers, (trigger) => inTrigger(trigger, setting));
}

function inAttack(skill: Skill): Inert[] {
  if (skill.aim === 'self')
    return unused(skill, ['damage', 'hits', 'pierce'], 'at "self" the skill is no attack');
  return skill.damage === 0 ? unused(skill, ['hits', 'pierce'], 'the move does no damage') : [];
}

function inHitLine({ hitLine }: Skill): Inert[] {
  return [...(hitLine?.matchAll(/\{(?!(?:foe|amount)\})[^{}]*\}/g) ?? [])].map(([hole]) => ({
    path: ['hitLine'],
    message: `${quote(hole)} is not filled in. A "hitLine" has {foe} and {amount}.`,
  }));
}

export function inSkill(skill: Skill, owner: 'hero' | 'monster', registry: ContentRegistry): Inert[] {
  const setting: Setting = { registry, owner, during: 'fight', isSkill: true };
  return [
    ...inAttack(skill),
    ...(owner === 'hero'
      ? [inertField('weight', 'the player picks the skills of a hero'), ...inHitLine(skill)]
      : unused(skill, ['hitLine'], "it is for the hero's skills")),
    ...inEffects('effects', skill.effects, setting),
    ...inTriggers(skill, setting),
  ];
}
