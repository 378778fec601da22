import type { Option } from '../../../src-shared/views/parts';
import { msg, t } from '../../../src-shared/words';
import { offersOf } from '../../core/engine';
import type { RestRoomContents } from '../../core/features';
import { emblem } from '../art';
import type { ViewContext } from '../view-context';
import { percent, sentences } from '../wording';
import { commandOption } from './prospect';
import { dangerOrWaste } from './waste';

const FACES = {
  heal: {
    label: msg('Bind your wounds'),
    art: 'bandage-roll',
    gain: { type: 'health', amount: 1, target: 'hero' },
  },
  calm: { label: msg('Steady your nerve'), art: 'meditation', gain: { type: 'dread', amount: -1 } },
} as const;

export function restOptions(context: ViewContext, place: RestRoomContents): Option[] {
  const { ambushChance } = context.content.tuning.rooms.rest[place.restType];
  const detail = sentences(
    t('One rest only'),
    ambushChance > 0 && t('{chance} chance of an ambush', { chance: percent(ambushChance) }),
  );
  return offersOf(context, 'rest').map(({ command }) => {
    const { label, art, gain } = FACES[command.action];
    const face = {
      id: `rest/${command.action}`,
      label: t(label),
      detail,
      art: emblem(art),
      tone: 'shelter',
    } as const;
    return commandOption(context, command, face, (outlook) => ({
      warning: dangerOrWaste(context, outlook, [gain]),
    }));
  });
}
