import { api } from '../../api';
import type { Direction, Player } from './player';

export interface Conductor {
  readonly follow: (wanted: Direction & { readonly scoreId: string | null }) => void;
  /** Asks for the score again, which its pack may have changed. */
  readonly reload: () => void;
}

/** Fetches each score as it is wanted. Tone.js is loaded with the first, and never while music is off. */
export function createConductor(): Conductor {
  let wanted: Parameters<Conductor['follow']>[0] | undefined;
  let loading: Promise<Player> | undefined;
  let player: Player | undefined;

  async function takeUp(id: string): Promise<void> {
    loading ??= import('./player').then(({ createPlayer }) => createPlayer());
    const [loaded, reply] = await Promise.all([loading, api.getScore({ id })]);
    player = loaded;
    if (wanted?.scoreId !== id) return;
    player.direct(wanted);
    player.play(reply.success ? reply.value : null);
  }

  function reload(): void {
    if (wanted?.scoreId) void takeUp(wanted.scoreId);
    else player?.play(null);
  }

  return {
    reload,
    follow(next) {
      const isNew = next.scoreId !== wanted?.scoreId || next.effects !== wanted.effects;
      wanted = next;
      player?.direct(next);
      if (isNew) reload();
    },
  };
}
