/** The cell at the middle of the frame, and how many pixels a cell takes. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The frame's size, in cells at a zoom of 1. */
export interface Frame {
  readonly width: number;
  readonly height: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const CLOSEST = 1.6;
const CLOSEST_UNASKED = 1.15;

export function boundsOf(cells: readonly Cell[]): Bounds {
  const xs = cells.length > 0 ? cells.map(({ x }) => x) : [0];
  const ys = cells.length > 0 ? cells.map(({ y }) => y) : [0];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

function zoomToFit({ left, top, right, bottom }: Bounds, frame: Frame): number {
  return Math.min(CLOSEST_UNASKED, frame.width / (right - left + 1), frame.height / (bottom - top + 1));
}

/** Keeps the floor in the frame: centred along an axis where it fits, and filling it where it does not. */
export function confine(camera: Camera, bounds: Bounds, frame: Frame): Camera {
  const zoom = clamp(camera.zoom, Math.min(0.5, zoomToFit(bounds, frame)), CLOSEST);
  const along = (wanted: number, first: number, last: number, span: number): number => {
    const margin = Math.min(span / zoom / 2 - 0.5, (last - first) / 2);
    return clamp(wanted, first + margin, last - margin);
  };
  return {
    x: along(camera.x, bounds.left, bounds.right, frame.width),
    y: along(camera.y, bounds.top, bounds.bottom, frame.height),
    zoom,
  };
}

/** Shows the whole floor if that needs no zoom below `leastZoom`, and else the part around `centre`. */
export function frameFloor(centre: Cell, bounds: Bounds, frame: Frame, leastZoom: number): Camera {
  return confine(
    { x: centre.x, y: centre.y, zoom: Math.max(leastZoom, zoomToFit(bounds, frame)) },
    bounds,
    frame,
  );
}

/** Zooms so that what lies `offset` from the middle of the frame stays where it is. */
export function zoomAbout(camera: Camera, zoom: number, offset: Cell): Camera {
  const shift = 1 / camera.zoom - 1 / zoom;
  return { x: camera.x + offset.x * shift, y: camera.y + offset.y * shift, zoom };
}

/** Moves no further than it must to bring a cell into the frame. */
export function reveal(camera: Camera, cell: Cell, frame: Frame): Camera {
  const reach = (span: number): number => Math.max(0, span / camera.zoom / 2 - 0.5);
  return {
    x: clamp(camera.x, cell.x - reach(frame.width), cell.x + reach(frame.width)),
    y: clamp(camera.y, cell.y - reach(frame.height), cell.y + reach(frame.height)),
    zoom: camera.zoom,
  };
}
