import type { Badge, GuiseView, Option } from '../../src-shared/views/parts';
import type { Scene } from '../../src-shared/views/scene';
import { andList, t } from '../../src-shared/words';
import { guiseOf, type Shade, wagerWith, waitingShade } from '../core/combat';
import { foeOf, type Guise, scopeOf, triggersOnFoe, weaponOf, type Who, wornBy } from '../core/combatant';
import { type ContentRegistry, shadeMonsterOf } from '../core/content';
import { leastDread } from '../core/dread';
import { shadeHere } from '../core/places/dungeon';
import { heroArt, itemArt, monsterArt } from './art';
import { describeRules } from './cards/rules-text';
import { commandOption } from './choices/prospect';
import type { ViewContext } from './view-context';
import { describeMight } from './wager';
import { capitalised, sentences, theName, warnings } from './wording';

const MOST_NAMED = 3;

/** As it stands inside a sentence. */
export function shadeName(content: ContentRegistry): string {
  return theName(shadeMonsterOf(content)?.name ?? '');
}

/** Its dearest things by name. `unseen` counts those whose pack is away. */
export function describeHoard({ gold, items }: Shade, content: ContentRegistry, unseen = 0): string {
  const names = items
    .map(({ templateId }) => content.get('item', templateId))
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_NAMED)
    .map(({ name }) => name);
  const more = items.length - names.length + unseen;
  return andList([
    ...(gold > 0 ? [t('{gold} gold', { gold })] : []),
    ...names,
    ...(more > 0 ? [t('{more, plural, one {# other item} other {# other items}}', { more })] : []),
  ]);
}

export function presentGuise(guise: Guise, content: ContentRegistry): GuiseView {
  const hero = content.get('hero', guise.heroId);
  return { heroId: hero.id, holding: weaponOf(guise, content)?.id ?? null, art: heroArt(hero) };
}

export function shadeInScene(context: ViewContext): Pick<Scene, 'shade'> {
  const [shade, monster] = [shadeHere(context.run), shadeMonsterOf(context.content)];
  if (!shade || !monster) return {};
  return { shade: { ...presentGuise(guiseOf(context, shade), context.content), label: monster.name } };
}

export function shadeOptions(context: ViewContext): Option[] {
  const { run, content } = context;
  const [shade, monster] = [shadeHere(run), shadeMonsterOf(content)];
  if (!shade || !monster) return [];
  const wager = wagerWith(context, shade);
  const least = leastDread({ ...run, wager }, content);
  const face = {
    id: 'faceShade',
    label: t('Face {foe}', { foe: shadeName(content) }),
    detail: t('Take back {goods}', { goods: describeHoard(shade, content) || t('what it holds') }),
    art: monsterArt(monster),
    tone: 'dread',
  } as const;
  const warning = warnings(
    t('It cannot be fled.'),
    least > leastDread(run, content)
      ? sentences(t('After it, Dread is never below {least}.', { least }), describeMight(wager, content))
      : null,
  );
  return [commandOption(context, { type: 'faceShade' }, face, () => ({ warning }))];
}

/** For a choice that gives up the one chance: any end of the run, or the stairs down from the shade's floor. */
export function shadeWarning({ run, content }: ViewContext, leaving: 'run' | 'floor'): string | null {
  const shade = waitingShade(run);
  if (!shade || shade.floor < run.floor || (leaving === 'floor' && shade.floor > run.floor)) return null;
  return capitalised(t('{shade} will fade, with all that it holds.', { shade: shadeName(content) }));
}

/** While the shade can still be reached. */
export function shadeBadges({ run, content }: ViewContext): Badge[] {
  const [shade, monster] = [waitingShade(run), shadeMonsterOf(content)];
  if (!shade || !monster || shade.floor < run.floor) return [];
  const { floor } = shade;
  const explanation = t(
    'It waits in the first room of floor {floor}, with {goods}. This run is the one chance.',
    {
      floor,
      goods: describeHoard(shade, content) || t('what it holds'),
    },
  );
  const label = t('{shade}, floor {floor}', { shade: monster.name, floor });
  return [{ id: 'shade', label, explanation, art: monsterArt(monster), tone: 'mystery' }];
}

/** One badge for all that a shade wears, with the rules that it has from each piece. */
export function gearBadges(shown: ViewContext, self: Who): Badge[] {
  const { content } = shown;
  const { guise } = foeOf(shown, self);
  const worn = guise ? wornBy(guise, content) : [];
  const [first] = worn;
  if (!first) return [];
  const card = { content, scope: scopeOf(shown, { self }) };
  const explanation = sentences(
    t('It fights with {gear}, which its figures count.', { gear: andList(worn.map(({ name }) => name)) }),
    ...worn.flatMap((item) => describeRules({ triggers: triggersOnFoe(item, content) }, card)),
  );
  return [{ id: 'gear', label: t('Your gear'), explanation, art: itemArt(first), tone: 'mystery' }];
}
