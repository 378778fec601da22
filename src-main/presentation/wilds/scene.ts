import type { Scene } from '../../../src-shared/views/scene';
import { t } from '../../../src-shared/words';
import { fightOf } from '../../core/combatant';
import { viewStream } from '../../core/dread';
import {
  contains,
  type CurrentChunk,
  denizensOf,
  featureAtHand,
  grown,
  isAtLockedDoor,
  isAtWaystone,
  isHome,
  isKeepLooted,
  lockedDoorOf,
  pointKey,
  RUINS_SEEN_FROM,
  ruinsInView,
  within,
} from '../../core/places/wilds';
import { scrawlsFor } from '../dread';
import { featureFigureId, featureProse } from '../feature';
import { glowOf } from '../glow';
import { presentLook } from '../look';
import { originThemeId, type ViewContext } from '../view-context';
import { wildFocus } from './markers';

type Caption = Pick<Scene, 'title' | 'prose'>;

/** A glowing item warns of a monster this near, seen or not. */
const GLOW_REACH = 6;

function ruinsProse(current: CurrentChunk): string {
  const { place, chunk, visit } = current;
  if (isKeepLooted(place, chunk.at)) return t('The keep stands open, and its cache is empty.');
  if (!lockedDoorOf(current))
    return t('Roofless houses crowd inside a broken wall. The door of the keep hangs open.');
  if (visit.hasKey) return t('The key is cold in your hand. The keep has waited a long time.');
  return isAtLockedDoor(current)
    ? t('Oak and iron, and locked. Whoever had the key did not get far with it.')
    : t('Roofless houses crowd inside a broken wall. The keep alone is whole, and it is locked.');
}

function captionOf(context: ViewContext, current: CurrentChunk): Caption {
  const { chunk, place } = current;
  const sited = featureAtHand(current, context.content);
  const story = sited && featureProse(context, sited.feature);
  if (story) return { title: wildFocus(context, sited).label, prose: story };

  const ruins = ruinsInView(current);
  if (ruins && contains(grown(ruins.footprint, RUINS_SEEN_FROM), place.at) && !isAtWaystone(current)) {
    return { title: ruins.name ?? t('A stronghold'), prose: ruinsProse(current) };
  }
  if (isAtWaystone(current)) {
    return isHome(chunk.at)
      ? {
          title: t('The stone at home'),
          prose: t('Four trails leave the camp’s waystone. Each league adds Dread, and a step adds none.'),
        }
      : {
          title: t('A waystone'),
          prose: t('The trails meet at a standing stone. It is warm, and smells of your own campfire.'),
        };
  }
  const { name, descriptions } = chunk.biome;
  const prose =
    descriptions.length > 0 ? viewStream(place.memory.seed, pointKey(chunk.at)).pick(descriptions) : '';
  return { title: name, prose };
}

/** Inside a keep, a fight is in a room of the Wilds' theme. */
function setOf(current: CurrentChunk): Scene['set'] {
  const ruins = ruinsInView(current);
  const { at } = current.place;
  if (!ruins || !contains(grown(ruins.footprint, RUINS_SEEN_FROM), at)) return 'country';
  return contains(ruins.keep.bounds, at) ? 'combat' : 'ruins';
}

export function presentWildsScene(context: ViewContext, current: CurrentChunk): Scene {
  const { run, content } = context;
  const themeId = originThemeId(context);
  const key = `wilds/${pointKey(current.chunk.at)}`;
  const sited = featureAtHand(current, content);
  const isMonsterNear =
    fightOf(run) !== null ||
    denizensOf(current, content).some(({ at }) => within(at, current.place.at, GLOW_REACH));
  return {
    key,
    set: setOf(current),
    ...presentLook(context, themeId),
    backdropId: content.get('theme', themeId).backdrop ?? null,
    ...captionOf(context, current),
    doors: [],
    focus: sited ? { ...wildFocus(context, sited), figureId: featureFigureId(context, sited.feature) } : null,
    dark: false,
    glow: isMonsterNear ? glowOf(context) : null,
    whispers: scrawlsFor(context, key, themeId),
  };
}
