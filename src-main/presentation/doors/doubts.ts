import type { Doubt } from '../../../src-shared/views/doubts';
import type { Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import type { ShownDoor } from '../../core/dread';
import { type CommandOf, type Forecast, offersOf, totalOf } from '../../core/engine';
import { emblem } from '../art';
import { commandOption, heroFigures } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { signed } from '../wording';
import type { DoorPresenter } from './door-presenter';
import { presentWitnesses } from './witnesses';

/** The Dread that a call comes to, where it turns out one way. */
function dreadIf(result: 'caught' | 'wrongCall', { outcomes }: Forecast): string {
  const those = outcomes.filter(({ events }) =>
    events.some((event) => event.type === 'DOOR_TESTED' && event.result === result),
  );
  return signed(totalOf(those, (event) => (event.type === 'DREAD_CHANGED' ? event.amount : 0)));
}

function callOption(context: ViewContext, command: CommandOf<'callDoor'>): Option {
  const face = {
    id: `call/${command.doorId}`,
    label: t('Call it a lie'),
    detail: '',
    art: emblem('pointing'),
  };
  return commandOption(context, command, { ...face, tone: 'treasure' }, (outlook) => ({
    figures: heroFigures(outlook).filter(({ kind }) => kind !== 'dread'),
    detail: t('Right: {right} Dread, and a reward. Wrong: {wrong} Dread.', {
      right: dreadIf('caught', outlook),
      wrong: dreadIf('wrongCall', outlook),
    }),
  }));
}

function keyholeOption(context: ViewContext, command: CommandOf<'keyhole'>): Option {
  return commandOption(context, command, {
    id: `keyhole/${command.doorId}`,
    label: context.run.place?.kind === 'wilds' ? t('Scout ahead') : t('Use the keyhole'),
    detail: t('See the truth, with no reward'),
    art: emblem('eyeball'),
    tone: 'mystery',
  });
}

function ruleOf({ sign, witnesses, doubt }: ShownDoor): string {
  if (!witnesses) return t('It gives nothing else away.');
  if (doubt !== 'any') return t('The sound and the air are both true.');
  return sign === 'hidden'
    ? t('You saw its sign before Dread hid it. At most one of the three is false.')
    : t('At most one of the three is false.');
}

export function presentDoubts(context: ViewContext, doors: DoorPresenter): Doubt[] {
  const [calls, looks] = [offersOf(context, 'callDoor'), offersOf(context, 'keyhole')];
  if (calls.length + looks.length === 0) return [];
  const words = doors.words(context);
  return doors.waysOn(context).flatMap(({ door, ...way }) => {
    const isHere = ({ command }: { command: { doorId: string } }): boolean => command.doorId === door.id;
    const options = [
      ...calls.filter(isHere).map(({ command }) => callOption(context, command)),
      ...looks.filter(isHere).map(({ command }) => keyholeOption(context, command)),
    ];
    const witnesses = presentWitnesses(door.witnesses, words);
    return options.length > 0 ? [{ doorId: door.id, ...way, witnesses, rule: ruleOf(door), options }] : [];
  });
}
