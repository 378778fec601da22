import type { ReactNode } from 'react';
import type { DungeonPlan, FloorGesture, PlanFloor } from '../../../../../src-shared/channels/dungeon-plan';
import { GENERATOR_FIELDS } from '../../../../../src-shared/floor-fields';
import { t } from '../../../../../src-shared/words';
import { Button, Panel } from '../../../../ui';
import { shownSubject } from '../../studio-state';
import { EntryForm } from '../forms';
import { gesture, spot } from './plan-state';
import type { Subject } from './RoomPanel';

const DRAWN_FIELDS = ['floor', 'rooms', 'start'];

interface FloorPanelProps {
  readonly subject: Subject;
  readonly plan: DungeonPlan;
  readonly floor: PlanFloor;
}

export function FloorPanel({ subject, plan, floor: { floor, path, drawing } }: FloorPanelProps): ReactNode {
  async function change(made: FloorGesture, then: number, on = floor): Promise<void> {
    if (await gesture(made, on))
      spot.set({ floor: then, cell: null, showsFloor: made.type === 'swapFloors' });
  }
  const add = (layout: 'drawn' | 'generated'): void =>
    void change({ type: 'addFloor', layout }, plan.newFloor, plan.newFloor);
  const swap = (other: number): void => void change({ type: 'swapFloors', other }, other);

  return (
    <Panel title={t('Floor {floor}', { floor })} className="inspector" data-map-part="inspector">
      <div className="editor-scroll">
        {!drawing && (
          <>
            <p className="muted">
              {t('Each seed lays this floor out anew. You can keep the rooms on show, and draw on.')}
            </p>
            <Button
              variant="primary"
              emblem="quill-ink"
              onClick={() => void change({ type: 'traceFloor', seed: shownSubject().seed }, floor)}
            >
              {t('Draw it by hand')}
            </Button>
          </>
        )}
        <div className="inspector__grid">
          <Button onClick={() => add('drawn')}>{t('Add a drawn floor')}</Button>
          <Button onClick={() => add('generated')}>{t('Add a random floor')}</Button>
          {floor > 1 && <Button onClick={() => swap(floor - 1)}>{t('Move up')}</Button>}
          {floor < plan.floors.length && <Button onClick={() => swap(floor + 1)}>{t('Move down')}</Button>}
          {plan.floors.length > 1 && (
            <Button
              variant="danger"
              onClick={() => void change({ type: 'removeFloor' }, Math.max(1, floor - 1))}
            >
              {t('Delete this floor')}
            </Button>
          )}
        </div>
        {path ? (
          <EntryForm
            {...subject}
            path={path}
            omit={[...DRAWN_FIELDS, ...(drawing ? ['layoutType', ...GENERATOR_FIELDS] : [])]}
          />
        ) : (
          <Button onClick={() => void gesture({ type: 'listFloor' })}>
            {t('Give it settings of its own')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
