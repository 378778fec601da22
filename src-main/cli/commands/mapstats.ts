import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';
import type { Point } from '../../../src-shared/commands/wilds';
import { generateChunk, HOME, openWorld, pointsIn, squareAround } from '../../core/places/wilds';
import { chunkStats } from '../../presentation/wilds/chunk-stats';
import { drawChunk, tabulateChunks, tallyChunk, type ChunkTally } from '../chunk-text';
import type { CommandContext, RegisterCommand } from '../context';
import { loadContent, pickId } from '../load-content';
import { nonEmptyText, seedText, wholeNumber } from '../option-values';

interface MapStatsOptions {
  readonly seed: string;
  readonly chunk?: Point;
  readonly radius: number;
  readonly wilds: string;
}

const WIDEST_RADIUS = 100;

export const register: RegisterCommand = (program, context) => {
  program
    .command('mapstats')
    .description('draw a chunk of the Wilds, or sum the chunks around it')
    .option('--seed <seed>', 'the seed of the land', seedText, '1')
    .option(
      '--chunk <x,y>',
      'the chunk; east is +x and south is +y (default: 0,0, which is home)',
      chunkCoordinates,
    )
    .option(
      '--radius <n>',
      'take in the square of chunks up to this far from it',
      wholeNumber(0, WIDEST_RADIUS),
      0,
    )
    .option('--wilds <id>', 'the overworld, where a pack adds another', nonEmptyText, 'base:wilds')
    .action((options: MapStatsOptions) => mapStats(options, context));
};

function chunkCoordinates(text: string): Point {
  const match = /^\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give two whole numbers of up to six digits, such as 2,-1.');
  // Adding 0 turns -0 into 0.
  return [Number(match[1]) + 0, Number(match[2]) + 0];
}

async function mapStats(options: MapStatsOptions, context: CommandContext): Promise<void> {
  const { terminal } = context;
  const { registry } = await loadContent(context);
  const overworlds = registry.all('wilds').map(({ id }) => id);
  const world = openWorld(options.seed, pickId(options.wilds, overworlds, 'overworld'), registry);
  const centre = options.chunk ?? HOME;
  if (options.radius === 0 && !context.wantsJson()) {
    terminal.print(drawChunk(world.chunkAt(centre)));
    return;
  }

  const area = pointsIn(squareAround(centre, options.radius));
  const progress = terminal.progress('Generating chunks');
  const tallies: ChunkTally[] = [];
  for (const [index, at] of area.entries()) {
    const chunk = generateChunk(world, at);
    if (context.wantsJson()) terminal.printJson(chunkStats(chunk));
    else tallies.push(tallyChunk(chunk));
    progress.update(index + 1, area.length);
    // Lets the output drain, and a reader that has gone away be noticed.
    await setImmediate();
  }
  progress.finish();
  if (!context.wantsJson()) terminal.print(tabulateChunks(tallies));
}
