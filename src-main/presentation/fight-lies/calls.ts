import type { FightVerdict } from '../../../src-shared/views/foe';
import type { Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { fightOf, isStanding, plannedSkill, type Who } from '../../core/combatant';
import { type CommandOf, type Forecast, offersOf, totalOf } from '../../core/engine';
import type { GameEvent, Range } from '../../core/foundation';
import { emblem } from '../art';
import { commandOption, heroFigures } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { moveName, sentences, signed } from '../wording';

/** What a call comes to, over the outcomes in which it is right or in which it is wrong. */
function stakeOf({ outcomes }: Forecast, way: 'right' | 'wrong'): Range {
  const those = outcomes.filter(
    ({ events }) => events.some(({ type }) => type === 'FOE_PROVED_TRUE') === (way === 'wrong'),
  );
  const paidIn = way === 'right' ? 'STAMINA_CHANGED' : 'DREAD_CHANGED';
  return totalOf(those, (event) => (event.type === paidIn ? event.amount : 0));
}

function callOption(context: ViewContext, command: CommandOf<'callIntent' | 'callPhantom'>): Option {
  const face = {
    id: `${command.type}/${command.target}`,
    label: command.type === 'callIntent' ? t('Its move is a lie') : t('It is a phantom'),
    detail: '',
    art: emblem(command.type === 'callIntent' ? 'pointing' : 'ghost'),
  };
  return commandOption(context, command, { ...face, tone: 'treasure' }, (outlook) => {
    const stamina = stakeOf(outlook, 'right');
    return {
      figures: heroFigures(outlook).filter(({ kind }) => kind !== 'dread' && kind !== 'stamina'),
      detail: sentences(
        stamina[1] > 0
          ? t('Right: the truth, {stamina} stamina.', { stamina: signed(stamina) })
          : t('Right: the truth.'),
        t('Wrong: {dread} Dread.', { dread: signed(stakeOf(outlook, 'wrong')) }),
      ),
    };
  });
}

export function callsOn(context: ViewContext, who: Who): Option[] {
  return [...offersOf(context, 'callIntent'), ...offersOf(context, 'callPhantom')]
    .filter(({ command }) => command.target === who)
    .map(({ command }) => callOption(context, command));
}

/** What came of the call that was the last command. */
export function presentFightVerdict(context: ViewContext, events: readonly GameEvent[]): FightVerdict | null {
  const event = events.find(
    (each) => each.type === 'FOE_PROVED_TRUE' || (each.type === 'FOE_LIE_ENDED' && each.fate === 'caught'),
  );
  if (event?.type !== 'FOE_PROVED_TRUE' && event?.type !== 'FOE_LIE_ENDED') return null;
  const verdict = { foe: event.foe, kind: event.kind };
  if (event.type === 'FOE_PROVED_TRUE')
    return event.kind === 'intent'
      ? { ...verdict, result: 'wrongCall', headline: t('The move was true'), text: t('It fits the stance.') }
      : { ...verdict, result: 'wrongCall', headline: t('It is real'), text: t('It casts a shadow.') };

  // What the call triggered may have ended the fight.
  const isOver = !fightOf(context.run) || events.some(({ type }) => type === 'COMBAT_ENDED');
  const move =
    event.kind === 'intent' && !isOver && isStanding(context, event.foe) && plannedSkill(context, event.foe);
  const text = sentences(
    event.kind === 'phantom' && t('That one was never there.'),
    move && t('Its true move is {move}.', { move: moveName(move) }),
  );
  return { ...verdict, result: 'caught', headline: t('The lie shatters'), text };
}
