import { t } from '../../../src-shared/words';
import { type FeatField, findDestination, isWatcher } from '../../core/camp';
import type { ContentRegistry, Feat } from '../../core/content';
import { theName } from '../wording';

type Wordings = {
  readonly [Field in FeatField]: (asked: NonNullable<Feat[Field]>, content: ContentRegistry) => string;
};

const WORDINGS: Wordings = {
  dungeon: (id, content) => t('Go to {place}', { place: theName(findDestination(content, id)?.name ?? id) }),
  hero: (id, content) => t('Go as {hero}', { hero: theName(content.get('hero', id).name) }),
  floor: (floor) => t('Leave from floor {floor} or deeper', { floor }),
  won: () => t('Win the dungeon'),
  kitOnly: () => t('Pack nothing from the stash'),
  minDread: (dread) => t('Leave with {dread} Dread or more', { dread }),
  maxDread: (dread) => t('Leave with {dread} Dread or less', { dread }),
  maxPeakDread: (dread) => t('Never let Dread pass {dread}', { dread }),
  maxHealth: (health) => t('Leave with {health} health or less', { health }),
  minGold: (gold) => t('Keep {gold} gold after the fee', { gold }),
  minDepth: (depth) => t('Go at depth {depth} or greater', { depth }),
  minWager: (gold) => t('Pack gear worth {gold} gold or more', { gold }),
  shade: () => t('Beat your shade'),
  minLiesCaught: (count) => t('Catch {count, plural, one {# lie} other {# lies}}', { count }),
  minKills: (count) => t('Slay {count, plural, one {# monster} other {# monsters}}', { count }),
  maxKills: (count) =>
    t('Slay {count, plural, =0 {nothing} one {at most # monster} other {at most # monsters}}', { count }),
  monster(id, content) {
    const foe = theName(content.get('monster', id).name);
    return isWatcher(id, content) ? t('Drive off {foe}', { foe }) : t('Slay {foe}', { foe });
  },
  keepLeagues: (leagues) =>
    t('Rob a keep {leagues, plural, one {# league} other {# leagues}} or more from camp', { leagues }),
  newLeagues: (leagues) =>
    t('Enter {leagues, plural, one {# league} other {# leagues}} that you have never walked', { leagues }),
};

/** What one field of a feat asks for. Empty where the feat leaves it out. */
export function describeTerm<Field extends FeatField>(
  field: Field,
  feat: Pick<Feat, Field>,
  content: ContentRegistry,
): string {
  const asked = feat[field];
  return asked === undefined ? '' : WORDINGS[field](asked, content);
}
