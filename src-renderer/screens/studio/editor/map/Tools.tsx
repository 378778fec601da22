import { useReactFlow } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { DungeonPlan, PlanFloor } from '../../../../../src-shared/channels/dungeon-plan';
import type { WrittenEntry } from '../../../../../src-shared/views/editor';
import { t } from '../../../../../src-shared/words';
import { useStore } from '../../../../state/store';
import { Button, Select } from '../../../../ui';
import { rollSeed } from '../../studio-state';
import { IconButton } from '../IconButton';
import { inspect } from './focus';
import { openFloor, openMapOf, spot } from './plan-state';

interface ToolsProps {
  readonly dungeons: readonly WrittenEntry[];
  readonly plan: DungeonPlan;
  readonly floor: PlanFloor;
}

/** A list keeps a pad's left and right for itself, so the button comes first, and leads to the palette. */
export function Tools({ dungeons, plan, floor }: ToolsProps): ReactNode {
  const flow = useReactFlow();
  const { cell, showsFloor = false } = useStore(spot);
  return (
    <div className="map-tab__tools" data-map-part="tools">
      {floor.drawing ? (
        <Button
          variant="quiet"
          emblem="3d-stairs"
          aria-pressed={showsFloor}
          onClick={() => inspect(() => spot.set({ floor: floor.floor, cell, showsFloor: !showsFloor }))}
        >
          {t('Floors')}
        </Button>
      ) : (
        <Button variant="quiet" emblem="dice-six-faces-six" onClick={rollSeed}>
          {t('New seed')}
        </Button>
      )}
      {dungeons.length > 1 && (
        <Select
          label={t('Dungeon')}
          value={plan.handle}
          options={dungeons.map(({ handle, name }) => ({ value: handle, label: name }))}
          onChange={openMapOf}
        />
      )}
      <Select
        label={t('Floor')}
        value={String(floor.floor)}
        options={plan.floors.map((each) => ({ value: String(each.floor), label: String(each.floor) }))}
        onChange={(number) => openFloor(Number(number))}
      />
      {floor.drawing && (
        <span className="map-tab__zoom">
          <IconButton label={t('Zoom out')} data-action="zoomOut" onClick={() => void flow.zoomOut()}>
            −
          </IconButton>
          <IconButton label={t('Zoom in')} data-action="zoomIn" onClick={() => void flow.zoomIn()}>
            +
          </IconButton>
          <IconButton
            label={t('Show the whole floor')}
            emblem="magnifying-glass"
            onClick={() => void flow.fitView({ maxZoom: 1.5 })}
          />
        </span>
      )}
    </div>
  );
}
