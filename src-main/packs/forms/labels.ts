/** How a form words and orders what the schemas hold. Whatever is not named here is worded from its key. */

import type { Moment, Target } from '../../core/content';

/** By a field's key, or by its owner and key. An owner is a kind of entry, or the field that holds the object. */
const LABELS = new Map(
  Object.entries({
    hp: 'Health',
    if: 'Only if',
    extends: 'Based on',
    art: 'Picture',
    label: 'Button',
    at: 'Place',
    to: 'Leads to',
    back: 'Way back',
    backLabel: 'Button back',
    bossId: 'Boss',
    watcherId: 'Watcher',
    layoutType: 'Layout',
    monsterPool: 'Monsters',
    elitePool: 'Elites',
    eventPool: 'Events',
    groupPool: 'Groups',
    boonPool: 'Boons',
    biomePool: 'Biomes',
    skillPool: 'Skills on offer',
    foodPool: 'Food',
    minFloor: 'First floor',
    maxFloor: 'Last floor',
    modifiers: 'Stats',
    lines: 'Journal lines',
    notFlag: 'Without flag',
    onFirstEnter: 'On first entering',
    onEnter: 'On entering',
    unlockCondition: 'Unlocked by',
    'monster.type': 'Rank',
    'triggers.on': 'When',
    'triggers.amount': 'Set the figure to',
    'effects.target': 'On whom',
    'skill.cost': 'Stamina cost',
    'phases.below': 'Below health',
    'rooms.descriptions': 'Other descriptions',
    'scenery.uses': 'Other uses',
    'pack.game': 'Game versions',
  }),
);

/** Where the reference's words count on the docs around them. */
const DESCRIPTIONS = new Map(
  Object.entries({
    'monster.triggers': 'What it does at a moment that you pick, such as when it is hurt or dies.',
    'sections.notes':
      'What each instrument plays, such as “C4 E4 G4 | F#4 - . C4+E4”. A bar ends at |, a dash holds a note, a dot rests, and + makes a chord. A short part repeats.',
  }),
);

const MOMENT_LABELS: Partial<Record<Moment, string>> = {
  fightStart: 'A fight starts',
  turnStart: 'A turn starts',
  turnEnd: 'A turn ends',
  fightEnd: 'A fight ends',
  skill: 'It uses a skill',
  enemySkill: 'An enemy uses a skill',
  acted: 'It has acted',
  dealing: 'It is about to hit',
  allyTaking: 'An ally is about to be hit',
  taking: 'It is about to be hit',
  wounding: 'A hit passes its armour',
  hit: 'It hits',
  hurt: 'It is hurt',
  healing: 'It is about to be healed',
  dreadChanging: 'Dread is about to change',
  afflicted: 'It is about to be afflicted',
  dying: 'It is about to die',
  kill: 'It kills',
  death: 'It dies',
  allyDeath: 'An ally dies',
  roomEntered: 'A new room is entered',
  descend: 'The hero descends',
  chestOpened: 'A chest is opened',
  lieCaught: 'A lie is caught',
  wrongCall: 'The truth is called a lie',
};
const TARGET_LABELS: Partial<Record<Target, string>> = {
  hero: 'The hero',
  monster: 'The monster',
  self: 'Its owner (self)',
  other: 'The attacker, or the one aimed at (other)',
  enemies: 'All its enemies',
  allies: 'All its allies',
  summoned: 'Those that it summoned',
  randomEnemy: 'A random enemy',
  behind: 'The foe behind',
};
const WORD_LABELS = new Map<string, string>([
  ...Object.entries(MOMENT_LABELS).map(([word, label]) => [`on.${word}`, label] as const),
  ...Object.entries(TARGET_LABELS).map(([word, label]) => [`target.${word}`, label] as const),
]);

/** Besides those that are required. */
const MAIN_FIELDS = new Map(
  Object.entries({
    monster: ['type', 'description', 'art', 'moves', 'triggers'],
    skill: ['art', 'damage', 'cost', 'aim', 'effects'],
    moves: ['damage', 'hits', 'effects'],
    status: ['art', 'harmful', 'lasts', 'modifiers', 'triggers'],
    item: ['description', 'art', 'value', 'damage', 'modifiers', 'effects'],
    hero: ['description', 'art', 'damage', 'skills', 'startingKit'],
    loot: ['gold', 'items'],
    dungeon: ['description', 'art', 'theme', 'monsterPool', 'eventPool', 'bossId'],
    floors: ['layoutType', 'theme', 'extractionCost'],
    rooms: ['name', 'description', 'type', 'monster', 'event', 'chest', 'items', 'scenery'],
    exits: ['direction', 'label', 'oneWay', 'key'],
    scenery: ['description', 'use'],
    choices: ['effects', 'outcomes'],
    triggers: ['effects'],
    pack: ['description', 'authors'],
    figure: ['scale', 'colours'],
    parts: ['on', 'at', 'turn', 'shapes'],
    instruments: ['type', 'layer', 'volume'],
  }),
);
const USUAL_MAIN_FIELDS = ['name', 'description', 'text', 'art', 'modifiers', 'triggers', 'effects'];
const LESSER_FIELDS = ['id', 'format', 'chance', 'if', 'extends', 'tags', 'disabled'];
const FEW_FIELDS = 7;

/** "maxHealth" and "max_health" are "Max health". */
export function inPlainWords(key: string): string {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase()
    .replace(/\barmor/, 'armour')
    .replace(/\bdread\b/, 'Dread');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function labelOf(owner: string, key: string): string {
  return LABELS.get(`${owner}.${key}`) ?? LABELS.get(key) ?? inPlainWords(key);
}

/** Where it speaks of one of the `siblings`, it does so by the label that the form shows. */
export function describeField(
  owner: string,
  key: string,
  written: string,
  siblings: readonly string[],
): string {
  const labelled = written.replace(/`(\w+)`/g, (code, other: string) =>
    siblings.includes(other) ? `“${labelOf(owner, other)}”` : code,
  );
  return DESCRIPTIONS.get(`${owner}.${key}`) ?? withoutMarkup(labelled);
}

export function labelOfWord(key: string, word: string): string {
  return WORD_LABELS.get(`${key}.${word}`) ?? inPlainWords(word);
}

/** What one member of a list is called. */
export function nounOf(key: string): string {
  return inPlainWords(key.replace(/(?<!s)s$|Pool$/, '').replace(/sse$/, 'ss')).toLowerCase();
}

/** Whether a field is one of the few that a form begins with. */
export function isMain(
  owner: string,
  { key, isRequired }: { readonly key: string; readonly isRequired: boolean },
  fieldCount: number,
): boolean {
  if (isRequired) return key !== 'id' && key !== 'format';
  const named = MAIN_FIELDS.get(owner);
  if (named) return named.includes(key);
  return USUAL_MAIN_FIELDS.includes(key) || (fieldCount <= FEW_FIELDS && !LESSER_FIELDS.includes(key));
}

/** A description is written for the reference: in Markdown, and at times with the bounds that a form adds itself. */
export function withoutMarkup(description: string): string {
  return description
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/`([^`]*)`/g, '“$1”')
    .replace(/: a number or \[lowest, highest\]|, from 0 to 1(?=\.)/, '');
}
