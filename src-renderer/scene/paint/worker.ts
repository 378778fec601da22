import type { Commission } from '../plan';
import { carveFigure } from './figure';
import { paintScene } from './scene';

let outlines: ReadonlyMap<string, string> = new Map();

self.addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  const { plan, scale } = data;
  outlines = data.outlines ?? outlines;
  const picture =
    'figure' in plan ? carveFigure(outlines.get(plan.figure)) : paintScene(plan, scale, outlines);
  self.postMessage(picture, { transfer: [picture] });
});
