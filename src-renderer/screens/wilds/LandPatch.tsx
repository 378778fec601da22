import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { paintPatch } from './paint/patch';
import type { Area, Land } from './paint/sheet';

interface LandPatchProps {
  readonly land: Land;
  readonly area: Area;
  /** CSS pixels to a tile. */
  readonly tileSize: number;
  readonly signature: string;
}

/** Finer than this costs more to paint than it shows. */
const FINEST_TILE = 56;

function Patch({ land, area, tileSize }: LandPatchProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = Math.min(FINEST_TILE, Math.round(tileSize * devicePixelRatio));

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (pen) paintPatch(pen, land, area, scale);
  }, [land, area, scale]);

  // One pixel of overlap leaves no seam while the land slides between whole pixels.
  const [width, height] = [area.width * scale + 1, area.height * scale + 1];
  const style = {
    left: area.x * tileSize,
    top: area.y * tileSize,
    width: (width * tileSize) / scale,
    height: (height * tileSize) / scale,
  };
  const isFullSize = scale === tileSize * devicePixelRatio;
  return (
    <canvas
      ref={canvas}
      data-full-size={isFullSize ? '' : undefined}
      width={width}
      height={height}
      style={style}
    />
  );
}

/** Every view is new data, but a step changes few patches, and only those are painted again. */
export const LandPatch = memo(
  Patch,
  (before, after) =>
    before.signature === after.signature &&
    before.tileSize === after.tileSize &&
    (before.land.ruins === null) === (after.land.ruins === null),
);
