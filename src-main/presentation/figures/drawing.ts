import type { DrawingRequest } from '../../../src-shared/channels/figures';
import type { Drawing, DrawnPart, DrawnShape } from '../../../src-shared/views/drawing';
import { type ContentRegistry, type FigurePart, type FigureTemplate, knotsOf } from '../../core/content';
import { outlinesOf } from './outlines';

const WEAPON = 'weapon';
/** However its parts' scales multiply. */
const LARGEST_SCALE = 8;

/** What a part takes from the one that it is on. */
interface Mount {
  readonly id: string | null;
  readonly scale: number;
  readonly layer: number;
  readonly colour?: string | undefined;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function drawPart(figure: FigureTemplate, part: FigurePart, mount: Mount): { drawn: DrawnPart; next: Mount } {
  const scale = Math.min(LARGEST_SCALE, mount.scale * part.scale);
  const written = [...(figure.parts.find(({ id }) => id === part.like)?.shapes ?? []), ...part.shapes];
  const shapes = written.map((shape): DrawnShape => ({
    colour: figure.colours[shape.colour] ?? shape.colour,
    finish: shape.finish,
    outlines: outlinesOf(shape).map((outline) => outline.flat().map((value) => tenths(value * scale))),
  }));
  const colour = shapes[0]?.colour;
  const root = knotsOf(written[0]?.limb ?? '')[0]?.[0];
  const growsFromMount = root?.x === 0 && root.y === 0 && colour === mount.colour;
  const layer = part.layer ?? mount.layer;
  const drawn: DrawnPart = {
    id: part.id,
    on: mount.id,
    at: [tenths(part.at[0] * mount.scale), tenths(part.at[1] * mount.scale)],
    turn: part.turn,
    sway: part.sway,
    layer,
    isFoot: part.foot,
    seam: growsFromMount ? tenths((root.width * scale) / 2) : 0,
    shapes,
  };
  return { drawn, next: { id: part.id, scale, layer, colour } };
}

/** In the order of the list, but that a part waits for the one that it is on. */
function drawParts(figure: FigureTemplate, floor: Mount): DrawnPart[] {
  const mounts = new Map<string | undefined, Mount>([[undefined, floor]]);
  const parts: DrawnPart[] = [];
  const mountOf = (id: string | undefined): Mount => {
    const part = figure.parts.find((each) => each.id === id);
    if (part && !mounts.has(id)) {
      const { drawn, next } = drawPart(figure, part, mountOf(part.on));
      parts.push(drawn);
      mounts.set(id, next);
    }
    return mounts.get(id) ?? floor;
  };
  for (const { id } of figure.parts) mountOf(id);
  return parts;
}

function drawFigure(figure: FigureTemplate): Drawing {
  const parts = drawParts(figure, { id: null, scale: figure.scale, layer: 0 });
  return { parts, poses: figure.stances, opacity: figure.opacity };
}

/** The weapon's own floor is the holder's grip. */
function armed(holder: Drawing, weapon: FigureTemplate | null): Drawing {
  const named = (id: string): string => `${WEAPON}/${id}`;
  const parts = holder.parts.flatMap((grip) => {
    if (grip.id !== WEAPON) return [grip];
    const held = weapon ? drawParts(weapon, { id: null, scale: weapon.scale, layer: grip.layer }) : [];
    return [
      { ...grip, shapes: [] },
      ...held.map((part) => ({
        ...part,
        id: named(part.id),
        on: part.on === null ? WEAPON : named(part.on),
      })),
    ];
  });
  return { ...holder, parts };
}

function figureFor(content: ContentRegistry, id: string): FigureTemplate | undefined {
  const owner = content.find('monster', id) ?? content.find('hero', id) ?? content.find('item', id);
  return content.find('figure', owner?.figure ?? id);
}

export function presentDrawing(content: ContentRegistry, { of, holding }: DrawingRequest): Drawing | null {
  const figure = figureFor(content, of);
  if (!figure) return null;
  const weapon = typeof holding === 'string' ? figureFor(content, holding) : holding;
  return weapon === undefined ? drawFigure(figure) : armed(drawFigure(figure), weapon);
}
