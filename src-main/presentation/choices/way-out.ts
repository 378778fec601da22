import type { Choice, Menu, Option } from '../../../src-shared/views/parts';
import { offersOf } from '../../core/engine';
import type { WayOut } from '../../core/features';
import { sum } from '../../core/foundation';
import {
  type Fee,
  goldDue,
  type ItemInstance,
  type Payment,
  paymentsFor,
  possessions,
} from '../../core/hero';
import { emblem, itemArt } from '../art';
import type { ViewContext } from '../view-context';
import { counted, percent, sentences } from '../wording';
import { menuChoice, option } from './button';
import { leftBehindWarning } from './left-behind';

/** Ends a sentence such as "Leaving by the stairwell …". */
export function describeFee({ goldPercent, minGold, allowItem }: Fee): string {
  if (goldPercent === 0 && minGold === 0) return 'is free';
  const least = minGold > 0 ? ` (at least ${minGold})` : '';
  const gold = goldPercent > 0 ? `${percent(goldPercent)} of your gold${least}` : `${minGold} gold`;
  return `costs ${gold}${allowItem ? ', or an item' : ''}`;
}

function describeGoods({ content }: ViewContext, gold: number, items: readonly ItemInstance[]): string {
  const worth = sum(items.map(({ templateId }) => content.get('item', templateId).value));
  return items.length > 0
    ? `${gold} gold and ${counted(items.length, 'item')} worth ${worth}`
    : `${gold} gold`;
}

function paymentOption(context: ViewContext, { gold, item }: Payment): Option {
  const { hero } = context.run;
  const template = item && context.content.get('item', item.templateId);
  const price = [gold > 0 && `${gold} gold`, template?.name].filter(Boolean).join(' and ');
  const kept = possessions(hero).filter(({ id }) => id !== item?.id);
  return option(
    {
      id: item ? `extract/${item.id}` : 'extract/gold',
      label: price ? `Pay ${price}` : 'Leave now',
      detail: `You ${context.run.practice ? 'end with' : 'keep'} ${describeGoods(context, hero.gold - gold, kept)}`,
      art: template ? itemArt(template) : emblem(price ? 'two-coins' : 'exit-door'),
      tone: 'shelter',
    },
    item ? { type: 'extract', payWithItemId: item.id } : { type: 'extract' },
  );
}

interface Exit {
  readonly label: string;
  /** What the hero has left on the ground, and could still go back for. */
  readonly lying: readonly ItemInstance[];
}

/** What is kept and what is paid are shown before anything is settled. */
export function extractionChoice(context: ViewContext, { fee }: WayOut, { label, lying }: Exit): Choice {
  const { run, content } = context;
  const due = goldDue(run.hero, fee);
  const offered = offersOf(context, 'extract');
  const warning = run.practice ? null : leftBehindWarning(context, lying);
  const lines = [
    `You carry ${describeGoods(context, run.hero.gold, possessions(run.hero))}.`,
    ...(warning ? [warning] : []),
    `Leaving ${describeFee(fee)}.`,
    ...(due > run.hero.gold ? [`You are short of the ${due} gold, so it takes what you have.`] : []),
    run.practice ? 'Nothing is banked from this run.' : 'What you keep is banked at camp, and the run ends.',
  ];
  const detail = sentences(
    run.practice ? 'End the run, banking nothing' : 'End the run and bank your haul',
    due > 0 ? `Fee: ${due} gold` : 'Free',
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
      options: paymentsFor(run.hero, fee, content).map((payment) => paymentOption(context, payment)),
    },
  );
}

export function abandonMenu(context: ViewContext): Menu {
  const { hero, practice } = context.run;
  const loss = `You lose ${describeGoods(context, hero.gold, possessions(hero))}.`;
  const face = {
    id: 'abandon',
    label: 'Abandon the run',
    detail: practice ? 'It costs you nothing' : 'It counts as a death',
    art: emblem('graveyard'),
  };
  return {
    title: 'Abandon the run?',
    lines: [
      practice ? 'Nothing is at stake in this run.' : loss,
      'To stop for now, just quit. The run is saved.',
    ],
    options: [option({ ...face, tone: 'danger', warning: 'This cannot be undone.' }, { type: 'abandon' })],
  };
}
