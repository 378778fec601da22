import type { ReactNode } from 'react';
import type { MapLink, MapRoom } from '../../src-shared/views/floor-map';
import type { Bounds, Cell } from './camera';

const ROOM_RADIUS = 0.33;

interface Span {
  readonly link: MapLink;
  readonly from: Cell;
  readonly to: Cell;
}

/** A link between cells that are not neighbours bows, so that it does not seem to join the rooms between. */
function course({ from, to }: Span): { middle: Cell; along: Cell } {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const bow = length > 1 ? 0.5 : 0;
  return {
    along,
    middle: { x: (from.x + to.x) / 2 - along.y * bow, y: (from.y + to.y) / 2 + along.x * bow },
  };
}

function point(origin: Cell, along: Cell, forward: number, aside = 0): string {
  return [
    origin.x + along.x * forward - along.y * aside,
    origin.y + along.y * forward + along.x * aside,
  ].join(' ');
}

function corridor(span: Span): string {
  const { from, to } = span;
  const { middle, along } = course(span);
  const control = { x: middle.x * 2 - (from.x + to.x) / 2, y: middle.y * 2 - (from.y + to.y) / 2 };
  return `M${point(from, along, ROOM_RADIUS)}Q${point(control, along, 0)} ${point(to, along, -ROOM_RADIUS)}`;
}

function arrow(span: Span): string {
  const { middle, along } = course(span);
  return `M${point(middle, along, -0.06, 0.11)}L${point(middle, along, 0.07)}L${point(middle, along, -0.06, -0.11)}`;
}

function bar(span: Span): string {
  const { middle, along } = course(span);
  return `M${point(middle, along, 0, 0.15)}L${point(middle, along, 0, -0.15)}`;
}

interface MapLinksProps {
  readonly rooms: readonly MapRoom[];
  readonly links: readonly MapLink[];
  readonly bounds: Bounds;
}

/** All the links of one style are one path, however large the floor. */
export function MapLinks({ rooms, links, bounds: { left, top, right, bottom } }: MapLinksProps): ReactNode {
  const cells = new Map(rooms.map((room) => [room.id, room]));
  const spans = links.flatMap((link) => {
    const [from, to] = [cells.get(link.from), cells.get(link.to)];
    return from && to ? [{ link, from, to }] : [];
  });
  const trace = (wanted: (link: MapLink) => boolean, draw: (span: Span) => string): string =>
    spans
      .filter(({ link }) => wanted(link))
      .map(draw)
      .join('');

  return (
    <svg
      className="map__links"
      viewBox={[left - 0.5, top - 0.5, right - left + 1, bottom - top + 1].join(' ')}
      aria-hidden
    >
      <path className="map__unwalked" d={trace(({ walked }) => !walked, corridor)} />
      <path className="map__walked" d={trace(({ walked }) => walked, corridor)} />
      <path className="map__one-way" d={trace(({ oneWay }) => oneWay, arrow)} />
      <path className="map__shut" d={trace(({ shut }) => shut, bar)} />
    </svg>
  );
}
