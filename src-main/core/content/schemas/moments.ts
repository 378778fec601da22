import type { EffectSetting } from '../inert';

interface MomentFacts {
  readonly when: string;
  /** Left out, it comes both in and out of a fight. */
  readonly during?: EffectSetting;
  /** What `amount` is in its formulas. */
  readonly figure?: string;
  /** A trigger's own `amount` sets the figure. */
  readonly isSettable?: true;
  /** It is about one hit of an attack, whose `hits` its formulas can use. */
  readonly isHit?: true;
}

const inFight = { during: 'fight' } as const;
const outside = { during: 'outside' } as const;
const ofHit = { ...inFight, isHit: true } as const;
const beforeHit = { ...ofHit, figure: 'The damage', isSettable: true } as const;
const afterHit = { ...ofHit, figure: 'The health lost' } as const;

const FACTS = {
  fightStart: { ...inFight, when: 'A fight begins. Nothing can kill the hero yet.' },
  turnStart: { ...inFight, when: 'The hero has chosen, and nobody has acted.' },
  turnEnd: { ...inFight, when: 'Everyone has acted.' },
  fightEnd: { ...inFight, when: 'The fight is won or fled, for those who still stand.' },
  skill: { ...inFight, figure: 'Its cost', when: 'The owner has used a skill.' },
  enemySkill: { ...inFight, figure: 'Its cost', when: 'An enemy has used a skill.' },
  acted: { ...inFight, when: "After the owner's action, whatever it was. Not for a status gained in it." },
  dealing: { ...beforeHit, when: 'Before each hit, for the attacker.' },
  allyTaking: {
    ...ofHit,
    figure: 'The damage',
    when: "Next, for the victim's allies, who may `redirect` it.",
  },
  taking: { ...beforeHit, when: 'Next, for the victim, before armour.' },
  wounding: { ...beforeHit, when: 'Next, for the victim, after armour.' },
  hit: { ...afterHit, when: 'After each hit, for the attacker.' },
  hurt: { ...afterHit, when: 'After each hit, for the victim.' },
  healing: { figure: 'The health gained', isSettable: true, when: 'Before the owner is healed.' },
  dreadChanging: { figure: 'The change', isSettable: true, when: 'Before Dread changes.' },
  afflicted: { figure: 'Its stacks', isSettable: true, when: 'Before a harmful status lands on the owner.' },
  dying: { when: "The owner's health is 0. If it has health afterwards, it lives." },
  kill: { ...inFight, when: 'The owner has killed a monster. The Watcher does not count.' },
  death: { when: 'The owner has died.' },
  allyDeath: { ...inFight, when: 'An ally has died.' },
  roomEntered: { ...outside, when: 'The hero enters a new room, or a new chunk of the Wilds.' },
  descend: { ...outside, when: 'The hero has gone down a floor.' },
  chestOpened: { ...outside, when: 'The hero has opened a chest.' },
  lieCaught: { when: 'The hero has called a lie, and was right.' },
  wrongCall: { when: 'The hero has called a lie, and was wrong.' },
} satisfies Record<string, MomentFacts>;

export type Moment = keyof typeof FACTS;

/** What a trigger can be `on`. */
export const MOMENTS: Readonly<Record<Moment, MomentFacts>> = FACTS;

export const MOMENT_NAMES = Object.keys(FACTS).filter((name): name is Moment => name in FACTS);

/** The moments whose figure a trigger's `amount` sets. */
export const SETTABLE_MOMENTS = MOMENT_NAMES.filter((moment) => MOMENTS[moment].isSettable);
