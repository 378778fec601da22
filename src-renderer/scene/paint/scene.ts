import { createDice } from '../dice';
import { ROOM_HEIGHT, VISTA_HEIGHT } from '../geometry';
import type { ScenePlan } from '../plan';
import { DREAD_LIGHT, fromHex, mix, shade } from './colour';
import { paintCountry } from './country';
import { Easel, type Materials, type Painting } from './easel';
import { coolDistance, fadeIntoPage } from './edges';
import { lightSurfaces, splitColours } from './lighting';
import { dry } from './pens';
import { paintRoom } from './room';
import { VISTAS } from './vistas';

function gatherMaterials({ seed, palette, chill }: ScenePlan, outlines: Materials['outlines']): Materials {
  // A dungeon has one palette, so seeding by it gives every pack's dungeon a way of building of its own.
  const builders = createDice(palette.stone);
  return {
    craft: {
      course: builders.between(26, 62),
      rounding: builders.between(1.2, 4) ** 2,
      point: builders.between(0, 1),
    },
    stone: mix(fromHex(palette.stone), [84, 80, 96], 0.18 + chill * 0.55),
    flame: mix(mix(fromHex(palette.light), [255, 240, 220], 0.16), shade(DREAD_LIGHT, 0.66), chill),
    fog: mix(fromHex(palette.fog), shade(DREAD_LIGHT, 0.7), chill * 0.5),
    dice: createDice(seed),
    outlines,
  };
}

function* paintSubject(easel: Easel, { subject, chill }: ScenePlan): Painting {
  if (typeof subject === 'string') {
    yield* VISTAS[subject](easel);
    yield;
  } else {
    yield* 'land' in subject ? paintCountry(easel, subject) : paintRoom(easel, subject);
    coolDistance(easel, chill);
    yield* fadeIntoPage(easel, chill);
  }
}

export function* paintScene(
  plan: ScenePlan,
  scale: number,
  outlines: Materials['outlines'],
): Painting<ImageBitmap> {
  const { subject, chill } = plan;
  const materials = gatherMaterials(plan, outlines);
  const easel = new Easel(materials, typeof subject === 'string' ? VISTA_HEIGHT : ROOM_HEIGHT, scale);
  const stages = paintSubject(easel, plan);
  while (!stages.next().done) {
    for (const pen of [easel.sky, easel.colours, easel.relief, easel.air]) {
      dry(pen);
      yield;
    }
  }

  const lit = yield* lightSurfaces(easel, easel.ambient);
  splitColours(lit, Math.round(Math.max(0, chill - 0.6) * 5 * scale));
  yield;
  easel.colours.putImageData(lit, 0, 0);
  easel.sky.resetTransform();
  for (const layer of [easel.colours, easel.air]) {
    yield;
    easel.sky.drawImage(layer.canvas, 0, 0);
    dry(easel.sky);
  }
  return easel.sky.canvas.transferToImageBitmap();
}
