import type { Badge, Choice, Option } from '../../../src-shared/views/parts';
import type { WorkView } from '../../../src-shared/views/works';
import { andList, type Message, msg, t } from '../../../src-shared/words';
import { buildWork, isBuilt, isOpen, type Profile, spareCount } from '../../core/camp';
import type { Benefits, ContentRegistry, ItemTemplate, Shelf, WorkTemplate } from '../../core/content';
import { leaguesToPrize } from '../../core/places/wilds';
import { emblem, itemArt, presentArt } from '../art';
import { percent, sentences, theName } from '../wording';
import { describeLock } from './deeds';
import { favourBadge, favourChoices } from './favours';
import { campOption } from './option';

const GOODS: Readonly<Record<ItemTemplate['type'], Message>> = {
  weapon: msg('weapons'),
  armor: msg('armour'),
  trinket: msg('trinkets'),
  consumable: msg('supplies'),
  lockpick: msg('lockpicks'),
  valuable: msg('valuables'),
  key: msg('keys'),
};

function goodsOf(types: readonly ItemTemplate['type'][]): string {
  return andList(types.map((type) => t(GOODS[type])));
}

function describeShelf({ types, rarity, offers }: Shelf): string {
  return t(
    '{offers} more of {rarity, select, common {common } uncommon {uncommon } rare {rare } legendary {legendary } other {}}{goods}',
    { offers, rarity: rarity ?? 'any', goods: goodsOf(types) },
  );
}

function describeBenefits(gives: Benefits): string[] {
  const { favours, extraFavours, shelves, replicas, restockPrice, keepsakes, goldKept, contracts } = gives;
  return [
    extraFavours > 0 &&
      t('Each run begins with {count, plural, one {one more favour} other {# more favours}}.', {
        count: extraFavours,
      }),
    shelves.length > 0 && t('The merchant stocks {goods}.', { goods: andList(shelves.map(describeShelf)) }),
    replicas.length > 0 &&
      t('The merchant always has copies of the {goods} that you have ever brought home, but for trophies.', {
        goods: goodsOf(replicas),
      }),
    restockPrice !== undefined &&
      t('The merchant’s stock can be changed for {price} gold.', { price: restockPrice }),
    keepsakes > 0 &&
      t('Saves {count, plural, one {one packed item} other {# packed items}} from each death.', {
        count: keepsakes,
      }),
    goldKept > 0 &&
      t('Saves {share} of the gold that you carry from each death.', { share: percent(goldKept) }),
    contracts > 0 &&
      t('{count, plural, one {One more contract stands} other {# more contracts stand}} at a time.', {
        count: contracts,
      }),
    favours.length > 0 && t('Offers favours, which a run can begin with for nothing:'),
  ].filter((line) => line !== false);
}

function whereFound(itemId: string, content: ContentRegistry): string[] {
  return content.all('wilds').flatMap((wilds) => {
    const leagues = leaguesToPrize(itemId, wilds);
    if (leagues === null) return [];
    return t('Keeps in {place} hold it, from {leagues, plural, one {# league} other {# leagues}} out.', {
      place: theName(wilds.name),
      leagues,
    });
  });
}

function materialBadges({ materials }: WorkTemplate, profile: Profile, content: ContentRegistry): Badge[] {
  return materials.map(({ item: id, count }) => {
    const item = content.get('item', id);
    const held = Math.min(count, spareCount(profile, id));
    return {
      id,
      label: t('{item}: {held} of {count}', { item: item.name, held, count }),
      explanation: sentences(t('Building takes it from the stash.'), ...whereFound(id, content)),
      art: itemArt(item),
      tone: held < count ? 'danger' : 'treasure',
    };
  });
}

function buildOption(work: WorkTemplate, profile: Profile, content: ContentRegistry): Option {
  const face = {
    label: t('Build for {gold} gold', { gold: work.gold }),
    detail: t('It stands for good'),
    art: emblem('hammer-drop'),
    tone: 'treasure',
  } as const;
  const build = campOption(
    face,
    { type: 'buildWork', workId: work.id },
    buildWork(profile, work.id, content),
  );
  return isOpen(work, profile)
    ? build
    : { ...build, unavailable: t('First: {deed}', { deed: describeLock(work, profile, content) }) };
}

function stateOf(work: WorkTemplate, profile: Profile, content: ContentRegistry): WorkView['state'] {
  if (isBuilt(profile, work.id)) return 'built';
  if (!isOpen(work, profile)) return 'locked';
  return buildWork(profile, work.id, content).success ? 'ready' : 'wanting';
}

function presentWork(work: WorkTemplate, profile: Profile, content: ContentRegistry): WorkView {
  const { id, name, description, gold, gives, spot, figure = null } = work;
  const state = stateOf(work, profile, content);
  const choices: Choice[] =
    state === 'built'
      ? favourChoices(profile, content, gives.favours)
      : [buildOption(work, profile, content)];
  return {
    id,
    name,
    description,
    art: presentArt(work.art, 'anvil'),
    building: spot ? { figure, ...spot } : null,
    state,
    gold,
    gives: describeBenefits(gives),
    favours: gives.favours.map((favour) => favourBadge(favour, content)),
    materials: state === 'built' ? [] : materialBadges(work, profile, content),
    choices,
  };
}

/** The cheapest first, built or not, so that each keeps its place. */
export function presentWorks(profile: Profile, content: ContentRegistry): WorkView[] {
  return content
    .all('work')
    .toSorted((a, b) => a.gold - b.gold)
    .map((work) => presentWork(work, profile, content));
}
