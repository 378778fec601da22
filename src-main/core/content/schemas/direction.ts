import type { Direction } from '../../../../src-shared/vocabulary';

export const OPPOSITE_DIRECTION: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
  up: 'down',
  down: 'up',
};
