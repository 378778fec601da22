import type { Art } from '../../src-shared/views/parts';
import type { Architecture, Door, Scene } from '../../src-shared/views/scene';
import { createDice } from './dice';
import { CENTRE, FLOOR_LINE, type Spot } from './geometry';

/** One division of the far wall. */
export interface Bay {
  readonly holds: 'door' | 'centrepiece' | 'niche';
  readonly x: number;
  readonly width: number;
  /** How far it is to the next bay. */
  readonly pitch: number;
  readonly height: number;
}

export interface RoomLayout {
  readonly bays: readonly Bay[];
  readonly pillars: readonly number[];
  readonly torches: readonly Spot[];
  /** The flames that the page sets on them. */
  readonly flames: readonly Spot[];
  /** Where things lie on the floor, and which of the dungeon's props is at each, if any. */
  readonly props: readonly (Spot & { readonly art: Art | undefined })[];
}

const LEFT_TO_RIGHT: readonly Door['direction'][] = [
  'southwest',
  'west',
  'northwest',
  'out',
  'up',
  'south',
  'north',
  null,
  'down',
  'in',
  'northeast',
  'east',
  'southeast',
];

/** These paint nothing of their own in the middle bay, which is then free for a door. */
export const OPEN_SETS: readonly Scene['set'][] = ['combat', 'passage', 'threshold'];
const WALL_IN_VIEW = 1120;
const WIDEST_PITCH = 350;
const LEAST_HEIGHT = 190;
/** Any further doors are still choices. */
const MOST_ARCHES = 24;
/** With more, there is no room for words above each. */
const ARCHES_AT_EASE = 4;

/** Where each kind of lamp burns, from its own spot. */
export const WICKS: Record<Architecture['lamps'], readonly Spot[]> = {
  torches: [{ x: 0, y: 0, size: 44 }],
  candles: [-30, 0, 30].map((x) => ({ x, y: x === 0 ? -22 : -8, size: 14 })),
  lanterns: [{ x: 0, y: 0, size: 20 }],
  bowls: [-14, 15, 0].map((x) => ({ x, y: 62, size: x === 0 ? 50 : 32 })),
  orbs: [],
  daylight: [],
};

export function isCrowded({ doors }: Scene): boolean {
  return doors.length > ARCHES_AT_EASE;
}

export function doorsLeftToRight(doors: readonly Door[]): Door[] {
  return doors.toSorted((a, b) => LEFT_TO_RIGHT.indexOf(a.direction) - LEFT_TO_RIGHT.indexOf(b.direction));
}

/** Doors flank the middle bay, and niches make up the numbers so that the wall stays symmetrical. */
function planBays({ set, doors, focus }: Scene): Bay['holds'][] {
  const middleIsFree = OPEN_SETS.includes(set) && (focus === null || focus.spent || set === 'threshold');
  const arches = Math.min(doors.length, MOST_ARCHES);
  const middleIsDoor = middleIsFree && arches % 2 === 1;
  const flanking = arches - Number(middleIsDoor);
  const perSide = Math.max(1, Math.ceil(flanking / 2));
  const leansWest = doors.some(({ direction }) => direction?.endsWith('west'));
  const onLeft = leansWest ? Math.ceil(flanking / 2) : Math.floor(flanking / 2);
  const side = (count: number): Bay['holds'][] =>
    Array.from({ length: perSide }, (_, index) => (index < count ? 'door' : 'niche'));
  return [...side(onLeft).reverse(), middleIsDoor ? 'door' : 'centrepiece', ...side(flanking - onLeft)];
}

/** Shared by the painter and the page, so that what can be clicked lies exactly on what is painted. */
export function layOutRoom(scene: Scene): RoomLayout {
  const dice = createDice(`${scene.key}/layout`);
  const plan = planBays(scene);
  const middle = (plan.length - 1) / 2;
  const pitch = Math.min(WIDEST_PITCH, WALL_IN_VIEW / plan.length);
  const lift = dice.between(-15, 15);
  const bays = plan.map((holds, index) => ({
    holds,
    x: CENTRE + (index - middle) * pitch,
    pitch,
    width: pitch * (index === middle || isCrowded(scene) ? 0.62 : 0.5),
    height: Math.max(LEAST_HEIGHT, (index === middle ? 360 : 295) - (plan.length - 3) * 18) + lift,
  }));
  const pillars = Array.from(
    { length: plan.length + 1 },
    (_, index) => CENTRE + (index - middle - 0.5) * pitch,
  );
  const torches = (scene.dark ? [] : [-1, 1]).map((side) => ({
    x: CENTRE + side * pitch * (Math.ceil(middle / 1.5) - 0.5),
    y: 245,
    size: 44,
  }));
  const props = [-520, -430, -235, 245, 440, 530].map((offset) => ({
    x: CENTRE + offset + dice.between(-25, 25),
    y: FLOOR_LINE + Math.abs(offset) / 6 + dice.between(0, 25),
    size: 30 + Math.abs(offset) / 8 + dice.between(0, 25),
    art: dice.chance(0.75) ? dice.pick(scene.props) : undefined,
  }));
  const flames = torches.flatMap((lamp) =>
    WICKS[scene.architecture.lamps].map(({ x, y, size }) => ({ x: lamp.x + x, y: lamp.y + y, size })),
  );
  return { bays, pillars, torches, flames, props };
}
