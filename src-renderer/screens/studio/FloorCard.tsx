import type { ReactNode } from 'react';
import type { StudioFloor } from '../../../src-shared/channels/studio';
import { t } from '../../../src-shared/words';
import { FloorMap } from '../../map/FloorMap';
import { Emblem, Panel } from '../../ui';
import { selectedRoomId } from './studio-state';

interface FloorCardProps {
  readonly floor: StudioFloor;
  readonly selectedId: string | null;
  readonly resize: ReactNode;
}

export function FloorCard({
  floor: { floor, summary, map, verdict, marks },
  selectedId,
  resize,
}: FloorCardProps): ReactNode {
  const title = t('Floor {floor}', { floor });
  return (
    <Panel
      title={title}
      className="studio__floor"
      aside={
        <>
          <span className="toned" data-tone={verdict.tone}>
            <Emblem name={verdict.emblem} /> {verdict.label}
          </span>
          {resize}
        </>
      }
    >
      <FloorMap
        map={map}
        label={t('Map of floor {floor}', { floor })}
        framing="whole"
        overlays={new Map(marks.map((mark) => [mark.roomId, mark]))}
        selectedId={selectedId}
        onSelect={({ id }) => {
          selectedRoomId.set(id);
        }}
      />
      <p className="studio__summary muted">{summary}</p>
    </Panel>
  );
}
