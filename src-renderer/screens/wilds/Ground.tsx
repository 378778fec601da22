import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Palette } from '../../../src-shared/views/parts';
import type { WildsMap } from '../../../src-shared/views/wilds';
import { patchesIn } from './camera';
import { LandPatch } from './LandPatch';
import { paintGloom } from './paint/gloom';
import { patchSignature } from './paint/patch';
import type { Area } from './paint/sheet';
import type { Vignette } from './paint/vignette';

interface GroundProps {
  readonly map: WildsMap;
  readonly palette: Palette;
  readonly area: Area;
  readonly vignette: Vignette;
  /** CSS pixels to a tile. */
  readonly tileSize: number;
}

/** The painted land and its fog. */
export function Ground({ map, palette, area, vignette, tileSize }: GroundProps): ReactNode {
  const gloom = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    gloom.current
      ?.getContext('2d', { willReadFrequently: true })
      ?.putImageData(paintGloom(map, area, palette.fog, vignette), 0, 0);
  }, [map, area, palette, vignette]);

  const land = { ...map, stone: palette.stone };
  const { x, y, width, height } = area;
  return (
    <>
      {patchesIn(area).map((patch) => {
        const signature = patchSignature(map.tiles, patch);
        if (signature.trim() === '') return null;
        return (
          <LandPatch
            key={[patch.x, patch.y].join()}
            land={land}
            area={patch}
            tileSize={tileSize}
            signature={signature}
          />
        );
      })}
      <canvas
        ref={gloom}
        width={width}
        height={height}
        style={{ left: x * tileSize, top: y * tileSize, width: width * tileSize, height: height * tileSize }}
      />
    </>
  );
}
