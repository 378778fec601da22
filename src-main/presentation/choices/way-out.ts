import type { Choice, Menu, Option } from '../../../src-shared/views/parts';
import { andList, type Message, msg, t } from '../../../src-shared/words';
import { type CommandOf, offersOf, placed } from '../../core/engine';
import { paymentOf, type WayOut } from '../../core/features';
import { sum } from '../../core/foundation';
import { type Fee, goldDue, type ItemInstance, type Payment, possessions } from '../../core/hero';
import { emblem, itemArt } from '../art';
import { shadeWarning } from '../shade';
import type { ViewContext } from '../view-context';
import { percent, sentences, warnings } from '../wording';
import { menuChoice, option } from './button';
import { leftBehindWarning } from './left-behind';

/** The two sentences for one way of leaving. */
export interface FeeWords {
  readonly free: Message;
  readonly paid: Message<'price'>;
}

const LEAVING: FeeWords = { free: msg('Leaving is free.'), paid: msg('Leaving costs {price}.') };

function describeGoldFee({ goldPercent, minGold }: Fee): string {
  if (goldPercent === 0) return t('{gold} gold', { gold: minGold });
  const share = percent(goldPercent);
  return minGold > 0
    ? t('{share} of your gold (at least {least})', { share, least: minGold })
    : t('{share} of your gold', { share });
}

export function describeFee(fee: Fee, { free, paid }: FeeWords): string {
  if (fee.goldPercent === 0 && fee.minGold === 0) return t(free);
  const price = describeGoldFee(fee);
  return t(paid, { price: fee.allowItem ? t('{price}, or an item', { price }) : price });
}

/** Empty where nothing is paid. */
export function describePayment(gold: number, item: string | null | undefined): string {
  return andList([...(gold > 0 ? [t('{gold} gold', { gold })] : []), ...(item ? [item] : [])]);
}

function describeGoods({ content }: ViewContext, gold: number, items: readonly ItemInstance[]): string {
  const worth = sum(items.map(({ templateId }) => content.get('item', templateId).value));
  return items.length > 0
    ? t('{gold} gold and {count, plural, one {# item} other {# items}} worth {worth}', {
        gold,
        count: items.length,
        worth,
      })
    : t('{gold} gold', { gold });
}

function paymentOption(context: ViewContext, command: CommandOf<'extract'>, { gold, item }: Payment): Option {
  const { hero } = context.run;
  const template = item && context.content.get('item', item.templateId);
  const price = describePayment(gold, template?.name);
  const kept = possessions(hero).filter(({ id }) => id !== item?.id);
  const goods = describeGoods(context, hero.gold - gold, kept);
  return option(
    {
      id: item ? `extract/${item.id}` : 'extract/gold',
      label: price ? t('Pay {price}', { price }) : t('Leave now'),
      detail: context.run.practice ? t('You end with {goods}', { goods }) : t('You keep {goods}', { goods }),
      art: template ? itemArt(template) : emblem(price ? 'two-coins' : 'exit-door'),
      tone: 'shelter',
    },
    command,
  );
}

interface Exit {
  readonly label: string;
  /** What the hero has left on the ground, and could still go back for. */
  readonly lying: readonly ItemInstance[];
}

/** What is kept and what is paid are shown before anything is settled. */
export function extractionChoice(context: ViewContext, { fee }: WayOut, { label, lying }: Exit): Choice {
  const { run } = context;
  const due = goldDue(run.hero, fee);
  const offered = offersOf(context, 'extract');
  const here = placed(context);
  const options = offered.flatMap(({ command }) => {
    const payment = here && paymentOf(here, command);
    return payment ? paymentOption(context, command, payment) : [];
  });
  const warning = run.practice
    ? null
    : warnings(shadeWarning(context, 'run'), leftBehindWarning(context, lying));
  const lines = [
    t('You carry {goods}.', { goods: describeGoods(context, run.hero.gold, possessions(run.hero)) }),
    ...(warning ? [warning] : []),
    describeFee(fee, LEAVING),
    ...(due > run.hero.gold
      ? [t('You are short of the {due} gold, so it takes what you have.', { due })]
      : []),
    run.practice
      ? t('Nothing is banked from this run.')
      : t('What you keep is banked at camp, and the run ends.'),
  ];
  const detail = sentences(
    run.practice ? t('End the run, banking nothing') : t('End the run and bank your haul'),
    due > 0 ? t('Fee: {due} gold', { due }) : t(msg('Free', 'at no cost')),
  );
  return menuChoice(
    {
      id: 'extract',
      label,
      detail,
      art: emblem('exit-door'),
      tone: 'shelter',
      warning,
      refusal: offered[0]?.refusal ?? null,
    },
    {
      title: label,
      lines,
      options,
    },
  );
}

export function abandonMenu(context: ViewContext): Menu {
  const { hero, practice } = context.run;
  const loss = sentences(
    t('You lose {goods}.', { goods: describeGoods(context, hero.gold, possessions(hero)) }),
    shadeWarning(context, 'run'),
  );
  const face = {
    id: 'abandon',
    label: t('Abandon the run'),
    detail: practice ? t('It costs you nothing') : t('It counts as a death'),
    art: emblem('graveyard'),
  };
  return {
    title: t('Abandon the run?'),
    lines: [
      practice ? t('Nothing is at stake in this run.') : loss,
      t('To stop for now, just quit. The run is saved.'),
    ],
    options: [option({ ...face, tone: 'danger', warning: t('This cannot be undone.') }, { type: 'abandon' })],
  };
}
