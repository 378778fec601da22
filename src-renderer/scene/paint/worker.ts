import { createDice } from '../dice';
import { ROOM_HEIGHT, VISTA_HEIGHT } from '../geometry';
import type { Plan } from '../plan';
import { DREAD_LIGHT, fromHex, mix, shade } from './colour';
import { Easel } from './easel';
import { lightSurfaces, splitColours } from './lighting';
import { fadeIntoPage, paintRoom } from './room';
import { VISTAS } from './vistas';

export interface Commission {
  readonly plan: Plan;
  /** Pixels to a scene unit. */
  readonly scale: number;
  /** Sent with the first commission only. */
  readonly outlines?: ReadonlyMap<string, string>;
}

let knownOutlines: ReadonlyMap<string, string> = new Map();

function paint({ seed, palette, chill, subject }: Plan, scale: number): ImageBitmap {
  const fog = mix(fromHex(palette.fog), DREAD_LIGHT, chill * 0.5);
  const materials = {
    stone: mix(fromHex(palette.stone), [92, 88, 104], chill * 0.7),
    flame: mix(mix(fromHex(palette.light), [255, 240, 220], 0.16), shade(DREAD_LIGHT, 0.8), chill),
    fog,
    dice: createDice(seed),
    outlines: knownOutlines,
  };
  const easel = new Easel(materials, typeof subject === 'string' ? VISTA_HEIGHT : ROOM_HEIGHT, scale);
  if (typeof subject === 'string') VISTAS[subject](easel);
  else paintRoom(easel, subject);

  const lit = lightSurfaces(easel, shade(mix(fog, [120, 140, 190], 0.5), 0.5));
  splitColours(lit, Math.round(Math.max(0, chill - 0.6) * 5 * scale));
  easel.colours.putImageData(lit, 0, 0);
  if (typeof subject !== 'string') fadeIntoPage(easel);
  easel.sky.resetTransform();
  for (const layer of [easel.colours, easel.air]) easel.sky.drawImage(layer.canvas, 0, 0);
  return easel.sky.canvas.transferToImageBitmap();
}

self.addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  knownOutlines = data.outlines ?? knownOutlines;
  const picture = paint(data.plan, data.scale);
  self.postMessage(picture, { transfer: [picture] });
});
