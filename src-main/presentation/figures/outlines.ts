import { cubic, pathOutlines, type Point, sharesOver } from '../../../src-shared/path-outlines';
import { type FigureShape, type Knot, knotsOf } from '../../core/content';

const distance = (from: Knot, to: Knot): number => Math.hypot(to.x - from.x, to.y - from.y);

/** The spline from each knot to the next. A handle is no longer than its own span allows, so it never loops. */
function spline(knots: readonly Knot[], ends: 'open' | 'closed'): Knot[] {
  const at = (index: number): Knot | undefined =>
    ends === 'closed' ? knots.at(index % knots.length) : knots[index];
  return knots.flatMap((from, index) => {
    const to = at(index + 1);
    if (!to) return [from];
    const before = (!from.isCorner && at(index - 1)) || from;
    const after = (!to.isCorner && at(index + 2)) || to;
    const span = distance(from, to);
    const leaving = span / 3 / (distance(before, from) + span || 1);
    const arriving = span / 3 / (distance(to, after) + span || 1);
    const along = (key: 'x' | 'y' | 'width', share: number): number =>
      cubic(
        from[key],
        from[key] + (to[key] - before[key]) * leaving * (before === from ? 1 : 1.15),
        to[key] - (after[key] - from[key]) * arriving * (after === to ? 1 : 1.15),
        to[key],
        share,
      );
    return sharesOver(span).map((share) => ({
      x: along('x', share),
      y: along('y', share),
      width: Math.max(0, along('width', share)),
      isCorner: false,
    }));
  });
}

function edgeOf({ x, y, width }: Knot, angle: number): Point {
  return [x + (Math.cos(angle) * width) / 2, y + (Math.sin(angle) * width) / 2];
}

/** Down one side and back up the other, with a round cap at each end. */
function limbOutline(knots: readonly Knot[]): Point[] {
  const spine = spline(knots, 'open').map((knot, index, all) => {
    const [before, after] = [all[index - 1] ?? knot, all[index + 1] ?? knot];
    return { knot, heading: Math.atan2(after.y - before.y, after.x - before.x) };
  });
  const side = (run: typeof spine, turn: number): Point[] =>
    run.flatMap(({ knot, heading }, index) =>
      (index === run.length - 1 ? sharesOver(knot.width * 2.5) : [0]).map((share) =>
        edgeOf(knot, heading + turn + share * Math.PI),
      ),
    );
  return [...side(spine, -Math.PI / 2), ...side([...spine].reverse(), Math.PI / 2)];
}

/** Outlines that overlap add up only if they all run the same way round. */
function clockwise(outline: Point[]): Point[] {
  const area = outline.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = outline.at(index - 1) ?? [x, y];
    return sum + lastX * y - x * lastY;
  }, 0);
  return area < 0 ? outline.reverse() : outline;
}

/** A shape as runs of points, whichever way it was written. */
export function outlinesOf({ path, curve, limb, finish }: FigureShape): Point[][] {
  if (path !== undefined) return pathOutlines(path);
  if (limb !== undefined) return knotsOf(limb).map((knots) => clockwise(limbOutline(knots)));
  return knotsOf(curve ?? '').map((knots) =>
    finish === 'line'
      ? spline(knots, 'open').map(({ x, y }) => [x, y])
      : clockwise(spline(knots, 'closed').map(({ x, y }) => [x, y])),
  );
}
