import { useEffect } from 'react';
import type { Reply } from '../../../src-shared/channels';
import type { SimulationView, StudioSubject, StudioView } from '../../../src-shared/channels/studio';
import { api, onHostChange } from '../../api';
import { goTo } from '../../app/navigation';
import { gameView, refreshView } from '../../game';
import { createStore, type Store } from '../../state/store';
import { showToast } from '../../state/toasts';

export interface SimulationPlan {
  readonly bot?: string;
  readonly runs: number;
  readonly leaveAt?: number;
}

const LARGEST_ROLLED_SEED = 99_999;

// These outlive the screen, so that it is as it was left when a playtest ends.
export const subject = createStore<StudioSubject>({ dungeonId: null, seed: '1', dread: 0 });
export const isEditing = createStore(false);
export const selectedRoomId = createStore<string | null>(null);
export const openTab = createStore<'floors' | 'simulation' | 'arena' | 'figures'>('floors');
export const enlargedFloor = createStore<number | null>(null);
/** With no bot, the first on the list plays. With no floor to leave at, it goes to the end. */
export const simulationPlan = createStore<SimulationPlan>({ runs: 200 });
export const studioView = createStore<StudioView | null>(null);
export const simulationView = createStore<SimulationView | null>(null);

export async function toastRefusal(request: Promise<Reply<null>>): Promise<boolean> {
  const reply = await request;
  if (!reply.success) showToast('error', reply.error.message);
  return reply.success;
}

/** Keeps one request in flight, and makes one more if it was asked meanwhile. A dragged slider so never queues up. */
export function refresher<View>(store: Store<View | null>, ask: () => Promise<Reply<View>>): () => void {
  let asked = 0;
  async function catchUp(): Promise<void> {
    for (let answered = 0; answered < asked;) {
      answered = asked;
      const reply = await ask();
      if (reply.success) store.set(reply.value);
      else showToast('error', reply.error.message);
    }
    asked = 0;
  }
  return () => {
    if (asked++ === 0) void catchUp();
  };
}

/** What is on show. A blank seed stands for the default, and no dungeon for the one that the host chose. */
export function shownSubject(): StudioSubject {
  const { dungeonId, seed, dread } = subject.get();
  return { dungeonId: dungeonId ?? studioView.get()?.dungeonId ?? null, seed: seed.trim() || '1', dread };
}

const refreshStudio = refresher(studioView, () => api.getStudio(shownSubject()));
const refreshSimulation = refresher(simulationView, () => api.getSimulation(null));

export function changeSubject(change: Partial<StudioSubject>): void {
  subject.set({ ...subject.get(), ...change });
  if (change.dungeonId) enlargedFloor.set(null);
  refreshStudio();
}

export function rollSeed(): void {
  changeSubject({ seed: String(Math.ceil(Math.random() * LARGEST_ROLLED_SEED)) });
}

export function useLiveStudio(): void {
  useEffect(() => {
    const refresh = (): void => {
      refreshStudio();
      refreshSimulation();
    };
    refresh();
    const stops = [onHostChange('packs', refresh), onHostChange('studio', refreshSimulation)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
}

export function startSimulation(plan: SimulationPlan & { dungeonId: string; bot: string }): void {
  void toastRefusal(api.startSimulation({ ...plan, seed: shownSubject().seed }));
}

let stopAwaitingReturn: (() => void) | undefined;

/** Hands the window to a playtest, and takes it back when that is over. */
export async function playtest(request: Promise<Reply<null>>): Promise<void> {
  if (!(await toastRefusal(request))) return;
  await refreshView();
  goTo('game');
  stopAwaitingReturn?.();
  stopAwaitingReturn = gameView.subscribe(() => {
    if (gameView.get()?.playtest) return;
    stopAwaitingReturn?.();
    goTo('studio');
  });
}

export function playFrom(dungeonId: string, roomId: string): Promise<void> {
  return playtest(api.playFromRoom({ ...shownSubject(), dungeonId, roomId }));
}
