import { savedGameFiles } from './saves';

export const LORDS = ['ossuary', 'silvered_halls', 'drowned_wheel', 'kings_barrow'];

/** The saves of a player who has won each of these base dungeons once, in twenty runs. */
export function veteranFiles(won: string[]) {
  return savedGameFiles({
    gold: 400,
    works: ['base:larder'],
    liesCaught: 31,
    dungeons: won.map((id) => ({ id: `base:${id}`, runs: 4, victories: 1, deepestExit: 3, bestScore: 900 })),
    totals: { runs: 20, extractions: 12, victories: won.length, deaths: 8, kills: 140, goldBanked: 4000 },
  });
}

/** A player whom one win of the Relics pack's Tomb will bring to the base game's ending. */
export function eveOfTheEnding() {
  const goal = {
    id: 'tomb',
    dungeon: 'tomb',
    condition: { type: 'win', dungeon: 'tomb' },
    next: 'Win the Tomb.',
  };
  return {
    ...veteranFiles([...LORDS, 'the_eye']),
    'mods/relics/campaigns/longer.json': { patch: 'base:the_open_eye', add: { goals: [goal] } },
  };
}
