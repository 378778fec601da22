import type { Marker } from '../../../src-shared/views/wilds';
import { type Heading, HEADINGS, pointKey } from '../../core/overworld';
import { featuresOf, type SitedFeature } from '../../core/run/wilds/features';
import { findsOf } from '../../core/run/wilds/finds';
import { lockedDoorOf } from '../../core/run/wilds/keep';
import { denizensInView, fogOf } from '../../core/run/wilds/routing';
import type { Locale } from '../../core/run/wilds/whereabouts';
import { emblem, itemArt, monsterArt } from '../art';
import { moveWarning } from '../choices/risks';
import { featureFocus, type Focus } from '../feature';
import type { Telling } from '../telling';
import { sentences } from '../wording';
import { trailOption } from './trails';

type Placed = Pick<Marker, 'id' | 'at' | 'kind'>;

function marker(placed: Placed, face: Omit<Focus, 'spent'> & { readonly spent?: boolean }): Marker {
  return { ...placed, spent: false, ...face, warning: null, command: { type: 'travel', to: placed.at } };
}

/** A feature as it is called out of doors. */
export function wildFocus(telling: Telling, { site, feature }: SitedFeature): Focus {
  const focus = featureFocus(telling, feature);
  if (site.kind === 'cache') {
    const label = site.grade === 'keep' ? 'The keep’s cache' : 'A hidden cache';
    return { ...focus, label: focus.spent ? 'An empty cache' : label };
  }
  return feature.type === 'rest' && feature.restType === 'safe_alcove'
    ? { ...focus, label: 'A sheltered fire' }
    : focus;
}

function gateMarker(telling: Telling, locale: Locale, heading: Heading): Marker {
  const { id, label, detail, warning, command } = trailOption(telling, locale, heading);
  const face = { art: emblem('dungeon-gate'), tone: 'plain', label: sentences(label, detail) } as const;
  return { ...marker({ id, at: locale.chunk.gates[heading], kind: 'gate' }, face), warning, command };
}

/** All that stands on the tiles that have been seen. A monster that lies in wait is left out. */
export function markersOf(telling: Telling, locale: Locale): Marker[] {
  const { content } = telling;
  const { chunk, visit } = locale;
  const itemFace = (itemId: string): Omit<Focus, 'spent'> => {
    const item = content.get('item', itemId);
    return { art: itemArt(item), tone: 'treasure', label: item.name };
  };
  const purse = { art: emblem('two-coins'), tone: 'treasure', label: 'A purse' } as const;
  const piles = new Map(visit.dropped.map(({ at, item }) => [pointKey(at), { at, item }]));
  const door = lockedDoorOf(locale);
  const lock = { art: emblem('padlock'), tone: 'treasure', label: 'The keep’s door' } as const;
  const fog = fogOf(locale);
  const anyMove = moveWarning(telling.run, 0);

  return [
    marker(
      { id: 'waystone', at: chunk.hub, kind: 'waystone' },
      { art: emblem('obelisk'), tone: 'mystery', label: 'The waystone' },
    ),
    ...HEADINGS.map((heading) => gateMarker(telling, locale, heading)),
    ...(door ? [marker({ id: 'door', at: door, kind: 'door' }, lock)] : []),
    ...featuresOf(locale, content).map((sited) => {
      const { id, at, kind } = sited.site;
      return marker(
        { id, at, kind: kind === 'shelter' || kind === 'event' ? kind : 'cache' },
        wildFocus(telling, sited),
      );
    }),
    ...findsOf(locale).map(({ id, at, itemId }) =>
      marker({ id, at, kind: 'find' }, itemId === null ? purse : itemFace(itemId)),
    ),
    ...[...piles].map(([key, { at, item }]) =>
      marker({ id: `dropped/${key}`, at, kind: 'find' }, itemFace(item.templateId)),
    ),
    ...denizensInView(locale, content).map(({ id, at, monster }) =>
      marker(
        { id, at, kind: 'monster' },
        {
          art: monsterArt(monster),
          tone: 'danger',
          label: monster.type === 'boss' ? `${monster.name}, which cannot be fled` : monster.name,
        },
      ),
    ),
  ]
    .filter(({ at }) => fog.isSeen(at))
    .map((each) => ({ ...each, warning: each.warning ?? anyMove }));
}
