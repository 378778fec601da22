import type { Query, Subject, Variable } from '../../core/content';

export const VARIABLE_MEANINGS: Readonly<Record<Variable, string>> = {
  stacks: 'In a status, its stacks.',
  amount: "In a trigger, its [moment's](#moments) figure.",
  roll: "The owner's damage, drawn once a hit, plus its `damage` stat. In a modifier, a cost or a skill's `if`, the middle value.",
  hits: "The attack's count of hits.",
  turn: 'The turn of the fight, from 1. Outside a fight, 0.',
  foes: 'How many foes stand.',
  dread: 'Dread, from 0 to 100.',
  tier: 'The tier of Dread. Calm is 0.',
  floor: 'The floor.',
  gold: "The hero's gold.",
  bag: 'How many items are in the bag.',
  liesCaught: 'The lies caught in this run, before the present command.',
  wager:
    'The worth of what was brought from the stash, or taken back from a shade. 0 where the tuning has no wager.',
};

export const SUBJECT_MEANINGS: Readonly<Record<Subject, string>> = {
  self: 'Of the owner.',
  other: 'Of the one aimed at, the attacker, or the one who died. With none of these, of the first enemy.',
  target: 'Of the one that an effect is acting on. Elsewhere, as `other`.',
  hero: 'Of the hero.',
};

export const QUERY_MEANINGS: Readonly<Record<Query, string>> = {
  counter: 'The value of a counter.',
  flag: 'Whether a flag is set.',
  has: 'Whether the hero carries or wears an item.',
  tagged:
    'Whether the skill in use has a tag. The engine gives `move`, `attack`, `windUp`, `flee` and `item`.',
};
