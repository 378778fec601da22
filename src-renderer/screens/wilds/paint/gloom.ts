import { type Marker, TILE_MARKS, type WildsMap } from '../../../../src-shared/views/wilds';
import { fromHex, mix, type Rgb, shade } from '../../../scene/paint/colour';
import { type Area, fromCentre, swellAt } from './sheet';
import { type Vignette, vignetteAt } from './vignette';

const NIGHT: Rgb = [8, 11, 26];
const DARKNESS = { moonlit: 0.5, ruins: 0.3 };
const MARKER_LIGHT: Partial<Record<Marker['kind'], number>> = {
  waystone: 7,
  shelter: 7,
  event: 5,
  cache: 6,
  find: 3,
};
/** The fog's edge is smoothed over a square this far each way, which hides the cells that it lifts in. */
const FEATHER = 2;

/**
 * Night and fog over a part of the land, a pixel to a tile. Stretched over the land, its pixels blur into pools of
 * light and banks of mist.
 */
export function paintGloom(map: WildsMap, area: Area, fogColour: string, vignette: Vignette): ImageData {
  const image = new ImageData(area.width, area.height);
  const fog = fromHex(fogColour);
  const edgeColour = mix([5, 4, 4], [13, 4, 32], vignette.chill);
  const lights = [
    { at: map.hero, reach: map.sight + 2 },
    ...map.markers.flatMap(({ at, kind }) => (MARKER_LIGHT[kind] ? [{ at, reach: MARKER_LIGHT[kind] }] : [])),
  ];

  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      const [x, y] = [area.x + column, area.y + row];
      const cloud = swellAt(x, y * 1.8, 11) * 0.7 + swellAt(x, y * 1.5, 4) * 0.3;
      const mist = 1 - clarityAt(map.tiles, x, y, cloud);
      const lit = Math.max(
        0,
        ...lights.map(({ at, reach }) => 1 - ((x - at[0]) ** 2 + (y - at[1]) ** 2) / reach ** 2),
      );
      const amongRuins = map.ruins
        ? Math.min(1, Math.max(0, (1.3 - fromCentre(map.ruins.footprint, x, y)) * 3))
        : 0;
      const dark = (DARKNESS.moonlit + (DARKNESS.ruins - DARKNESS.moonlit) * amongRuins) * (1 - lit);
      const colour = mix(NIGHT, shade(fog, 0.06 + cloud * cloud * 0.24), mist);
      const edge = vignetteAt(vignette, x, y);
      const opacity = 1 - (1 - dark) * (1 - mist) * (1 - edge);
      const edged = edge > 0 ? mix(colour, edgeColour, edge / opacity) : colour;
      image.data.set([...edged, 255 * opacity], (row * area.width + column) * 4);
    }
  }
  return image;
}

/** 1 well inside what has been seen, and 0 from its edge outward. */
function clarityAt(tiles: readonly string[], x: number, y: number, cloud: number): number {
  if ((tiles[y]?.[x] ?? TILE_MARKS.unseen) === TILE_MARKS.unseen) return 0;
  let seen = 0;
  for (let south = -FEATHER; south <= FEATHER; south++) {
    for (let east = -FEATHER; east <= FEATHER; east++) {
      const mark = tiles[y + south]?.[x + east];
      // The mist at the chunk's edge is thinner, so that a gate is not lost in it.
      if (mark !== TILE_MARKS.unseen) seen += mark === undefined ? 0.35 : 1;
    }
  }
  const share = seen / (2 * FEATHER + 1) ** 2;
  return Math.min(1, Math.max(0, (share - 0.5 - cloud * 0.2) / (0.5 - cloud * 0.2)));
}
