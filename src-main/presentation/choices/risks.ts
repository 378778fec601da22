import type { ContentRegistry } from '../../core/content/registry';
import type { Effect } from '../../core/content/schemas/effect';
import { MAX_DREAD, sum, toRange } from '../../core/foundation';
import type { RunState } from '../../core/run';

const CAN_KILL = 'This can kill you.';

function unfolded(effects: readonly Effect[], content: ContentRegistry): Effect[] {
  return effects.flatMap((effect) =>
    effect.type === 'blessing' ? content.get('blessing', effect.blessing).effects : effect,
  );
}

/** The most health that some effects can cost the hero. */
export function worstHarm(effects: readonly Effect[], content: ContentRegistry): number {
  const harms = unfolded(effects, content).map((effect) =>
    effect.type === 'health' && effect.target === 'hero' ? Math.max(0, -toRange(effect.amount)[0]) : 0,
  );
  return sum(harms);
}

/** The least Dread that some effects are sure to add, or to take away. */
export function sureDread(effects: readonly Effect[], content: ContentRegistry): number {
  const changes = unfolded(effects, content).map((effect) => {
    if (effect.type !== 'dread' || (effect.chance ?? 1) < 1) return 0;
    const [lowest, highest] = toRange(effect.amount);
    return Math.max(0, lowest) + Math.min(0, highest);
  });
  return sum(changes);
}

/** The most Dread that some effects can add. */
export function worstDread(effects: readonly Effect[], content: ContentRegistry): number {
  const changes = unfolded(effects, content).map((effect) => {
    if (effect.type !== 'dread') return 0;
    const most = toRange(effect.amount)[1];
    return (effect.chance ?? 1) < 1 ? Math.max(0, most) : most;
  });
  return sum(changes);
}

export interface Stakes {
  readonly harm?: number;
  readonly dread?: number;
  /** The Dread that it adds if the worst happens. */
  readonly worstDread?: number;
}

export function warningFor({ hero, dread }: RunState, stakes: Stakes): string | null {
  if ((stakes.harm ?? 0) >= hero.health) return CAN_KILL;
  const wakesWatcher = (added = 0): boolean => dread.level < MAX_DREAD && dread.level + added >= MAX_DREAD;
  if (wakesWatcher(stakes.dread)) return 'This will wake the Watcher.';
  return wakesWatcher(stakes.worstDread) ? 'This can wake the Watcher.' : null;
}

/** As `warningFor`, for a choice that takes the hero somewhere else. */
export function moveWarning(run: RunState, dread: number): string | null {
  return run.dread.level >= MAX_DREAD ? 'The Watcher will attack.' : warningFor(run, { dread });
}
