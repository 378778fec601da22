import { memo, Suspense, type ReactNode } from 'react';
import type { MapRoom } from '../../../src-shared/views/floor-map';
import type { RunView } from '../../../src-shared/views/run';
import { t } from '../../../src-shared/words';
import { focusHome } from '../../input/focus';
import { FloorMap } from '../../map/FloorMap';
import { Emblem, Glyph, Panel } from '../../ui';
import { Bag } from './Bag';
import { ContractSeals } from './ContractSeals';
import { Tally } from './doors/Tally';
import { Journal } from './Journal';
import { sendMove } from './MoveWarning';
import { ChunkChart, MapFigures } from './wilds-parts';
import './side.css';

function travel({ command, warning }: Pick<MapRoom, 'command' | 'warning'>): void {
  if (!command) return;
  focusHome();
  sendMove(command, warning);
}

export const SidePanel = memo(function SidePanel({
  view: { map, hero, journal, tally, wayOut, contracts },
}: {
  readonly view: RunView;
}): ReactNode {
  return (
    <aside className="side" data-tips-beside aria-label={t('Map, bag and journal')}>
      <Panel
        title={t('Map')}
        variant="bare"
        className="side__map"
        aside={<Glyph action="map" />}
        data-action="map"
      >
        <div className="side__chart">
          <Suspense>
            {map.kind === 'floor' ? (
              <FloorMap map={map} label={t('Rooms of this floor')} onSelect={travel} />
            ) : (
              <ChunkChart map={map.chunkMap} label={t('The land around you')} onSelect={travel} />
            )}
            {map.kind === 'wilds' && <MapFigures figures={map.figures} />}
          </Suspense>
        </div>
        <Tally rows={tally} />
      </Panel>
      <Bag hero={hero} />
      <Journal lines={journal} aside={<ContractSeals contracts={contracts} />} />
      <p className="side__way-out">
        <Emblem name="exit-door" /> {wayOut}
      </p>
    </aside>
  );
});
