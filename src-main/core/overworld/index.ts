export { type Chunk, chunkStream, generateChunk, type Landmark, LANDMARKS } from './chunk';
export { dangerDepth, floorAtDepth, HOME, isHome } from './depth';
export { type Fog, unpackFog } from './fog';
export {
  centreOf,
  contains,
  grown,
  type Heading,
  HEADINGS,
  headingToward,
  manhattan,
  moved,
  OPPOSITE,
  type Point,
  pointKey,
  pointOfKey,
  pointsIn,
  samePoint,
  squareAround,
  within,
} from './geometry';
export { IMPASSABLE, searchRoutes } from './routes';
export { KEEP_CACHE, type Site } from './sites';
export type { Stronghold } from './stronghold';
export { boundsOf, countTiles, drawRows, isWalkable, type Tile, tileAt } from './tiles';
export { nearestStronghold, openWorld, type World } from './world';
