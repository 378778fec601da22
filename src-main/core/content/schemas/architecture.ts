import { z } from 'zod';
import {
  CLUTTER,
  DOORWAYS,
  FIXTURES,
  FLOORS,
  LAMPS,
  OVERHEAD,
  PILLARS,
  WALLS,
} from '../../../../src-shared/architecture';

export const architectureSchema = z.strictObject({
  walls: z.enum(WALLS).default('masonry').describe('What the far wall is made of.'),
  pillars: z.enum(PILLARS).default('stone').describe('What stands between its bays.'),
  doorways: z.enum(DOORWAYS).default('arch').describe('What each way on looks like.'),
  floor: z.enum(FLOORS).default('flagstones').describe('What is underfoot.'),
  lamps: z.enum(LAMPS).default('torches').describe("What gives the palette's light."),
  overhead: z
    .array(z.enum(OVERHEAD))
    .default([])
    .describe('What hangs from the roof. Every room has the first, and some have each of the others.'),
  fixtures: z
    .array(z.enum(FIXTURES))
    .default([])
    .describe(
      'What fills a bay with no door. Each room deals its own, and the first stands behind a boss. Left out, the niches of a crypt.',
    ),
  clutter: z
    .array(z.enum(CLUTTER))
    .default([])
    .describe('What lies about the floor. With any, the emblems among `props` keep to banners and shelves.'),
});
