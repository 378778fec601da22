import { createNoise2D } from 'simplex-noise';
import { createDice } from '../dice';

const TILE = 256;

/** A tile of rough stone. Four samples are blended so that its edges meet. */
function createGrain(): Float32Array {
  const dice = createDice('grain');
  const noise = createNoise2D(() => dice.between(0, 1));
  const rough = (x: number, y: number): number =>
    noise(x / 42, y / 30) * 0.9 + noise(x / 11, y / 9) * 0.42 + noise(x / 3.1, y / 3.1) * 0.2;
  return Float32Array.from({ length: TILE * TILE }, (_, index) => {
    const [x, y] = [index % TILE, Math.floor(index / TILE)];
    const row = (at: number): number => (rough(x, at) * (TILE - x) + rough(x - TILE, at) * x) / TILE;
    return (row(y) * (TILE - y) + row(y - TILE) * y) / TILE;
  });
}

const grain = createGrain();

/** From about -1 to 1, at any whole coordinates. */
export function grainAt(x: number, y: number): number {
  return grain[(y & (TILE - 1)) * TILE + (x & (TILE - 1))] ?? 0;
}
