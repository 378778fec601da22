import { useEffect } from 'react';
import type { DungeonPlan, Gesture, Piece } from '../../../../../src-shared/channels/dungeon-plan';
import type { Cell } from '../../../../../src-shared/compass';
import type { EditorView, JsonPath, WrittenEntry } from '../../../../../src-shared/views/editor';
import { api } from '../../../../api';
import { createStore, useStore } from '../../../../state/store';
import { editorTab, editorView, inTurn, type Place, showPlace } from '../editor-state';
import { isWithin } from './verdict';

/** Where the author is on a map. */
export interface Spot {
  readonly floor: number;
  /** The cell under the cursor. Null stands for the floor's first room. */
  readonly cell: Cell | null;
  readonly doorId?: string;
  /** The floor's own fields are on show, in place of a room's. */
  readonly showsFloor?: boolean;
  /** The field that a problem is at. */
  readonly reveal?: JsonPath;
}

/** A deed that waits for its second cell. */
export interface Errand {
  readonly deed: 'door' | 'move';
  readonly from: Cell;
}

const FIRST_SPOT: Spot = { floor: 1, cell: null };

export const mappedHandle = createStore<string | null>(null);
export const spot = createStore<Spot>(FIRST_SPOT);
export const errand = createStore<Errand | null>(null);
const dungeonPlan = createStore<DungeonPlan | null>(null);

export function dungeonsOf({ entries }: EditorView): WrittenEntry[] {
  return entries.filter(({ kind, id }) => kind === 'dungeon' && id !== null);
}

export function mappedDungeon(view: EditorView, handle: string | null): WrittenEntry | undefined {
  const dungeons = dungeonsOf(view);
  return dungeons.find((entry) => entry.handle === handle) ?? dungeons[0];
}

export function openMapOf(handle: string | null): void {
  mappedHandle.set(handle);
  openFloor(1);
  editorTab.set('map');
}

export function forgetPlan(): void {
  dungeonPlan.set(null);
}

export function openFloor(floor: number): void {
  errand.set(null);
  spot.set({ floor, cell: null });
}

export function pointAt(cell: Cell, doorId?: string): void {
  spot.set({ floor: spot.get().floor, cell, doorId });
}

function askForPlan(handle: string): Promise<DungeonPlan | null> {
  return inTurn(({ key }) => api.getDungeonPlan({ key, handle }), dungeonPlan.set);
}

export function usePlan({ revision }: EditorView, handle: string): DungeonPlan | null {
  const plan = useStore(dungeonPlan);
  useEffect(() => {
    const held = dungeonPlan.get();
    if (held?.handle !== handle || held.revision !== revision) void askForPlan(handle);
  }, [handle, revision]);
  // Entries may come and go before the map is next shown, and its palette must have them.
  useEffect(() => forgetPlan, []);
  return plan?.handle === handle ? plan : null;
}

/** Resolves to whether it was made. What `onMade` changes is drawn together with the new plan. */
export async function gesture(
  made: Gesture,
  floor = spot.get().floor,
  onMade?: () => void,
): Promise<boolean> {
  const handle = dungeonPlan.get()?.handle;
  if (handle === undefined) return false;
  const answer = await inTurn(
    ({ key }) => api.editDungeonPlan({ key, handle, floor, gesture: made }),
    ({ view, plan }) => {
      dungeonPlan.set(plan);
      editorView.set(view);
      onMade?.();
    },
  );
  return answer !== null;
}

/** An item that is put on a door locks it. */
export function put(piece: Piece, at: Cell, doorId?: string): void {
  const locks = doorId !== undefined && piece.kind === 'item';
  pointAt(at, locks ? doorId : undefined);
  void gesture(locks ? { type: 'lockDoor', doorId, keyId: piece.id } : { type: 'place', at, piece });
}

/** Shows a floor, a room or a door on the map, and anything else in its entry's form. */
export async function seek(place: Place): Promise<void> {
  const view = editorView.get();
  const isDungeon = view !== null && dungeonsOf(view).some(({ handle }) => handle === place.handle);
  const plan = isDungeon ? await askForPlan(place.handle) : null;
  const leadsThere = (path: JsonPath | null): boolean => isWithin(place.path, path);
  const floor = plan?.floors.find(({ inFile }) => leadsThere(inFile));
  if (!floor) {
    showPlace(place);
    return;
  }
  const room = floor.drawing?.rooms.find(({ inFile }) => leadsThere(inFile));
  const door = floor.drawing?.doors.find(({ inFile }) => inFile.some(leadsThere));
  openMapOf(place.handle);
  spot.set({
    floor: floor.floor,
    cell: room?.cell ?? null,
    doorId: door?.id,
    showsFloor: !room,
    reveal: place.path,
  });
}
