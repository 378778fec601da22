import { statKeyOf } from '../../src-main/core/combatant';
import {
  type ContentRegistry,
  LARGEST_NUMBER,
  MAX_FORMULA_DEPTH,
  MAX_FORMULA_LENGTH,
  MAX_HITS,
  MOMENTS,
  STAT_UNITS,
} from '../../src-main/core/content';
import { CAPS } from '../../src-main/core/foundation';
import { describeShape } from '../../src-main/packs/shapes/describe';
import {
  QUERY_MEANINGS,
  SUBJECT_MEANINGS,
  VARIABLE_MEANINGS,
} from '../../src-main/packs/shapes/formula-names';
import { shapeOf } from '../../src-main/packs/shapes/shape';
import { table } from './table';

function rows(meanings: Readonly<Record<string, string>>, write: (name: string) => string): string[][] {
  return Object.entries(meanings).map(([name, meaning]) => [`\`${write(name)}\``, meaning]);
}

function formulas(): string {
  const names = [
    ...rows(VARIABLE_MEANINGS, (name) => name),
    ...rows(SUBJECT_MEANINGS, (name) => `${name}.X`),
    ["`status(other, 'x')`", 'The stacks of a status, or 0. It also takes `self`, `target` or `hero`.'],
    ...rows(QUERY_MEANINGS, (name) => `${name}('x')`),
  ];
  return `A formula is text, such as \`"other.health < 10 ? roll * 2 : roll"\`. It has numbers, brackets, \`+ - * / %\`,
\`< <= > >= == !=\`, \`&& || !\`, \`? :\`, \`min\`, \`max\`, \`round\` and \`ceil\`. True is 1 and false is 0. Dividing by 0 gives 0.

${table(['Name', 'Is'], names)}

\`X\` is \`health\`, \`stamina\` or any stat. Ids may be bare, as anywhere in a pack. A full id goes in brackets:
\`self['frost:cold']\`. Outside a fight there is no \`other\`, and all that is asked of it is 0.

| Bound | |
| --- | --- |
| Its text | ${MAX_FORMULA_LENGTH} characters, and a chain of ${MAX_FORMULA_DEPTH} operations |
| Its result | Within ${LARGEST_NUMBER.toLocaleString('en')} of 0, and rounded toward 0 where a whole number is due |
| Its field | \`hits\` is held from 0 to ${MAX_HITS}. \`turns\` and a summoned foe's \`health\` are at least 1, and \`cost\` and \`weight\` at least 0 |
| Stats that ask for stats | ${CAPS.nestedStats} deep. There, and where a stat asks for itself, it is the sum of its plain numbers |`;
}

function moments(): string {
  const all = Object.entries(MOMENTS).map(([name, { when, figure = '', isSettable }]) => [
    `\`${name}\``,
    when,
    isSettable ? `${figure}. **Can be set**` : figure,
  ]);
  return `What a trigger can be \`on\`. Its own \`amount\` sets a figure that can be set. Once that is 0, no later trigger fires for it.

${table(['`on`', 'When', '`amount`'], all)}

The hero's triggers fire before the foes'. Each fighter's come in this order: the skill in use, its own entry, weapon, armour,
trinket, blessings, statuses by id, stats by id, and the dungeon's. One command resolves at most ${CAPS.effectsByCommand} effects, nested
${CAPS.nestedEffects} deep. Past that the chain stops and the journal says so.`;
}

function baseStats(base: ContentRegistry): string {
  const stats = base
    .all('stat')
    .map((stat) => [
      `\`${statKeyOf(stat.id)}\``,
      describeShape(shapeOf(STAT_UNITS[stat.unit])),
      String(stat.base),
      stat.description,
    ]);
  return `The keys of \`modifiers\`, to which a pack can add a [stat](#stat) of its own. A fighter's stat is its base and all its
modifiers together. A modifier is a number within the bounds below, or a formula.

${table(['Stat', 'Value', 'Base', 'Meaning'], stats)}`;
}

function baseRules(base: ContentRegistry): string {
  const idsOf = (entries: readonly { id: string }[]): string =>
    entries.map(({ id }) => `\`${id}\``).join(', ');
  const kinds = (['hero', 'skill', 'status'] as const).map((kind) => [kind, idsOf(base.all(kind))]);
  return `\`dreadward explain ID\` shows how each is written.\n\n${table(['Kind', 'Ids'], kinds)}`;
}

/** The sections on the language of rules, by title. */
export function rulesSections(base: ContentRegistry): Map<string, string> {
  return new Map([
    ['Formulas', formulas()],
    ['Moments', moments()],
    ['Base stats', baseStats(base)],
    ['Base heroes, skills and statuses', baseRules(base)],
  ]);
}
