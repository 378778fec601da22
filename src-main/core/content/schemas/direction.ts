import type { Direction } from '../../foundation/vocabulary';

export const OPPOSITE_DIRECTION: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
  up: 'down',
  down: 'up',
};
