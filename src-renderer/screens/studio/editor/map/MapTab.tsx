import { ReactFlowProvider } from '@xyflow/react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DungeonPlan, PlanFloor } from '../../../../../src-shared/channels/dungeon-plan';
import { isSameCell } from '../../../../../src-shared/compass';
import type { EditorView, WrittenEntry } from '../../../../../src-shared/views/editor';
import { t } from '../../../../../src-shared/words';
import { focusedElement } from '../../../../input/focus';
import { useActions } from '../../../../input/use-actions';
import { FloorMap } from '../../../../map/FloorMap';
import { useStore } from '../../../../state/store';
import { Button, Panel } from '../../../../ui';
import { studioView } from '../../studio-state';
import { editorTab } from '../editor-state';
import { play } from '../play';
import { Canvas } from './Canvas';
import { DoorPanel } from './DoorPanel';
import { FloorPanel } from './FloorPanel';
import { focusPart } from './focus';
import { Palette } from './Palette';
import { dungeonsOf, gesture, openFloor, pointAt, put, seek, spot, usePlan } from './plan-state';
import { RoomPanel } from './RoomPanel';
import { Tools } from './Tools';
import { isWorkedOut, type Mark, marksOn, playedFloors, verdictOn } from './verdict';
import { type Fault, VerdictBar } from './VerdictBar';
import './map-tab.css';

const NO_MARKS: ReadonlyMap<string, Mark> = new Map();

interface MapTabProps {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
}

export function MapTab({ view, entry }: MapTabProps): ReactNode {
  const plan = usePlan(view, entry.handle);
  const { floor: number } = useStore(spot);
  const floor = plan?.floors[number - 1];
  // An undo can take away the floor on show.
  useEffect(() => {
    if (plan && !floor) openFloor(plan.floors.length);
  }, [plan, floor]);

  return (
    plan &&
    floor && (
      <ReactFlowProvider key={entry.handle}>
        <Floor view={view} entry={entry} plan={plan} floor={floor} />
      </ReactFlowProvider>
    )
  );
}

function solversFault(marks: ReadonlyMap<string, Mark>, { drawing }: PlanFloor): Fault | undefined {
  const [found] = ['danger', 'treasure'].flatMap((worst) =>
    [...marks].filter(([, { tone }]) => tone === worst),
  );
  const room = drawing?.rooms.find(({ id }) => id === found?.[0]);
  return (
    found && { message: found[1].note, show: () => (room ? pointAt(room.cell) : editorTab.set('problems')) }
  );
}

function loadersFault({ problems }: EditorView): Fault | undefined {
  const error = problems.find(({ severity }) => severity === 'error');
  if (!error) return undefined;
  const { message, handle, path } = error;
  return { message, show: () => (handle === null ? editorTab.set('problems') : void seek({ handle, path })) };
}

function Floor({
  view,
  entry,
  plan,
  floor,
}: MapTabProps & { plan: DungeonPlan; floor: PlanFloor }): ReactNode {
  const here = useStore(spot);
  const studio = useStore(studioView);
  const played = playedFloors(studio, view, entry)[floor.floor - 1];
  const own = useMemo(() => view.problems.filter(({ handle }) => handle === entry.handle), [view, entry]);
  const isCurrent = isWorkedOut(studio, view, entry);
  const marks = useMemo(
    () => (isCurrent ? marksOn(floor, played, own) : NO_MARKS),
    [isCurrent, floor, played, own],
  );
  const fault = played ? solversFault(marks, floor) : loadersFault(view);
  const tab = useRef<HTMLDivElement>(null);
  useActions(tab, (action) => {
    const returns = action === 'back' && floor.drawing !== null && !!focusedElement().closest('.panel');
    if (returns) focusPart('canvas');
    return returns;
  });

  const { drawing } = floor;
  const cell = here.cell ?? drawing?.rooms.find(({ isStart }) => isStart)?.cell ?? { x: 0, y: 0 };
  const room = drawing?.rooms.find((each) => isSameCell(each.cell, cell));
  const door = drawing?.doors.find(({ id }) => id === here.doorId);
  const subject = { view, entry, reveal: here.reveal ?? null };

  function inspector(): ReactNode {
    if (!drawing || here.showsFloor)
      return <FloorPanel key={floor.floor} subject={subject} plan={plan} floor={floor} />;
    if (door) {
      const keys = plan.palette.find(({ id }) => id === 'keys')?.pieces ?? [];
      return (
        <DoorPanel key={door.id} subject={subject} drawing={drawing} door={door} keys={keys} cell={cell} />
      );
    }
    if (room) {
      const onPlay = (): void => void play(entry, { floor: floor.floor, roomId: room.id });
      return (
        <RoomPanel
          key={`${floor.floor}/${room.id}`}
          subject={subject}
          drawing={drawing}
          room={room}
          onPlay={onPlay}
        />
      );
    }
    return (
      <Panel title={t('Solid rock')} className="inspector" data-map-part="inspector">
        <p className="muted">
          {t('Add a room here, or choose something from the palette to make one that holds it.')}
        </p>
        <Button
          variant="primary"
          emblem="war-pick"
          onClick={() => void gesture({ type: 'addRoom', at: cell })}
        >
          {t('Add a room')}
        </Button>
      </Panel>
    );
  }

  return (
    <div ref={tab} className="map-tab" data-drawn={drawing ? '' : undefined}>
      {drawing && <Palette shelves={plan.palette} onPick={(piece) => put(piece, cell, door?.id)} />}
      <div className="map-tab__sheet plate">
        <Tools dungeons={dungeonsOf(view)} plan={plan} floor={floor} />
        <div className="map-tab__canvas">
          {drawing && (
            <Canvas
              key={floor.floor}
              floor={floor.floor}
              drawing={drawing}
              marks={marks}
              cell={cell}
              room={room}
              doorId={door?.id}
            />
          )}
          {!drawing && played && (
            <FloorMap
              key={floor.floor}
              map={played.map}
              label={t('Map of floor {floor}', { floor: floor.floor })}
              framing="whole"
              overlays={marks}
            />
          )}
        </div>
        <VerdictBar
          verdict={verdictOn(played, isCurrent)}
          fault={isCurrent ? fault : undefined}
          isDrawn={drawing !== null}
        />
      </div>
      {inspector()}
    </div>
  );
}
