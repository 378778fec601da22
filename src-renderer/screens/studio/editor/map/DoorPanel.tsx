import type { ReactNode } from 'react';
import type { Drawing, PlanDoor, ShownPiece } from '../../../../../src-shared/channels/dungeon-plan';
import type { Cell } from '../../../../../src-shared/compass';
import { t } from '../../../../../src-shared/words';
import { Button, Panel, Select } from '../../../../ui';
import { EntryForm } from '../forms';
import { IconButton } from '../IconButton';
import { inspect } from './focus';
import { gesture, pointAt } from './plan-state';
import type { Subject } from './RoomPanel';
import { nameOfRoom } from './words';

const DRAWN_FIELDS = ['key', 'oneWay'];

interface DoorPanelProps {
  readonly subject: Subject;
  readonly drawing: Drawing;
  readonly door: PlanDoor;
  readonly keys: readonly ShownPiece[];
  readonly cell: Cell;
}

export function DoorPanel({ subject, drawing, door, keys, cell }: DoorPanelProps): ReactNode {
  const { id: doorId, key } = door;
  const [from, to] = [nameOfRoom(drawing, door.from.roomId), nameOfRoom(drawing, door.to.roomId)];
  const locks = key ? [key, ...keys.filter(({ fullId }) => fullId !== key.fullId)] : keys;

  return (
    <Panel
      title={t('Door from {from} to {to}', { from, to })}
      className="inspector"
      data-map-part="inspector"
    >
      <div className="inspector__deeds">
        <Button emblem="return-arrow" onClick={() => inspect(() => pointAt(cell))}>
          {t('Back to the room')}
        </Button>
        <IconButton
          label={t('Delete this door')}
          emblem="trash-can"
          onClick={() => {
            pointAt(cell);
            void gesture({ type: 'removeDoor', doorId });
          }}
        />
      </div>
      <div className="editor-scroll">
        <Select
          label={t('Locked by')}
          value={key?.piece.id ?? ''}
          options={[
            { value: '', label: t('No key') },
            ...locks
              .map(({ piece, name }) => ({ value: piece.id, label: name }))
              .sort((a, b) => a.label.localeCompare(b.label)),
          ]}
          onChange={(keyId) => void gesture({ type: 'lockDoor', doorId, keyId: keyId || null })}
        />
        {!door.isByChance && (
          <Select
            label={t('Leads')}
            value={door.isOneWay ? 'forth' : 'both'}
            options={[
              { value: 'both', label: t('Both ways') },
              { value: 'forth', label: t('Only to {room}', { room: to }) },
              { value: 'back', label: t('Only to {room}', { room: from }) },
            ]}
            onChange={(way) => {
              // Turned round, it is another room's door.
              if (way === 'back') pointAt(cell);
              void gesture({ type: 'setWay', doorId, way });
            }}
          />
        )}
        {door.paths.map((path, index) => (
          <div key={index} className="stack">
            {door.paths.length > 1 && <h3>{t('From {room}', { room: index === 0 ? from : to })}</h3>}
            <EntryForm {...subject} path={path} omit={DRAWN_FIELDS} />
          </div>
        ))}
      </div>
    </Panel>
  );
}
