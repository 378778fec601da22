import type { ReactNode } from 'react';
import { type Cell, isCompassPoint } from '../../src-shared/compass';
import type { MapLink, MapRoom } from '../../src-shared/views/floor-map';
import type { Bounds } from './camera';
import { type Course, courseOf, middleOf, moved } from './course';

function points(...cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(' ');
}

function corridor([start, ...rest]: Course): string {
  return `M${points(start)}C${points(...rest)}`;
}

function arrow(course: Course): string {
  const { at, along } = middleOf(course);
  return `M${points(moved(at, along, -0.06, 0.11), moved(at, along, 0.07), moved(at, along, -0.06, -0.11))}`;
}

function crossing(course: Course, forward: number, halfWidth: number): string {
  const { at, along } = middleOf(course);
  return `M${points(moved(at, along, forward, halfWidth), moved(at, along, forward, -halfWidth))}`;
}

function bar(course: Course): string {
  return crossing(course, 0, 0.15);
}

/** Marks a way that follows no point of the compass, such as a stair. */
function rungs(course: Course): string {
  return [-0.1, 0, 0.1].map((forward) => crossing(course, forward, 0.08)).join('');
}

function isOffCompass({ from, to, direction, oneWay }: MapLink): boolean {
  return from !== to && !oneWay && !isCompassPoint(direction);
}

interface MapLinksProps {
  readonly rooms: readonly MapRoom[];
  readonly links: readonly MapLink[];
  readonly bounds: Bounds;
}

/** All the links of one style are one path, however large the floor. */
export function MapLinks({ rooms, links, bounds: { left, top, right, bottom } }: MapLinksProps): ReactNode {
  const cells = new Map(rooms.map((room) => [room.id, room]));
  const taken = new Set(rooms.map(({ x, y }) => `${x} ${y}`));
  const spans = links.flatMap((link) => {
    const [from, to] = [cells.get(link.from), cells.get(link.to)];
    return from && to
      ? [{ link, course: courseOf(link, from, to, ({ x, y }) => taken.has(`${x} ${y}`)) }]
      : [];
  });
  const trace = (wanted: (link: MapLink) => boolean | undefined, draw: (course: Course) => string): string =>
    spans
      .filter(({ link }) => wanted(link))
      .map(({ course }) => draw(course))
      .join('');

  return (
    <svg
      className="map__links"
      viewBox={[left - 0.5, top - 0.5, right - left + 1, bottom - top + 1].join(' ')}
      aria-hidden
    >
      <path
        className="map__unwalked"
        d={trace(({ walked, byChance, hidden }) => !walked && !byChance && !hidden, corridor)}
      />
      <path className="map__uncertain" d={trace(({ byChance, hidden }) => byChance ?? hidden, corridor)} />
      <path className="map__walked" d={trace(({ walked }) => walked, corridor)} />
      <path className="map__rungs" d={trace(isOffCompass, rungs)} />
      <path className="map__one-way" d={trace(({ oneWay, from, to }) => oneWay && from !== to, arrow)} />
      <path className="map__shut" d={trace(({ shut }) => shut, bar)} />
    </svg>
  );
}
