import { resolve } from 'node:path';
import { proveDungeon } from '../../analysis/solver';
import { ContentError, isError, loadGame, type PackLoad, type PackReport, type Problem } from '../../packs';
import { findDroppedIds } from '../../packs/authoring';
import type { Services } from '../services';
import { gameOptions } from './game-options';

export const DEFAULT_SEEDS = 20;

export interface CheckRequest {
  /** With none, every installed pack is checked, whether the player has it on or off. */
  readonly paths: readonly string[];
  readonly seeds?: number;
  /** The path of an earlier release. */
  readonly against?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Verdict {
  readonly ok: boolean;
  readonly packs: readonly PackReport[];
  readonly problems: readonly Problem[];
}

/** Loads packs as the game would, and then does the checks that are too slow for every start. */
export async function checkPacks(services: Services, request: CheckRequest): Promise<Verdict> {
  const { paths, against } = request;
  try {
    const load = await loadGame({
      ...gameOptions(services),
      disabled: [],
      enabled: 'all',
      only: paths.length > 0 ? paths : undefined,
    });
    const dropped = against === undefined ? [] : await findDroppedIds(resolve(against), load.packs);
    const problems = [...load.problems, ...solve(load, request), ...dropped];
    return { ok: !problems.some(isError), packs: load.packs, problems };
  } catch (cause) {
    if (cause instanceof ContentError) return { ok: false, packs: [], problems: cause.problems };
    throw cause;
  }
}

function solve(
  { registry, locate, packs }: PackLoad,
  { seeds = DEFAULT_SEEDS, onProgress }: CheckRequest,
): Problem[] {
  const isPlayable = packs.some(({ origin, status }) => origin === 'base' && status === 'loaded');
  const dungeons = isPlayable ? registry.all('dungeon') : [];
  return dungeons.flatMap((dungeon, index) => {
    onProgress?.(index, dungeons.length);
    return proveDungeon(dungeon, registry, { seeds }).flatMap(({ severity, code, message, path }) => {
      const location = locate(dungeon.id, path);
      return location ? { severity, code, message, ...location } : [];
    });
  });
}
