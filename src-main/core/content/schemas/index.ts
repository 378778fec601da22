import type { z } from 'zod';
import { achievementSchema } from './achievement';
import { biomeSchema } from './biome';
import { blessingSchema } from './blessing';
import { campSchema } from './camp';
import { campaignSchema } from './campaign';
import { contractSchema } from './contract';
import { depthSchema } from './depth';
import { dungeonSchema } from './dungeon';
import { eventSchema } from './event';
import type { ContentKind } from './fields';
import { figureSchema } from './figure';
import { heroTemplateSchema } from './hero';
import { itemSchema } from './item';
import { lineSchema } from './line';
import { lootTableSchema } from './loot';
import { monsterSchema } from './monster';
import { musicSchema } from './music';
import { personSchema } from './person';
import { skillSchema } from './skill';
import { statSchema } from './stat';
import { statusSchema } from './status';
import { themeSchema } from './theme';
import { titleSchema } from './title';
import { wildsSchema } from './wilds';
import { workSchema } from './work';

export const CONTENT_SCHEMAS = {
  dungeon: dungeonSchema,
  depth: depthSchema,
  monster: monsterSchema,
  hero: heroTemplateSchema,
  skill: skillSchema,
  status: statusSchema,
  stat: statSchema,
  item: itemSchema,
  event: eventSchema,
  loot: lootTableSchema,
  blessing: blessingSchema,
  theme: themeSchema,
  figure: figureSchema,
  biome: biomeSchema,
  wilds: wildsSchema,
  achievement: achievementSchema,
  work: workSchema,
  contract: contractSchema,
  title: titleSchema,
  camp: campSchema,
  campaign: campaignSchema,
  person: personSchema,
  line: lineSchema,
  music: musicSchema,
} satisfies Record<ContentKind, z.ZodType>;

export type Templates = { [Kind in ContentKind]: z.infer<(typeof CONTENT_SCHEMAS)[Kind]> };
