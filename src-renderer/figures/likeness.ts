import type { Drawing } from '../../src-shared/views/drawing';
import { pathOutlines } from '../../src-shared/path-outlines';

/** What a thing looks like on the stage: its figure, or else its picture or emblem as a figure of one part. */
export interface Likeness {
  readonly drawing: Drawing;
  readonly picture?: HTMLImageElement;
  readonly source: 'figure' | 'picture' | 'emblem';
}

const SIDE = 270;
const EMBLEM_SIDE = 512;

function ofOnePart(outlines: number[][], colour: string): Drawing {
  const shapes = [{ colour, finish: 'solid' as const, outlines }];
  return {
    parts: [
      { id: 'whole', on: null, at: [0, 0], turn: 0, sway: 1.2, layer: 0, isFoot: true, seam: 0, shapes },
    ],
    poses: {},
    opacity: 1,
  };
}

export function likenessOfEmblem(path: string, colour: string): Likeness {
  const scale = SIDE / EMBLEM_SIDE;
  const outlines = pathOutlines(path).map((points) =>
    points.flatMap(([x, y]) => [x * scale - SIDE / 2, y * scale - SIDE]),
  );
  return { drawing: ofOnePart(outlines, colour), source: 'emblem' };
}

export function likenessOfPicture(picture: HTMLImageElement): Likeness {
  const scale = SIDE / Math.max(picture.naturalWidth, picture.naturalHeight);
  const [right, top] = [(picture.naturalWidth * scale) / 2, -picture.naturalHeight * scale];
  const corners = [-right, top, right, top, right, 0, -right, 0];
  return { drawing: ofOnePart([corners], '#000000'), picture, source: 'picture' };
}
