import { BLACK, BLOOD, IRON, mix, type Rgb, shade, WOOD } from '../../../scene/paint/colour';
import { type Area, isInside, type Plot, type Sheet, swellAt } from './sheet';
import { box, type Dot, facet, lines, oval } from './strokes';

const MOSS: Rgb = [78, 104, 52];
const COURSE = 0.26;
const HEIGHT = { house: 0.45, perimeter: 0.65, keep: 0.9, gateTower: 1.25, keepTower: 1.6 };

function isCornerOf(area: Area, { x, y }: Plot): boolean {
  return (x === area.x || x === area.x + area.width - 1) && (y === area.y || y === area.y + area.height - 1);
}

export function paintWall(sheet: Sheet, plot: Plot): void {
  const { ruins } = sheet;
  const { x, y, grain } = plot;
  const isWornDown = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].some(([east = 0, south = 0]) => sheet.kindAt(x + east, y + south) === 'rubble');
  const decay = isWornDown ? 0.55 : 0.8 + swellAt(x, y, 3) * 0.3;
  if (ruins && isInside(ruins.keep, x, y)) {
    paintMasonry(sheet, plot, HEIGHT.keep, 1.5);
    paintMerlon(sheet, [x + 0.25, y - HEIGHT.keep + 0.2]);
  } else if (ruins?.outbuildings.some((house) => isInside(house, x, y))) {
    paintMasonry(sheet, plot, HEIGHT.house * decay, 1.2);
  } else {
    paintMasonry(sheet, plot, HEIGHT.perimeter * decay, 1.3);
    if (!isWornDown && grain(100) < 0.55) paintMerlon(sheet, [x + 0.25, y - HEIGHT.perimeter * decay + 0.2]);
  }
}

/** A block of wall seen from the south and above: its face in courses, and its top in the moonlight. */
function paintMasonry(
  { pen, colours, kindAt }: Sheet,
  { x, y, grain }: Plot,
  height: number,
  brightness: number,
): void {
  const top = y - height;
  const stone = mix(colours.stone, MOSS, Math.max(0, swellAt(x, y, 4) - 0.55));
  box(pen, [x, top], [1.02, 1 + height], shade(stone, 0.25));
  for (let course = 0; course * COURSE < height; course++) {
    const joint = course % 2 === 0 ? 0.62 : 0.32;
    const [level, depth] = [top + 1 + course * COURSE, Math.min(COURSE, height - course * COURSE) - 0.04];
    box(pen, [x + 0.02, level], [joint - 0.04, depth], shade(stone, 0.55 + grain(101 + course) * 0.2));
    box(
      pen,
      [x + joint + 0.02, level],
      [0.96 - joint, depth],
      shade(stone, 0.55 + grain(106 + course) * 0.2),
    );
  }
  box(pen, [x, top], [1.02, 1], shade(stone, brightness * (0.9 + grain(111) * 0.14)));
  const split = 0.3 + grain(112) * 0.4;
  lines(
    pen,
    [
      [
        [x, top + 0.5],
        [x + 1, top + 0.5],
      ],
      [
        [x + split, top],
        [x + split, top + 0.5],
      ],
      [
        [x + 1 - split, top + 0.5],
        [x + 1 - split, top + 1],
      ],
    ],
    0.04,
    BLACK,
    0.25,
  );

  const edges: Dot[][] = [];
  if (kindAt(x, y - 1) !== 'wall')
    edges.push([
      [x, top],
      [x + 1, top],
    ]);
  if (kindAt(x - 1, y) !== 'wall')
    edges.push([
      [x, top],
      [x, y + 1],
    ]);
  if (kindAt(x + 1, y) !== 'wall')
    edges.push([
      [x + 1, top],
      [x + 1, y + 1],
    ]);
  lines(pen, edges, 0.07, BLACK, 0.65);
}

function paintMerlon({ pen, colours }: Sheet, [x, y]: Dot): void {
  box(pen, [x + 0.06, y], [0.56, 0.62], BLACK, 0.25);
  box(pen, [x, y], [0.5, 0.52], shade(colours.stone, 0.72));
  box(pen, [x, y - 0.14], [0.5, 0.42], shade(colours.stone, 1.7));
}

