import type { Option } from '../../../src-shared/views/parts';
import type { RestRoomContents } from '../../core/dungeon';
import { healingOf, maxHealthOf } from '../../core/items';
import { restHealing } from '../../core/run/features';
import { emblem } from '../art';
import type { Telling } from '../telling';
import { percent, sentences, signed } from '../wording';
import { option } from './button';

export function restOptions({ run, content }: Telling, place: RestRoomContents): Option[] {
  const { hero } = run;
  const { calm, ambushChance } = content.tuning.rooms.rest[place.restType];
  const healed = Math.min(
    healingOf(hero, restHealing(hero, place, content), content),
    maxHealthOf(hero, content) - hero.health,
  );
  const dread = -Math.min(calm, run.dread.level);
  const terms = sentences(
    'One rest only',
    ambushChance > 0 && `${percent(ambushChance)} chance of an ambush`,
  );
  return [
    option(
      {
        id: 'rest/heal',
        label: 'Bind your wounds',
        detail: sentences(`${signed(healed)} health`, terms),
        art: emblem('bandage-roll'),
        tone: 'shelter',
        warning: healed === 0 ? 'You are unhurt: this would waste it.' : null,
      },
      { type: 'rest', action: 'heal' },
    ),
    option(
      {
        id: 'rest/calm',
        label: 'Steady your nerve',
        detail: sentences(`${signed(dread)} Dread`, terms),
        art: emblem('meditation'),
        tone: 'shelter',
        dread,
        warning: dread === 0 ? 'You feel no Dread: this would waste it.' : null,
      },
      { type: 'rest', action: 'calm' },
    ),
  ];
}
