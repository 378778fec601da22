import { useEffect } from 'react';
import type { ArenaView, MatchupRequest } from '../../../src-shared/channels/studio';
import { api, onHostChange } from '../../api';
import { createStore } from '../../state/store';
import { playtest, refresher, shownSubject, toastRefusal } from './studio-state';

export interface ArenaPlan {
  readonly heroId: string;
  readonly gear: MatchupRequest['gear'];
  /** One for each list of foes. An empty one stands for nobody. */
  readonly monsterIds: readonly [string, ...string[]];
  readonly bot: string;
  readonly runs: number;
}

/** It outlives the screen, so that it is as it was left when a fight by hand ends. */
export const arenaPicks = createStore<Partial<ArenaPlan>>({});
export const arenaView = createStore<ArenaView | null>(null);

const refreshArena = refresher(arenaView, () => api.getArena(null));

export function useLiveArena(): void {
  useEffect(() => {
    refreshArena();
    const stops = [onHostChange('packs', refreshArena), onHostChange('studio', refreshArena)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
}

/** Where nothing has been picked, the first on its list. */
export function planOf({ heroes, monsters, bots }: ArenaView, picks: Partial<ArenaPlan>): ArenaPlan {
  const [heroId, monsterId] = [heroes[0]?.id ?? '', monsters[0]?.id ?? ''];
  return { heroId, gear: {}, monsterIds: [monsterId], bot: bots[0] ?? '', runs: 100, ...picks };
}

export function pick(change: Partial<ArenaPlan>): void {
  arenaPicks.set({ ...arenaPicks.get(), ...change });
}

function matchupOf({ heroId, gear, monsterIds: [leader, ...others] }: ArenaPlan): MatchupRequest {
  const { seed, dread } = shownSubject();
  return { heroId, gear, monsterIds: [leader, ...others.filter(Boolean)], seed, dread };
}

export function fightByHand(plan: ArenaPlan): void {
  void playtest(api.fightByHand(matchupOf(plan)));
}

export function fightByBot(plan: ArenaPlan): void {
  void toastRefusal(api.fightByBot({ ...matchupOf(plan), bot: plan.bot, runs: plan.runs }));
}