/** Towers stand at the keep's corners and either side of the breach. They are wider than their tiles. */
export function paintTower(sheet: Sheet, plot: Plot): void {
  const { pen, colours, ruins } = sheet;
  if (!ruins) return;
  const fromBreach = [Math.abs(plot.x - ruins.breach[0]), Math.abs(plot.y - ruins.breach[1])]
    .sort((a, b) => a - b)
    .join();
  const isKeeps = isCornerOf(ruins.keep, plot);
  if (!isKeeps && fromBreach !== '0,2') return;

  const [x, foot, radius] = [plot.x + 0.5, plot.y + 0.6, 1.05];
  const top = foot - (isKeeps ? HEIGHT.keepTower : HEIGHT.gateTower);
  const round: Dot = [radius, radius * 0.7];
  oval(pen, [x + 0.55, foot + 0.2], [radius * 1.2, radius * 0.75], BLACK, 0.35);
  oval(pen, [x, foot], round, shade(colours.stone, 0.5));
  [0.95, 0.85, 0.68, 0.52, 0.4].forEach((brightness, strip) => {
    box(
      pen,
      [x - radius + strip * radius * 0.4, top],
      [radius * 0.41, foot - top + (strip % 4 === 0 ? 0.1 : 0.5)],
      shade(colours.stone, brightness),
    );
  });
  box(pen, [x - 0.08, top + 1], [0.16, 0.5], BLACK, 0.85);
  oval(pen, [x, top], [radius + 0.06, radius * 0.7 + 0.06], shade(colours.stone, 0.25));
  oval(pen, [x, top], round, shade(colours.stone, 1.4));
  oval(pen, [x, top], [radius * 0.62, radius * 0.42], shade(colours.stone, 0.35));
  for (const [index, turn] of [4.2, 5.2, 3.14, 0, 2.1, 1.05].entries()) {
    if (plot.grain(120 + index) < 0.75)
      paintMerlon(sheet, [x - 0.25 + Math.cos(turn) * 0.82, top - 0.36 + Math.sin(turn) * 0.56]);
  }
  if (isKeeps && plot.y === ruins.keep.y) paintBanner(sheet, [x, top]);
}

function paintBanner({ pen }: Sheet, [x, y]: Dot): void {
  lines(
    pen,
    [
      [
        [x, y],
        [x, y - 1.7],
      ],
    ],
    0.08,
    shade(WOOD, 0.6),
  );
  facet(
    pen,
    [
      [x, y - 1.7],
      [x + 1.2, y - 1.55],
      [x + 0.8, y - 1.35],
      [x + 1.05, y - 1.1],
      [x + 0.5, y - 1.18],
      [x, y - 1.05],
    ],
    shade(BLOOD, 1.5),
  );
}

export function paintDoor({ pen, kindAt }: Sheet, { x, y, kind }: Plot): void {
  if (kind === 'openDoor') {
    const leaf: Dot[] =
      kindAt(x - 1, y) === 'wall'
        ? [
            [x + 0.02, y + 0.2],
            [x + 0.36, y + 0.6],
            [x + 0.36, y + 1.4],
            [x + 0.02, y + 1],
          ]
        : [
            [x + 0.4, y - 0.3],
            [x + 1.25, y - 0.1],
            [x + 1.25, y + 0.4],
            [x + 0.4, y + 0.2],
          ];
    facet(pen, leaf, shade(WOOD, 1.6));
    lines(pen, [[...leaf, ...leaf.slice(0, 1)]], 0.06, BLACK, 0.7);
    return;
  }
  box(pen, [x, y - 0.6], [1, 1.6], shade(WOOD, 0.4));
  for (const plank of [0, 1, 2]) box(pen, [x + 0.05 + plank * 0.31, y - 0.55], [0.27, 1.5], shade(WOOD, 1.5));
  for (const band of [-0.3, 0.6]) box(pen, [x, y + band], [1, 0.13], IRON);
}
