import type { ReactNode } from 'react';
import type { StudioView } from '../../../src-shared/channels/studio';
import { t } from '../../../src-shared/words';
import { useStore } from '../../state/store';
import { Button, Emblem, Panel } from '../../ui';
import { ProblemList } from '../mods/ProblemList';
import { FloorCard } from './FloorCard';
import { enlargedFloor, playFrom, selectedRoomId } from './studio-state';

export function FloorsTab({ view }: { readonly view: StudioView }): ReactNode {
  const enlarged = useStore(enlargedFloor);
  const selectedId = useStore(selectedRoomId);
  const alone = view.floors.find(({ floor }) => floor === enlarged);
  const shown = alone ? [alone] : view.floors;

  const rooms = shown.flatMap(({ floor, map }) => map.rooms.map((room) => ({ ...room, floor })));
  const room =
    rooms.find(({ id }) => id === selectedId) ?? rooms.find(({ state }) => state === 'here') ?? rooms[0];

  return (
    <div className="studio__floors-tab">
      <div className="studio__floors" data-count={Math.min(shown.length, 5)}>
        {shown.map((floor) => (
          <FloorCard
            key={`${view.dungeonId}/${String(floor.floor)}`}
            floor={floor}
            selectedId={room?.floor === floor.floor ? room.id : null}
            resize={
              view.floors.length > 1 && (
                <Button
                  variant="quiet"
                  aria-label={
                    alone ? t('Show all floors') : t('Enlarge floor {floor}', { floor: floor.floor })
                  }
                  emblem={alone ? 'return-arrow' : 'magnifying-glass'}
                  onClick={() => {
                    enlargedFloor.set(alone ? null : floor.floor);
                  }}
                />
              )
            }
          />
        ))}
      </div>

      <div className="studio__side">
        {room && (
          <Panel title={t('Room')} aside={t('Floor {floor}', { floor: room.floor })}>
            <p className="studio__room">{room.description}</p>
            <Button
              variant="primary"
              emblem="footsteps"
              onClick={() => void playFrom(view.dungeonId, room.id)}
            >
              {t('Play from this room')}
            </Button>
            {/* A map keeps a pad's directions for its rooms, so the glass above it is hard to come by. */}
            {view.floors.length > 1 && (
              <Button
                emblem={alone ? 'return-arrow' : 'magnifying-glass'}
                onClick={() => enlargedFloor.set(alone ? null : room.floor)}
              >
                {alone ? t('Back to all floors') : t('Enlarge this floor')}
              </Button>
            )}
          </Panel>
        )}
        <Problems view={view} />
      </div>
    </div>
  );
}

function Problems({ view: { problems, isOutdated } }: { readonly view: StudioView }): ReactNode {
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  let status = hasErrors
    ? t('There are errors to mend.')
    : t('Every pack loads, and the solver finds no error.');
  if (isOutdated) status = t('This save does not load. The maps show the last one that did.');

  return (
    <Panel title={t('Problems')} aside={problems.length} className="studio__problems">
      <p role="status" className="toned" data-tone={hasErrors ? 'danger' : 'shelter'}>
        <Emblem name={hasErrors ? 'cancel' : 'check-mark'} /> {status}
      </p>
      {problems.length > 0 && <ProblemList problems={problems} />}
    </Panel>
  );
}
