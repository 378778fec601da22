import type { Palette } from '../../src-shared/views/parts';
import type { Architecture, Scene } from '../../src-shared/views/scene';
import type { LandLook } from '../../src-shared/views/wilds';
import type { Spot } from './geometry';
import type { RoomLayout } from './room-layout';

export type VistaName = 'gate' | 'camp' | 'hall' | 'dawn' | 'grave';

export type RoomSet = Exclude<Scene['set'], CountrySubject['set']>;

/** The ground for a fight in the Wilds. */
export interface CountrySubject {
  readonly set: 'country' | 'ruins';
  readonly land: LandLook;
}

export interface RoomSubject {
  readonly set: RoomSet;
  readonly architecture: Architecture;
  /** What stands in the middle is only an emblem or a picture, and wants something to stand on. */
  readonly needsPlinth: boolean;
  readonly layout: RoomLayout;
  readonly emblems: readonly string[];
  readonly isDark: boolean;
}

/** All that the painter is told. It learns nothing of what a door shows, so it cannot betray a lie. */
export interface ScenePlan {
  readonly seed: string;
  readonly palette: Palette;
  /** From 0 to 1: how far Dread has cooled the light. */
  readonly chill: number;
  readonly subject: RoomSubject | CountrySubject | VistaName;
}

export interface Commission {
  readonly plan: ScenePlan;
  /** Pixels to a scene unit. */
  readonly scale: number;
  /** Sent with the first commission only. */
  readonly outlines?: ReadonlyMap<string, string>;
}

/** What the page tells the painter. A new picture takes the place of one that is not finished. */
export type Instruction =
  | (Commission & { readonly type: 'paint'; readonly id: number })
  | { readonly type: 'stop' };

export interface Delivery {
  readonly id: number;
  /** Null where the painting failed. */
  readonly picture: ImageBitmap | null;
}

export const CAMPFIRE: Spot = { x: 800, y: 742, size: 96 };
export const CAMP_MOON: Spot = { x: 968, y: 220, size: 52 };
export const GATE_X = 1040;

/** The painter lights a vista from these, and the page sets a flame on each. */
export const VISTA_FLAMES: Record<VistaName, readonly Spot[]> = {
  gate: [-270, 270].map((offset) => ({ x: GATE_X + offset, y: 528, size: 78 })),
  camp: [{ ...CAMPFIRE, x: 772, size: 62 }, { ...CAMPFIRE, x: 829, size: 70 }, CAMPFIRE],
  hall: [200, 600, 1000, 1400].map((x) => ({ x, y: 330, size: 50 })),
  dawn: [],
  grave: [],
};
