import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { proveDungeon } from '../../analysis/solver';
import type { DungeonTemplate } from '../../core/content';
import {
  ContentError,
  type GameOptions,
  isError,
  loadGame,
  type PackLoad,
  type PackReport,
  type Problem,
} from '../../packs';
import { findDroppedIds, findStrayTranslations } from '../../packs/authoring';
import { otherValuesOf } from '../../packs/options';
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
    // What the player has set on the Mods screen has no part in a pack's verdict.
    const game: GameOptions = {
      ...gameOptions(services),
      disabled: [],
      enabled: 'all',
      only: paths.length > 0 ? paths : undefined,
      options: Object.fromEntries(services.givenOptions),
    };
    const load = await loadGame(game);
    const dropped = against === undefined ? [] : await findDroppedIds(resolve(against), load.packs);
    const strays = findStrayTranslations(load, services.readInterfaceTemplate);
    const usual = [...load.problems, ...strays, ...solve(load, load.registry.all('dungeon'), request)];
    const problems = [...usual, ...(await errorsUnderOptions(game, load, usual, request)), ...dropped];
    return { ok: !problems.some(isError), packs: load.packs, problems };
  } catch (cause) {
    if (cause instanceof ContentError) return { ok: false, packs: [], problems: cause.problems };
    throw cause;
  }
}

/** Tries each other value of each option, one at a time, since a patch that is skipped shows few of its faults. */
async function errorsUnderOptions(
  game: GameOptions,
  usual: PackLoad,
  known: readonly Problem[],
  { seeds }: CheckRequest,
): Promise<Problem[]> {
  const keyOf = ({ file, line, column, code }: Problem): string => [file, line, column, code].join();
  const seen = new Set(known.map(keyOf));
  const errors: Problem[] = [];
  const settings = usual.packs
    .filter(({ status, isAsked }) => status === 'loaded' && (isAsked || !game.only))
    .flatMap(({ id, options }) =>
      options.flatMap((option) =>
        otherValuesOf(option).map((value) => ({ id: `${id}:${option.id}`, value })),
      ),
    );

  for (const { id, value } of settings) {
    const load = await loadGame({ ...game, options: { ...game.options, [id]: value } });
    const altered = load.registry
      .all('dungeon')
      .filter((dungeon) => !isDeepStrictEqual(dungeon, usual.registry.find('dungeon', dungeon.id)));
    for (const error of [...load.problems, ...solve(load, altered, { seeds })].filter(isError)) {
      if (!seen.has(keyOf(error)))
        errors.push({ ...error, message: `With --option ${id}=${String(value)}: ${error.message}` });
      seen.add(keyOf(error));
    }
  }
  return errors;
}

function solve(
  { registry, locate, packs }: PackLoad,
  wanted: readonly DungeonTemplate[],
  { seeds = DEFAULT_SEEDS, onProgress }: Pick<CheckRequest, 'seeds' | 'onProgress'>,
): Problem[] {
  const isPlayable = packs.some(({ origin, status }) => origin === 'base' && status === 'loaded');
  const dungeons = isPlayable ? wanted : [];
  return dungeons.flatMap((dungeon, index) => {
    onProgress?.(index, dungeons.length);
    return proveDungeon(dungeon, registry, { seeds }).flatMap(({ severity, code, message, path }) => {
      const location = locate(dungeon.id, path);
      return location ? { severity, code, message, ...location } : [];
    });
  });
}
