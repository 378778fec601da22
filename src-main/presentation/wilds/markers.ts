import { type Heading, HEADINGS } from '../../../src-shared/commands/wilds';
import type { Marker } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import {
  type CurrentChunk,
  denizensInView,
  featuresOf,
  findsOf,
  fogOf,
  lockedDoorOf,
  pointKey,
  type SitedFeature,
} from '../../core/places/wilds';
import { emblem, itemArt, monsterArt } from '../art';
import { warningOf } from '../choices/prospect';
import { featureFocus, type Focus } from '../feature';
import type { ViewContext } from '../view-context';
import { sentences, withFigures } from '../wording';
import { trailOption } from './trails';

type Placed = Pick<Marker, 'id' | 'at' | 'kind'>;

function marker(placed: Placed, face: Omit<Focus, 'spent'> & { readonly spent?: boolean }): Marker {
  return { ...placed, spent: false, ...face, warning: null, command: { type: 'travel', to: placed.at } };
}

/** A feature as it is called out of doors. */
export function wildFocus(context: ViewContext, { site, feature }: SitedFeature): Focus {
  const focus = featureFocus(context, feature);
  if (site.kind === 'cache') {
    const label = site.grade === 'keep' ? t('The keep’s cache') : t('A hidden cache');
    return { ...focus, label: focus.spent ? t('An empty cache') : label };
  }
  return feature.type === 'rest' && feature.restType === 'safe_alcove'
    ? { ...focus, label: t('A sheltered fire') }
    : focus;
}

function gateMarker(context: ViewContext, current: CurrentChunk, heading: Heading): Marker {
  const { id, label, detail, figures, warning, command } = trailOption(context, current, heading);
  const face = {
    art: emblem('dungeon-gate'),
    tone: 'plain',
    label: withFigures(sentences(label, detail), figures),
  } as const;
  return { ...marker({ id, at: current.chunk.gates[heading], kind: 'gate' }, face), warning, command };
}

/** All but the gates that stands on the tiles that have been seen. A monster that lies in wait is left out. */
export function standingMarkers(context: ViewContext, current: CurrentChunk): Marker[] {
  const { content } = context;
  const { chunk, visit } = current;
  const itemFace = (itemId: string): Omit<Focus, 'spent'> => {
    const item = content.get('item', itemId);
    return { art: itemArt(item), tone: 'treasure', label: item.name };
  };
  const purse = { art: emblem('two-coins'), tone: 'treasure', label: t('A purse') } as const;
  const piles = new Map(visit.dropped.map(({ at, item }) => [pointKey(at), { at, item }]));
  const door = lockedDoorOf(current);
  const lock = { art: emblem('padlock'), tone: 'treasure', label: t('The keep’s door') } as const;
  const fog = fogOf(current);

  return [
    marker(
      { id: 'waystone', at: chunk.hub, kind: 'waystone' },
      { art: emblem('obelisk'), tone: 'mystery', label: t('The waystone') },
    ),
    ...(door ? [marker({ id: 'door', at: door, kind: 'door' }, lock)] : []),
    ...featuresOf(current, content).map((sited) => {
      const { id, at, kind } = sited.site;
      return marker(
        { id, at, kind: kind === 'shelter' || kind === 'event' ? kind : 'cache' },
        wildFocus(context, sited),
      );
    }),
    ...findsOf(current).map(({ id, at, itemId }) =>
      marker({ id, at, kind: 'find' }, itemId === null ? purse : itemFace(itemId)),
    ),
    ...[...piles].map(([key, { at, item }]) =>
      marker({ id: `dropped/${key}`, at, kind: 'find' }, itemFace(item.templateId)),
    ),
    ...denizensInView(current, content).map(({ id, at, monster }) =>
      marker(
        { id, at, kind: 'monster' },
        {
          art: monsterArt(monster),
          tone: 'danger',
          label:
            monster.type === 'boss' ? t('{foe}, which cannot be fled', { foe: monster.name }) : monster.name,
        },
      ),
    ),
  ].filter(({ at }) => fog.isSeen(at));
}

export function markersOf(context: ViewContext, current: CurrentChunk): Marker[] {
  const fog = fogOf(current);
  const standing = standingMarkers(context, current).map((each) => ({
    ...each,
    warning: warningOf(context, { type: 'travel', to: each.at }),
  }));
  const gates = HEADINGS.filter((heading) => fog.isSeen(current.chunk.gates[heading]));
  return [...standing, ...gates.map((heading) => gateMarker(context, current, heading))];
}
