import type { Choice, Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import type { Scenery } from '../../core/content';
import { type CommandOf, offersOf } from '../../core/engine';
import {
  currentFloorOf,
  currentRoomOf,
  dungeonOf,
  featureInSight,
  livingMonsterOf,
  type RoomInstanceState,
  roomDrawnAs,
  sceneryHere,
  useNamedBy,
} from '../../core/places/dungeon';
import { monsterArt, presentArt } from '../art';
import { option } from '../choices/button';
import { commandOption, describeRest } from '../choices/prospect';
import { dangerOrWaste } from '../choices/waste';
import { featureOptions } from '../feature';
import { shadeOptions } from '../shade';
import type { ViewContext } from '../view-context';
import { sentences, theName } from '../wording';
import { doorOptions } from './doors';
import { stairChoices } from './stairs';
import { tripWarning } from './trip-warning';

function attackOptions(context: ViewContext, room: RoomInstanceState): Option[] {
  const resident = livingMonsterOf(room);
  if (!resident) return [];
  const monster = context.content.get('monster', resident.templateId);
  const face = {
    id: 'attack',
    label: t('Attack {foe}', { foe: theName(monster.name) }),
    detail: t('It will not start the fight'),
    art: monsterArt(monster),
  };
  return offersOf(context, 'attack').map(({ command }) =>
    commandOption(context, command, { ...face, tone: 'danger' }),
  );
}

function sceneryOption(
  context: ViewContext,
  command: CommandOf<'scenery'>,
  { id, name, art: picture }: Scenery,
): Option {
  const art = presentArt(picture, 'magnifying-glass');
  const use = useNamedBy(context, command);
  if (!use) {
    return option(
      {
        id: `examine/${id}`,
        label: t('Examine {thing}', { thing: theName(name) }),
        detail: t('It takes no time'),
        art,
        tone: 'muted',
      },
      command,
    );
  }
  const dungeon = dungeonOf(context.run);
  const target = use.to === undefined ? null : roomDrawnAs(currentFloorOf(dungeon), use.to);
  const moves = target && target.id !== dungeon.currentRoomId && t('It takes you elsewhere');
  const detail = sentences(describeRest(context, use.effects) || (!moves && name), moves);
  const choiceId = use.id === undefined ? `scenery/${id}` : `scenery/${id}/${use.id}`;
  return commandOption(
    context,
    command,
    { id: choiceId, label: use.label, detail, art, tone: 'mystery' },
    (outlook) => ({
      warning: target
        ? tripWarning(context, { via: [currentRoomOf(dungeon)], door: null, targets: [target], outlook })
        : dangerOrWaste(context, outlook, use.effects),
    }),
  );
}

function sceneryOptions(context: ViewContext): Option[] {
  const inSight = sceneryHere(context);
  return offersOf(context, 'scenery').flatMap(({ command }) =>
    inSight
      .filter(({ id }) => id === command.sceneryId)
      .map((scenery) => sceneryOption(context, command, scenery)),
  );
}

export function roomChoices(context: ViewContext): Choice[] {
  const { run, content } = context;
  const room = currentRoomOf(dungeonOf(run));
  const feature = featureInSight(run, room, content);
  return [
    ...attackOptions(context, room),
    ...(feature ? featureOptions(context, feature) : []),
    ...shadeOptions(context),
    ...stairChoices(context),
    ...doorOptions(context),
    ...sceneryOptions(context),
  ];
}
