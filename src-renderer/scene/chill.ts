import type { DreadView } from '../../src-shared/views/run';

/** From 0 to 1: how far each tier has cooled the light and closed the edges in. */
export const CHILL: Record<DreadView['tier'], number> = {
  calm: 0,
  uneasy: 0.35,
  shaken: 0.65,
  terrified: 0.9,
  breaking: 1,
};
