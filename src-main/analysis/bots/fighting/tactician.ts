import type { RunCommand } from '../../../../src-shared/commands/run';
import { currentFight, overtimeTurns, standingFoes } from '../../../core/combatant';
import type { Situation } from '../../../core/engine';
import { oneOfEach } from '../../../core/hero';
import type { Briefing } from '../bot';
import { bestOf } from '../choosing';
import { outlookOf } from '../exploring/outlook';
import { MIDDLE_ROLLS } from '../search/even-luck';
import { type FightGraph, graphFor } from '../search/fight-graph';
import { type Estimate, Lookahead, paceOf, type Prices, workIn } from '../search/lookahead';
import { actionsIn, healthsIn, legalCommands, oneAimEach } from '../search/turn';
import { savingWorth } from '../worth/effects';
import { COST_OF_DEATH, COST_OF_TURN, FOE_HEALTH_WORTH, type Outlook } from '../worth/prices';
import type { FightStyle } from './brawl';
import { type Option, tryOut } from './options';

/** How many turns past this one it looks, if it can within its allowance of outcomes. */
const TURNS_AHEAD = 1;
const TURNS_AHEAD_IN_DANGER = 2;
const MOST_WEIGHED = 1200;
/** What each turn of overtime adds to the price of the foes' health. */
const HASTE = 0.1;
/** How far each look moves that price toward the pace that it found. */
const LEARNING = 0.25;
/** Harm done now counts this much more, or a blow that can wait a turn would wait for ever. */
const IMPATIENCE = 0.02;
/** It looks in its bag, or for the door, once the fight is expected to cost this share of its health. */
const WORRYING_SHARE = 0.45;
const HOPELESS_SHARE = 1.2;
/** What each point costs by which the fight is expected to outlast the hero's health, and how unsure that figure is. */
const COST_OF_SHORTFALL = 3;
const DOUBT = 4;
/** The share of an item's worth that keeping it has, where there may be no later need. */
const THRIFT_AGAINST_BOSS = 0.4;

interface Weighing extends Estimate {
  readonly command: RunCommand;
  /** What the rest of the fight is expected to cost. */
  readonly loss: number;
  /** The same with the risk of death, to choose by. */
  readonly cost: number;
}

interface Search {
  readonly lookahead: Lookahead;
  readonly prices: Prices;
  readonly turns: number;
}

function shortfallCost(shortfall: number): number {
  return (COST_OF_SHORTFALL * (shortfall + Math.hypot(shortfall, DOUBT))) / 2;
}

function weigh(
  shown: Situation,
  { command, results }: Option,
  { lookahead, prices, turns }: Search,
): Weighing {
  const total = { command, spent: 0, left: 0, loss: 0, cost: 0 };
  // Dying now must be worse than any fight that is still to be lost.
  const deathCost = COST_OF_DEATH + (1 + COST_OF_SHORTFALL) * prices.foeHealth * workIn(healthsIn(shown), 0);
  for (const { chance, next, turn } of results) {
    const { healths, loss, dread, isFatal } = turn;
    const rest = lookahead.estimate(next, healths, turns);
    const ahead = lookahead.costOf(rest);
    const now = loss + dread * prices.dread + prices.turn;
    const shortfall = ahead + loss - shown.run.hero.health;
    const risk = next ? shortfallCost(shortfall) : 0;
    const delay = IMPATIENCE * prices.foeHealth * workIn(healths, 0);
    total.spent += chance * (now + rest.spent);
    total.left += chance * rest.left;
    total.loss += chance * (now + ahead);
    total.cost += chance * (isFatal ? deathCost : now + ahead + risk + delay);
  }
  return total;
}

/** Whom to aim a skill at is settled by this turn alone. */
function bestAimed(options: readonly Option[], weighings: readonly Weighing[]): Option[] {
  const costs = new Map(weighings.map(({ command, cost }) => [command, cost]));
  const commands = oneAimEach([...costs.keys()], (command) => -(costs.get(command) ?? 0));
  return options.filter(({ command }) => commands.includes(command));
}

/** Looks a turn further each time, and then once more, each at the price of the foes' health that the last look found. */
function searchDeeper(
  shown: Situation,
  options: readonly Option[],
  graph: FightGraph,
  first: Prices,
): { readonly search: Search; readonly best: Weighing } | undefined {
  const work = workIn(healthsIn(shown), shown.run.hero.stamina);
  let found: ReturnType<typeof searchDeeper>;
  let prices = first;
  let kept = options;
  const isDuel = currentFight(shown).rank !== 'basic' && standingFoes(shown).length === 1;
  const depth = isDuel ? TURNS_AHEAD_IN_DANGER : TURNS_AHEAD;
  for (let look = 0; look <= depth + 1; look++) {
    const turns = Math.min(look, depth);
    const search = { lookahead: new Lookahead(graph, prices, MOST_WEIGHED), prices, turns };
    const weighings = kept.map((option) => weigh(shown, option, search));
    const best = bestOf(weighings, ({ cost }) => -cost);
    if (!best || search.lookahead.isSpent) break;
    found = { search, best };
    if (look === 0) kept = bestAimed(options, weighings);
    if (turns > 0)
      prices = {
        ...prices,
        foeHealth: prices.foeHealth + LEARNING * (paceOf(best, work) - prices.foeHealth),
      };
  }
  return found;
}

function itemWeighings(shown: Situation, graph: FightGraph, search: Search, outlook: Outlook): Weighing[] {
  const thrift = currentFight(shown).rank === 'boss' ? THRIFT_AGAINST_BOSS : 1;
  const items = oneOfEach(shown.run.hero.bag);
  return legalCommands(shown, 'use').flatMap((command) => {
    const item = items.find(({ id }) => 'itemId' in command && id === command.itemId);
    if (!item) return [];
    const weighing = weigh(shown, tryOut(shown, command, graph), search);
    const price = thrift * savingWorth(shown.content.get('item', item.templateId), outlook);
    return search.lookahead.isSpent ? [] : [{ ...weighing, cost: weighing.cost + price }];
  });
}

/** Answers each intent as it is shown, with the command that is expected to cost least over the whole fight. */
export function createTactician(briefing: Briefing): FightStyle {
  let pace = { fightId: '', foeHealth: FOE_HEALTH_WORTH };
  return (view, retreat) => {
    const { shown } = view;
    const fight = currentFight(shown);
    const outlook = outlookOf(view, briefing);
    const graph = graphFor(shown, MIDDLE_ROLLS);
    const options = actionsIn(shown).map((command) => tryOut(shown, command, graph));
    const found = searchDeeper(shown, options, graph, {
      turn: COST_OF_TURN,
      dread: outlook.dreadPrice,
      // The turns ahead are played as ordinary ones, so it is here that a long fight is made to tell.
      foeHealth:
        (pace.fightId === fight.id ? pace.foeHealth : FOE_HEALTH_WORTH) +
        HASTE * overtimeTurns(fight, shown.content),
    });
    if (!found) return { type: 'wait' };
    const { search, best } = found;
    pace = { fightId: fight.id, foeHealth: search.prices.foeHealth };

    const isWorrying = fight.rank !== 'basic' || best.loss > outlook.health * WORRYING_SHARE;
    const items = isWorrying ? itemWeighings(shown, graph, search, outlook) : [];
    const item = bestOf(items, ({ cost }) => -cost, -best.cost);
    const isHopeless = retreat === 'leadsOn' && best.loss > outlook.health * HOPELESS_SHARE;
    return item?.command ?? (isHopeless ? view.legal('flee')[0] : undefined) ?? best.command;
  };
}
