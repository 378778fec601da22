import type { Scene } from '../../../src-shared/views/scene';
import { contains, grown, isHome, pointKey, within } from '../../core/overworld';
import { fightOf } from '../../core/run';
import { denizensOf } from '../../core/run/wilds/denizens';
import { featureAtHand } from '../../core/run/wilds/features';
import { isAtLockedDoor, lockedDoorOf } from '../../core/run/wilds/keep';
import { RUINS_SEEN_FROM, ruinsInView } from '../../core/run/wilds/outlook';
import { isKeepLooted } from '../../core/run/wilds/rumour';
import { isAtWaystone } from '../../core/run/wilds/waystones';
import type { Locale } from '../../core/run/wilds/whereabouts';
import { presentArt } from '../art';
import { scrawlsFor } from '../dread';
import { featureProse } from '../feature';
import { glowOf } from '../glow';
import { originThemeId, type Telling, themeList, viewStream } from '../telling';
import { wildFocus } from './markers';

type Caption = Pick<Scene, 'title' | 'prose'>;

/** A glowing item warns of a monster this near, seen or not. */
const GLOW_REACH = 6;

function ruinsProse(locale: Locale): string {
  const { place, chunk, visit } = locale;
  if (isKeepLooted(place, chunk.at)) return 'The keep stands open, and its cache is empty.';
  if (!lockedDoorOf(locale))
    return 'Roofless houses crowd inside a broken wall. The door of the keep hangs open.';
  if (visit.hasKey) return 'The key is cold in your hand. The keep has waited a long time.';
  return isAtLockedDoor(locale)
    ? 'Oak and iron, and locked. Whoever had the key did not get far with it.'
    : 'Roofless houses crowd inside a broken wall. The keep alone is whole, and it is locked.';
}

function captionOf(telling: Telling, locale: Locale): Caption {
  const { chunk, place } = locale;
  const sited = featureAtHand(locale, telling.content);
  const story = sited && featureProse(telling, sited.feature);
  if (story) return { title: wildFocus(telling, sited).label, prose: story };

  const ruins = ruinsInView(locale);
  if (ruins && contains(grown(ruins.footprint, RUINS_SEEN_FROM), place.at) && !isAtWaystone(locale)) {
    return { title: ruins.name ?? 'A stronghold', prose: ruinsProse(locale) };
  }
  if (isAtWaystone(locale)) {
    return isHome(chunk.at)
      ? {
          title: 'The stone at home',
          prose: 'Four trails leave the camp’s waystone. Each league adds Dread, and a step adds none.',
        }
      : {
          title: 'A waystone',
          prose: 'The trails meet at a standing stone. It is warm, and smells of your own campfire.',
        };
  }
  const { name, descriptions } = chunk.biome;
  const prose =
    descriptions.length > 0 ? viewStream(place.memory.seed, pointKey(chunk.at)).pick(descriptions) : '';
  return { title: name, prose };
}

export function presentWildsScene(telling: Telling, locale: Locale): Scene {
  const { run, content } = telling;
  const themeId = originThemeId(telling);
  const key = `wilds/${pointKey(locale.chunk.at)}`;
  const isMonsterNear =
    fightOf(run) !== null ||
    denizensOf(locale, content).some(({ at }) => within(at, locale.place.at, GLOW_REACH));
  return {
    key,
    set: 'passage',
    palette: content.get('theme', themeId).palette,
    props: themeList(themeId, (theme) => theme.props, content).map((art) => presentArt(art, 'stone-pile')),
    ...captionOf(telling, locale),
    doors: [],
    focus: null,
    dark: false,
    glow: isMonsterNear ? glowOf(telling) : null,
    whispers: scrawlsFor(telling, key, themeId),
  };
}
