import type { RunCommand } from '../../../src-shared/commands/run';
import type { Option, OptionFigure } from '../../../src-shared/views/parts';
import { commaList, t } from '../../../src-shared/words';
import { fightOf } from '../../core/combatant';
import { actingIn, type Effect } from '../../core/content';
import { damageByHero, type Forecast, forecast, refusalOf, type RunState, totalOf } from '../../core/engine';
import type { Range } from '../../core/foundation';
import { describeEffects } from '../cards/effect-text';
import { heroCard, type ViewContext, watcherName } from '../view-context';
import { capitalised, rangeText, signed, theName, warnings } from '../wording';
import { type Face, option } from './button';

// A command is often on more than one button: a door and the map, or a menu and the bag.
const forecasts = new WeakMap<RunState, Map<string, Forecast>>();

/** For a legal command. */
export function forecastOf({ run, content }: ViewContext, command: RunCommand): Forecast {
  const known = forecasts.get(run) ?? new Map<string, Forecast>();
  forecasts.set(run, known);
  const key = JSON.stringify(command);
  const made = known.get(key) ?? forecast(run, command, content);
  known.set(key, made);
  return made;
}

export function figureOfKind(kind: OptionFigure['kind'], amount: Range, text: string): OptionFigure[] {
  return amount[0] === 0 && amount[1] === 0 ? [] : [{ kind, amount: [...amount], text }];
}

/** A range that starts at nothing is told by its far end. */
function extentText([least, most]: Range): string {
  return least === 0 ? t('up to {most}', { most }) : rangeText([least, most]);
}

function changeText([least, most]: Range): string {
  return least === 0 || most === 0
    ? t('up to {most}', { most: signed(least + most) })
    : signed([least, most]);
}

function dreadFigure({ dread }: Forecast): OptionFigure[] {
  return figureOfKind('dread', dread, t('{change} Dread', { change: changeText(dread) }));
}

/** What a command does to the hero's own numbers. */
export function heroFigures(outlook: Forecast): OptionFigure[] {
  const { healing, harm, stamina } = outlook;
  return [
    ...figureOfKind('healing', healing, t('{change} health', { change: changeText(healing) })),
    ...figureOfKind('harm', harm, t('lose {amount} health', { amount: extentText(harm) })),
    ...figureOfKind('stamina', stamina, t('{change} stamina', { change: changeText(stamina) })),
    ...dreadFigure(outlook),
  ];
}

/** The Dread that is sure to be added, or taken away. */
function sureDread({ dread: [least, most] }: Forecast): number {
  return Math.max(0, least) + Math.min(0, most);
}

export function watcherWarning(
  context: ViewContext,
  { watcherWakes, watcherAttacks, watcherFollows }: Forecast,
): string | null {
  const watcher = watcherName(context);
  if (watcherFollows !== 'never' && !context.run.dread.watcherDue)
    return capitalised(
      t('{watcher} will attack after any fight there, unless your Dread falls.', { watcher }),
    );
  if (watcherAttacks !== 'never')
    return capitalised(
      watcherAttacks === 'surely'
        ? t('{watcher} will attack.', { watcher })
        : t('{watcher} may attack.', { watcher }),
    );
  if (watcherWakes === 'never') return null;
  return watcherWakes === 'surely'
    ? t('This will wake {watcher}.', { watcher })
    : t('This can wake {watcher}.', { watcher });
}

export function deathWarning({ death }: Forecast): string | null {
  return death === 'never' ? null : t('This can kill you.');
}

export function dangerWarning(context: ViewContext, outlook: Forecast): string | null {
  return warnings(deathWarning(outlook), watcherWarning(context, outlook));
}

/** The warning for a command that has no button of its own. Null for one that is not legal. */
export function warningOf(context: ViewContext, command: RunCommand): string | null {
  return refusalOf(context, command) ? null : dangerWarning(context, forecastOf(context, command));
}

/** A button for a command. The engine says whether it is legal, and its forecast gives the figures and the warning. */
export function commandOption(
  context: ViewContext,
  command: RunCommand,
  face: Face,
  elaborate: (outlook: Forecast) => Partial<Face> = () => ({}),
): Option {
  const refusal = refusalOf(context, command);
  if (refusal) return option({ ...face, refusal: face.refusal ?? refusal }, command);
  const outlook = forecastOf(context, command);
  const stakes = {
    figures: heroFigures(outlook),
    dread: sureDread(outlook),
    warning: dangerWarning(context, outlook),
  };
  return option({ ...face, ...stakes, ...elaborate(outlook), refusal: null }, command);
}

/** Whether the figures on a button tell all that an effect does, so that its words need not. */
export function isToldByFigures(effect: Effect): boolean {
  if (effect.chance !== undefined || effect.if !== undefined) return false;
  return (
    effect.type === 'dread' ||
    ((effect.type === 'health' || effect.type === 'stamina') && effect.target === 'hero')
  );
}

/** The words for those of a command's effects that its figures do not tell. */
export function describeRest(context: ViewContext, effects: readonly Effect[]): string {
  const acting = actingIn(fightOf(context.run) ? 'fight' : 'outside', effects);
  const untold = acting.filter((effect) => !isToldByFigures(effect));
  return commaList(describeEffects(untold, heroCard(context)));
}

/** Says so where another foe would take the blow in the place of the one aimed at. */
export function bodyguardNote({ content }: ViewContext, { outcomes }: Forecast): string | null {
  const guards = outcomes.flatMap(
    ({ events }) => events.find((event) => event.type === 'FOE_STEPPED_IN') ?? [],
  );
  const [guard] = guards;
  if (!guard) return null;
  const foe = theName(content.get('monster', guard.monsterId).name);
  return guards.length === outcomes.length
    ? t('{foe} will take the blow', { foe })
    : t('{foe} may take the blow', { foe });
}

/** What a turn comes to: the damage dealt, and then what it costs the hero. */
export function turnFigures(outlook: Forecast): OptionFigure[] {
  const damage = totalOf(outlook.outcomes, damageByHero);
  const isUnhurt = outlook.harm[1] === 0;
  return [
    ...figureOfKind('damage', damage, t('deal {amount} damage', { amount: extentText(damage) })),
    ...(isUnhurt ? [{ kind: 'harm', amount: [0, 0], text: t('unhurt') } satisfies OptionFigure] : []),
    ...heroFigures(outlook),
  ];
}
