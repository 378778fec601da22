import type { Drawing, DrawnPart } from '../../src-shared/views/drawing';
import type { Pose } from '../../src-shared/vocabulary';

/** How a figure holds itself. Any two can be blended. */
export interface Posture {
  /** Degrees from rest, by part. */
  readonly turns: ReadonlyMap<string, number>;
  /** Of the whole figure: degrees clockwise, its height as a share, and how far back it stands. */
  readonly lean: number;
  readonly stretch: number;
  readonly back: number;
  readonly lift: number;
}

/** Where a part's joint is, from the floor under the figure, and how it is turned, in radians. */
export interface Placement {
  readonly part: DrawnPart;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const REST: Posture = { turns: new Map(), lean: 0, stretch: 1, back: 0, lift: 0 };

/** For a figure with no joints, or with no angles for the pose. */
const LEANS: Record<Pose, Partial<Posture>> = {
  lunging: { lean: -20, stretch: 0.94, back: 14 },
  flurrying: { lean: -8, lift: 10 },
  rearing: { lean: 15, stretch: 1.12, back: -10 },
  braced: { stretch: 0.78 },
  chanting: { stretch: 1.04, lift: 30 },
  striking: { lean: -24 },
  flinching: { lean: 12, stretch: 0.95 },
};

/** One that has angles takes this share of the stretch too, which helps a squat body's stances to read. */
const JOINTED_STRETCH = 0.35;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function blend(from: Posture, to: Posture, share: number): Posture {
  const between = (start = 0, end = 0): number => start + (end - start) * share;
  const ids = new Set([...from.turns.keys(), ...to.turns.keys()]);
  return {
    turns: new Map([...ids].map((id) => [id, between(from.turns.get(id), to.turns.get(id))])),
    lean: between(from.lean, to.lean),
    stretch: between(from.stretch, to.stretch),
    back: between(from.back, to.back),
    lift: between(from.lift, to.lift),
  };
}

export function postureOf(drawing: Drawing, pose: Pose | null): Posture {
  if (pose === null) return REST;
  const turns = drawing.poses[pose];
  if (turns)
    return {
      ...REST,
      turns: new Map(Object.entries(turns)),
      stretch: 1 + ((LEANS[pose].stretch ?? 1) - 1) * JOINTED_STRETCH,
    };
  if (pose === 'striking' && drawing.poses.lunging) return blend(REST, postureOf(drawing, 'lunging'), 1.25);
  if (pose === 'flinching' && drawing.poses.rearing)
    return { ...blend(REST, postureOf(drawing, 'rearing'), 0.45), lean: 7 };
  return { ...REST, ...LEANS[pose] };
}

export function boxAround(placements: readonly Placement[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { part, x, y, angle } of placements) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const outline of part.shapes.flatMap(({ outlines }) => outlines)) {
      for (let index = 0; index < outline.length; index += 2) {
        const [across = 0, down = 0] = [outline[index], outline[index + 1]];
        const [atX, atY] = [x + across * cos - down * sin, y + across * sin + down * cos];
        left = Math.min(left, atX);
        right = Math.max(right, atX);
        top = Math.min(top, atY);
        bottom = Math.max(bottom, atY);
      }
    }
  }
  return left > right ? { left: 0, top: 0, right: 0, bottom: 0 } : { left, top, right, bottom };
}

/** Every part, from the farthest to the nearest, before the posture's stretch. `breath` runs round in radians. */
export function placeParts({ parts }: Drawing, posture: Posture, breath?: number): Placement[] {
  const floor = { x: posture.back, y: 0, angle: radians(posture.lean) };
  const placed = new Map<string | null, Placement>();
  parts.forEach((part, index) => {
    const { x, y, angle } = placed.get(part.on) ?? floor;
    const [cos, sin, [across, down]] = [Math.cos(angle), Math.sin(angle), part.at];
    // Each part lags a little behind the last, so that the breath runs through the body.
    const sway = breath === undefined ? 0 : part.sway * Math.sin(breath - index * 0.45);
    placed.set(part.id, {
      part,
      x: x + across * cos - down * sin,
      y: y + across * sin + down * cos,
      angle: angle + radians(part.turn + (posture.turns.get(part.id) ?? 0) + sway),
    });
  });
  const placements = [...placed.values()];
  const rise = boxAround(placements.filter(({ part }) => part.isFoot)).bottom + posture.lift;
  return placements
    .map((each) => ({ ...each, y: each.y - rise }))
    .sort((a, b) => a.part.layer - b.part.layer);
}

export function boxOf(drawing: Drawing, posture: Posture): Box {
  const box = boxAround(placeParts(drawing, posture));
  return { ...box, top: box.top * posture.stretch };
}

/** What holds the figure in all of these poses. */
export function extentOf(drawing: Drawing, poses: readonly (Pose | null)[]): Box {
  const boxes = poses.map((pose) => boxOf(drawing, postureOf(drawing, pose)));
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(0, ...boxes.map(({ bottom }) => bottom)),
  };
}
