import type { MerchantView, StackView } from '../../../src-shared/views/camp';
import type { Option } from '../../../src-shared/views/parts';
import { msg, t } from '../../../src-shared/words';
import {
  buyRestock,
  findSpare,
  payFor,
  restockPrice,
  sellingPrice,
  soldWares,
  spareValuables,
  unbuiltWorks,
  type Ware,
  wares,
} from '../../core/camp';
import type { ItemTemplate } from '../../core/content';
import { sum } from '../../core/foundation';
import { servesFromBag } from '../../core/hero';
import { emblem } from '../art';
import { theName } from '../wording';
import { campOption } from './option';
import { type Outfitting, presentGoods, spareGoods } from './stash';

const COINS = { art: emblem('two-coins'), tone: 'treasure' } as const;
const PURCHASES = { buyItem: msg('Buy for {price} gold'), buyBackItem: msg('Buy back for {price} gold') };

function presentWare(outfitting: Outfitting, ware: Ware, type: keyof typeof PURCHASES): StackView {
  const { item, count, price } = ware;
  const face = { ...COINS, label: t(PURCHASES[type], { price }), detail: t('It goes to your stash') };
  const buy = campOption(face, { type, itemId: item.id }, payFor(outfitting.profile, ware));
  return { item: presentGoods(outfitting, item, buy), count, price, inert: false };
}

function saleWarning({ profile, content }: Outfitting, item: ItemTemplate): string | null {
  const work = unbuiltWorks(profile, content).find(({ materials }) =>
    materials.some((each) => each.item === item.id),
  );
  if (work) return t('You will need it to build {work}.', { work: theName(work.name) });
  // What an unlock asks for has done its work by the time that it lies in the stash.
  return (item.tool ?? servesFromBag(item, content)) ? t('It has a use beyond its price.') : null;
}

function presentOffers(outfitting: Outfitting): StackView[] {
  const { profile, content } = outfitting;
  return spareGoods(outfitting).map(({ item, count }) => {
    const price = sellingPrice(item, content);
    const face = {
      ...COINS,
      label: t('Sell for {price} gold', { price }),
      detail: t('You can buy it back until your next run ends'),
      warning: saleWarning(outfitting, item),
    };
    const sell = campOption(
      face,
      { type: 'sellItem', itemId: item.id },
      findSpare(profile, item.id, content),
    );
    return { item: presentGoods(outfitting, item, sell), count, price, inert: false };
  });
}

function sellValuablesOption({ profile, content }: Outfitting): Option | null {
  const valuables = spareValuables(profile, content);
  if (valuables.length === 0) return null;
  const takings = sum(valuables.map((item) => sellingPrice(item, content)));
  const detail = t('{count, plural, one {# item} other {# items}}, for {gold} gold', {
    count: valuables.length,
    gold: takings,
  });
  return campOption({ ...COINS, label: t('Sell all valuables'), detail }, { type: 'sellValuables' });
}

function restockOption({ profile, content }: Outfitting): Option | null {
  const price = restockPrice(profile, content);
  if (price === null) return null;
  const face = {
    label: t('Call for new stock'),
    detail: t('{gold} gold', { gold: price }),
    art: emblem('ringing-bell'),
  };
  return campOption(face, { type: 'buyRestock' }, buyRestock(profile, content));
}

export function presentMerchant(outfitting: Outfitting): MerchantView {
  const { profile, content } = outfitting;
  return {
    wares: wares(profile, content).map((ware) => presentWare(outfitting, ware, 'buyItem')),
    offers: presentOffers(outfitting),
    sellValuables: sellValuablesOption(outfitting),
    restock: restockOption(outfitting),
    buyBack: soldWares(profile, content).map((ware) => presentWare(outfitting, ware, 'buyBackItem')),
  };
}
