import { Suspense, useState, type ReactNode } from 'react';
import type { Deceit, ReckonedFloor } from '../../../src-shared/views/run-end';
import type { LieFate } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import { FloorMap, type RoomOverlay } from '../../map/FloorMap';
import { Panel, Tabs } from '../../ui';
import { ChunkChart } from '../run/wilds-parts';

/** A larger floor would be too small to read whole, so its map opens on where the hero last stood. */
const ROOMS_AT_A_GLANCE = 40;

interface ChartProps {
  readonly caption: string;
  readonly map: ReckonedFloor['told'];
  readonly overlays: ReadonlyMap<string, RoomOverlay>;
}

function Chart({ caption, map, overlays }: ChartProps): ReactNode {
  return (
    <figure className="reckoning__chart">
      <figcaption>{caption}</figcaption>
      <div>
        <Suspense>
          {map.kind === 'floor' ? (
            <FloorMap
              map={map}
              label={caption}
              framing={map.rooms.length > ROOMS_AT_A_GLANCE ? 'here' : 'whole'}
              overlays={overlays}
            />
          ) : (
            <ChunkChart map={map} label={caption} overlays={overlays} />
          )}
        </Suspense>
      </div>
    </figure>
  );
}

const FATES: Readonly<Record<LieFate, { readonly label: Message; readonly tone: RoomOverlay['tone'] }>> = {
  caught: { label: msg('Caught', 'a lie'), tone: 'treasure' },
  revealed: { label: msg('Seen through'), tone: 'mystery' },
  walkedInto: { label: msg('Walked into'), tone: 'danger' },
  passedBy: { label: msg('Passed by'), tone: 'plain' },
};

function toneOf({ fate }: Deceit): RoomOverlay['tone'] {
  return fate ? FATES[fate].tone : 'dread';
}

function DeceitLine({ deceit }: { readonly deceit: Deceit }): ReactNode {
  const { fate, text, flaw } = deceit;
  return (
    <li data-tone={toneOf(deceit)}>
      {fate && <strong>{t(FATES[fate].label)}</strong>} {text}{' '}
      {flaw && <span className="reckoning__flaw">{fate ? t('The flaw: {flaw}', { flaw }) : flaw}</span>}
    </li>
  );
}

function FloorReckoned({ floor }: { readonly floor: ReckonedFloor }): ReactNode {
  const { told, truth } = floor;
  // The lies that could have been called come first.
  const deceits = floor.deceits.toSorted((a, b) => Number(a.fate === null) - Number(b.fate === null));
  const overlays = new Map(
    deceits.flatMap((deceit, index): [string, RoomOverlay][] =>
      deceit.roomId === null
        ? []
        : [[deceit.roomId, { tone: toneOf(deceit), badge: String(index + 1), note: deceit.text }]],
    ),
  );
  return (
    <div className="reckoning__floor">
      <Chart caption={t('What you were told')} map={told} overlays={overlays} />
      <Chart caption={t('What was there')} map={truth} overlays={overlays} />
      {deceits.length === 0 ? (
        <p className="reckoning__deceits muted">{t('Every sign here was true.')}</p>
      ) : (
        <ol className="reckoning__deceits" tabIndex={0} aria-label={t('Lies and hidden rooms')}>
          {deceits.map((deceit, index) => (
            <DeceitLine key={index} deceit={deceit} />
          ))}
        </ol>
      )}
    </div>
  );
}

function tabLabel({ floor, told, deceits }: ReckonedFloor): string {
  const name = told.kind === 'floor' ? t('Floor {floor}', { floor }) : t('The Wilds');
  return deceits.length > 0 ? `${name} (${deceits.length})` : name;
}

/** The true map beside the one that the player was shown. It opens on the floor that lied most. */
export function Reckoning({ floors }: { readonly floors: readonly ReckonedFloor[] }): ReactNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const worst = floors.toSorted((a, b) => a.deceits.length - b.deceits.length).at(-1);
  const shown = floors.find(({ floor }) => String(floor) === chosen) ?? worst;
  if (!shown) return null;

  const tabs = floors.map((floor) => ({ id: String(floor.floor), label: tabLabel(floor) }));
  return (
    <Panel title={t('The reckoning')} className="reckoning">
      {tabs.length > 1 ? (
        <Tabs label={t('Floors')} tabs={tabs} selected={String(shown.floor)} onSelect={setChosen}>
          <FloorReckoned floor={shown} />
        </Tabs>
      ) : (
        <FloorReckoned floor={shown} />
      )}
    </Panel>
  );
}
