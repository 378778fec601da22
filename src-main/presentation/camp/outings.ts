import type { Outing } from '../../../src-shared/commands/wilds';
import type { Art, Menu, Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { type Errand, errandsIn, memoryOfLand, type Profile } from '../../core/camp';
import type { ContentRegistry, WildsTemplate } from '../../core/content';
import { ANY_KEEP, dangerAt, HOME, isHome, manhattan, wokenStones } from '../../core/places/wilds';
import { emblem, itemArt, presentArt } from '../art';
import { bearing, describeDanger } from '../wilds/bearings';
import { sentences, theName } from '../wording';
import { campOption } from './option';

interface Face {
  readonly label: string;
  readonly detail: string;
  readonly art: Art;
}

function outingOption(id: string, face: Face, outing: Outing, wilds: WildsTemplate): Option {
  const command = { type: 'startRun', dungeonId: wilds.id, outing } as const;
  return { ...campOption({ ...face, tone: 'treasure' }, command), id: `outing/${id}` };
}

function purposeOf({ aim, askerId }: Errand, content: ContentRegistry): Omit<Face, 'detail'> {
  if (askerId === null) return { label: t('Follow a rumour'), art: emblem('castle-ruins') };
  if (aim.type === 'prize') {
    const item = content.get('item', aim.itemId);
    const work = theName(content.get('work', askerId).name);
    return { label: t('{item}, for {work}', { item: item.name, work }), art: itemArt(item) };
  }
  const { name, art } = content.get('contract', askerId);
  return { label: t('Contract: {name}', { name }), art: presentArt(art, 'wax-seal') };
}

function errandOption(errand: Errand, wilds: WildsTemplate, content: ContentRegistry): Option {
  const { aim, askerId, from, goal } = errand;
  const way = { leagues: manhattan(from, goal), start: isHome(from) ? 'home' : 'stone' };
  const detail = sentences(
    t(
      '{goal, select, frontier {New land} other {A keep}} {leagues, plural, =0 {by} one {# league from} other {# leagues from}} {start, select, home {camp} other {a woken waystone}}',
      { ...way, goal: aim.type },
    ),
    describeDanger(dangerAt(goal, wilds), wilds),
  );
  const id = aim.type === 'prize' ? aim.itemId : (askerId ?? 'rumour');
  return outingOption(id, { ...purposeOf(errand, content), detail }, { aim, from }, wilds);
}

/** The reasons to go into an overworld. Null while there is nothing to choose between. */
export function outingsMenu(wilds: WildsTemplate, profile: Profile, content: ContentRegistry): Menu | null {
  const [farthest] = wokenStones(memoryOfLand(profile, wilds.id));
  if (profile.totals.runs === 0 && !farthest) return null;
  const errands = errandsIn(wilds, profile, content);
  if (errands.every(({ askerId }) => askerId === null) && !farthest) return null;

  const starts = (farthest ? [farthest, HOME] : []).map((from) => {
    const face = isHome(from)
      ? { label: t('From the stone at home'), detail: t('It can send you to any that you have woken') }
      : {
          label: t('From your farthest waystone'),
          detail: sentences(bearing(HOME, from), describeDanger(dangerAt(from, wilds), wilds)),
        };
    return outingOption(from.join(), { ...face, art: emblem('obelisk') }, { aim: ANY_KEEP, from }, wilds);
  });
  return {
    title: t('What are you going for?'),
    lines: [t('Rumour leads you there, and any waystone brings you home.')],
    options: [...errands.map((errand) => errandOption(errand, wilds, content)), ...starts],
  };
}
