import type { Option } from '../../../src-shared/views/parts';
import { msg, t } from '../../../src-shared/words';
import { offersOf } from '../../core/engine';
import { isChestKnown, type TreasureRoomContents } from '../../core/features';
import { emblem } from '../art';
import type { ViewContext } from '../view-context';
import { percent, sentences } from '../wording';
import { commandOption } from './prospect';

const FACES = {
  open: { label: msg('Open the chest'), art: 'open-treasure-chest', note: null },
  pick: { label: msg('Pick the lock'), art: 'lockpicks', note: msg('Uses a lockpick') },
  force: { label: msg('Force the lock'), art: 'crowbar', note: null },
  examine: { label: msg('Examine it'), art: 'magnifying-glass', note: msg('Finds any trap, to be disarmed') },
} as const;

/** Until a chest has been examined, this is the same whether or not it is trapped. */
function describeTrap(context: ViewContext, chest: TreasureRoomContents): string {
  if (!isChestKnown(context, chest)) return t('It may be trapped');
  return chest.trapped
    ? t('Trapped: {chance} to disarm', { chance: percent(context.content.tuning.rooms.chests.disarmChance) })
    : t('No trap');
}

export function chestOptions(context: ViewContext, chest: TreasureRoomContents): Option[] {
  return offersOf(context, 'chest').map(({ command }) => {
    const { label, art, note } = FACES[command.action];
    const detail = sentences(note && t(note), command.action !== 'examine' && describeTrap(context, chest));
    return commandOption(context, command, {
      id: `chest/${command.action}`,
      label: t(label),
      detail,
      art: emblem(art),
      tone: 'treasure',
    });
  });
}
