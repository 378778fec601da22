import type { Choice, Option } from '../../../src-shared/views/parts';
import { actingIn } from '../../core/content/inert';
import type { Scenery } from '../../core/content/schemas/authored-room';
import { currentRoomOf, livingMonsterOf, type RoomInstanceState } from '../../core/dungeon';
import { featureInSight, sceneryInSight } from '../../core/run/dungeon/light';
import { isSceneryUsed } from '../../core/run/dungeon/scenery';
import { dungeonOf, dungeonPlaceOf } from '../../core/run/dungeon/whereabouts';
import { checkRequirement } from '../../core/run/event-choices';
import { monsterArt, presentArt } from '../art';
import { option } from '../choices/button';
import { sureDread, warningFor, worstDread, worstHarm } from '../choices/risks';
import { wasteWarning } from '../choices/waste';
import { describeEffects } from '../effect-text';
import { featureOptions } from '../feature';
import type { Telling } from '../telling';
import { dreadText, sentences, theName } from '../wording';
import { doorOptions } from './doors';
import { stairChoices } from './stairs';

function attackOptions({ run, content }: Telling, room: RoomInstanceState): Option[] {
  const resident = livingMonsterOf(room);
  if (!resident) return [];
  const monster = content.get('monster', resident.templateId);
  const isFirstElite = room.contents.type === 'combat' && room.contents.isElite && room.contents.bouts === 0;
  const dread = isFirstElite ? content.tuning.dread.elite : 0;
  const face = { id: 'attack', label: `Attack ${theName(monster.name)}`, art: monsterArt(monster), dread };
  const detail = sentences('It will not start the fight', dreadText(dread));
  return [
    option({ ...face, detail, tone: 'danger', warning: warningFor(run, { dread }) }, { type: 'attack' }),
  ];
}

function sceneryOptions({ run, content }: Telling, scenery: Scenery): Option[] {
  const { id: sceneryId, name, use } = scenery;
  const art = presentArt(scenery.art, 'magnifying-glass');
  const examine = option(
    {
      id: `examine/${sceneryId}`,
      label: `Examine ${theName(name)}`,
      detail: 'It takes no time',
      art,
      tone: 'muted',
    },
    { type: 'scenery', sceneryId, action: 'examine' },
  );
  if (!use || isSceneryUsed(dungeonPlaceOf(run), scenery)) return [examine];

  const dread = sureDread(use.effects, content);
  const face = {
    id: `scenery/${sceneryId}`,
    label: use.label,
    detail: sentences(describeEffects(actingIn('outside', use.effects), content).join(', ') || name),
    art,
    dread,
    warning:
      warningFor(run, {
        dread,
        harm: worstHarm(use.effects, content),
        worstDread: worstDread(use.effects, content),
      }) ?? wasteWarning({ run, content }, use.effects),
    refusal: checkRequirement(run, use.requires, content),
  };
  return [option({ ...face, tone: 'mystery' }, { type: 'scenery', sceneryId, action: 'use' }), examine];
}

export function roomChoices(telling: Telling): Choice[] {
  const { run, content } = telling;
  const room = currentRoomOf(dungeonOf(run));
  const feature = featureInSight(run, room, content);
  return [
    ...attackOptions(telling, room),
    ...(feature ? featureOptions(telling, feature) : []),
    ...stairChoices(telling),
    ...doorOptions(telling),
    ...sceneryInSight(run, room, content).flatMap((each) => sceneryOptions(telling, each)),
  ];
}
