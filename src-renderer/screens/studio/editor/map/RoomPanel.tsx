import { type ReactNode, useState } from 'react';
import type { Drawing, PlanRoom, ShownPiece } from '../../../../../src-shared/channels/dungeon-plan';
import type { EditorView, JsonPath, WrittenEntry } from '../../../../../src-shared/views/editor';
import { t } from '../../../../../src-shared/words';
import { api } from '../../../../api';
import { Art, Button, Emblem, Panel } from '../../../../ui';
import { sendEdit, showPlace, tryInArena } from '../editor-state';
import { EntryForm } from '../forms';
import { IconButton } from '../IconButton';
import { RenameDialog } from '../RenameDialog';
import { focusPart, inspect } from './focus';
import { type Errand, errand, gesture, pointAt } from './plan-state';
import { describeDoor, doorsOfRoom } from './words';

/** The map edits these. */
const DRAWN_FIELDS = ['id', 'at', 'exits', 'items', 'monster', 'event', 'chest', 'type'];

/** What every panel of the inspector is about. */
export interface Subject {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
  readonly reveal: JsonPath | null;
}

interface RoomPanelProps {
  readonly subject: Subject;
  readonly drawing: Drawing;
  readonly room: PlanRoom;
  readonly onPlay: () => void;
}

export function RoomPanel({ subject, drawing, room, onPlay }: RoomPanelProps): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const { cell, path } = room;
  const { view, entry } = subject;

  function begin(deed: Errand['deed']): void {
    errand.set({ deed, from: cell });
    focusPart('canvas');
  }

  return (
    <Panel title={room.name} className="inspector" data-map-part="inspector">
      <div className="inspector__deeds">
        <Button emblem="wooden-door" onClick={() => begin('door')}>
          {t('Draw a door')}
        </Button>
        <IconButton label={t('Move this room')} emblem="grab" onClick={() => begin('move')} />
        <IconButton label={t('Play from this room')} emblem="footsteps" onClick={onPlay} />
        <IconButton label={t('Change this room’s id')} emblem="quill-ink" onClick={() => setRenaming(true)} />
        <IconButton
          label={t('Delete this room')}
          emblem="trash-can"
          onClick={() => void gesture({ type: 'removeRooms', cells: [cell] })}
        />
      </div>
      <div className="editor-scroll">
        <ul className="inspector__parts">
          {[...(room.holds ? [room.holds] : []), ...room.items].map((held, index) => (
            <Held key={index} held={held} room={room} view={view} />
          ))}
          {doorsOfRoom(drawing, room).map((door) => (
            <li key={door.id}>
              <button
                type="button"
                className="editor-list__row"
                onClick={() => inspect(() => pointAt(cell, door.id))}
              >
                <Emblem name={door.key ? 'padlock' : 'wooden-door'} tone={door.key ? 'treasure' : 'muted'} />
                {describeDoor(door, room.id, drawing)}
              </button>
            </li>
          ))}
        </ul>
        <EntryForm {...subject} path={path} omit={DRAWN_FIELDS} />
      </div>
      {isRenaming && (
        <RenameDialog
          name={room.name}
          id={room.id}
          consequence={t('Each door that leads to it follows.')}
          onRename={(to) =>
            sendEdit(({ key }) =>
              api.renameRoom({ key, revision: view.revision, handle: entry.handle, path, to }),
            )
          }
          onClose={() => setRenaming(false)}
        />
      )}
    </Panel>
  );
}

interface HeldProps {
  readonly held: ShownPiece;
  readonly room: PlanRoom;
  readonly view: EditorView;
}

function Held({ held: { piece, fullId, name, art, tone }, room, view }: HeldProps): ReactNode {
  const own = view.entries.find(({ id }) => id !== null && id === fullId);
  return (
    <li className="inspector__held">
      <Art art={art} tone={tone} />
      <span>{name}</span>
      {piece.kind === 'monster' && fullId !== null && (
        <IconButton
          label={t('Try {name} in the Arena', { name })}
          emblem="crossed-swords"
          onClick={() => tryInArena(fullId)}
        />
      )}
      {own && (
        <IconButton
          label={t('Edit {name}', { name })}
          emblem="quill-ink"
          onClick={() => showPlace({ handle: own.handle, path: [] })}
        />
      )}
      <IconButton
        label={t('Take out {name}', { name })}
        emblem="cancel"
        onClick={() => void gesture({ type: 'take', at: room.cell, piece })}
      />
    </li>
  );
}
