import type { TileKind } from '../../../../src-shared/views/wilds';
import { BLACK, BONE, mix, type Rgb, shade, WOOD } from '../../../scene/paint/colour';
import { fromCentre, type Plot, type Sheet, swellAt } from './sheet';
import { box, type Dot, lines, oval } from './strokes';
import { canvasOf } from './weathering';

const DUST: Rgb = [158, 132, 92];
const BUILT_ON: readonly TileKind[] = ['yard', 'street', 'floor', 'rubble', 'wall', 'openDoor', 'lockedDoor'];

/** The soil is painted a pixel to a tile and stretched, so that its colours run into one another. */
export function paintSoil(sheet: Sheet): void {
  const { pen, area } = sheet;
  const image = new ImageData(area.width + 2, area.height + 2);
  for (let row = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++) {
      const colour = soilColour(sheet, sheet.plotAt(area.x + column - 1, area.y + row - 1));
      image.data.set([...colour, 255], (row * image.width + column) * 4);
    }
  }
  pen.drawImage(canvasOf(image), area.x - 1, area.y - 1);

  const specks = sheet.plots.flatMap(({ x, y, grain }) =>
    [0, 2, 4].map((salt): Dot[] => {
      const from: Dot = [x + grain(salt), y + grain(salt + 1)];
      return [from, [from[0] + 0.05 + grain(salt + 6) * 0.2, from[1]]];
    }),
  );
  lines(
    pen,
    specks.filter((_, index) => index % 3 > 0),
    0.06,
    BLACK,
    0.14,
  );
  lines(
    pen,
    specks.filter((_, index) => index % 3 === 0),
    0.05,
    BONE,
    0.18,
  );
}

function soilColour({ colours, ruins }: Sheet, { x, y, kind, grain }: Plot): Rgb {
  const brightness = 0.76 + swellAt(x, y, 7) * 0.3 + swellAt(x, y, 2) * 0.14 + grain(9) * 0.05;
  if (kind === 'mountain') return shade(mix(colours.ground, colours.rock, 0.7), 0.55);
  if (kind === 'growth') return shade(mix(colours.ground, colours.growth, 0.2), brightness * 0.94);
  if (!ruins || !BUILT_ON.includes(kind)) return shade(colours.ground, brightness);

  // Inside the walls the ground is trodden to dust. Outside them the land has grown back.
  const trodden =
    Math.min(1, Math.max(0, (1.05 - fromCentre(ruins.footprint, x, y)) * 6)) *
    (0.25 + swellAt(x, y, 4) * 0.55);
  return shade(mix(colours.ground, shade(DUST, 0.62), trodden), brightness);
}

/** Joins the tiles of some kinds into lines. Each is drawn toward its neighbours, which rounds off the grid's steps. */
function threads(sheet: Sheet, kinds: readonly TileKind[]): Dot[][] {
  const has = (x: number, y: number): boolean => kinds.includes(sheet.kindAt(x, y));
  const knot = (x: number, y: number): Dot => {
    const { grain } = sheet.plotAt(x, y);
    const pull = (before: boolean, after: boolean): number => (Number(after) - Number(before)) * 0.24;
    return [
      x + 0.4 + grain(11) * 0.2 + pull(has(x - 1, y), has(x + 1, y)),
      y + 0.4 + grain(12) * 0.2 + pull(has(x, y - 1), has(x, y + 1)),
    ];
  };
  return sheet.plots
    .filter(({ x, y }) => has(x, y))
    .flatMap(({ x, y }) => {
      const here = knot(x, y);
      const onward: Dot[] = [
        [x + 1, y],
        [x, y + 1],
        [x + 1, y + 1],
        [x - 1, y + 1],
      ];
      const joined = onward.filter(
        (next, index) => has(...next) && (index < 2 || !(has(next[0], y) || has(x, y + 1))),
      );
      return joined.length > 0
        ? joined.map((next) => [here, knot(...next)])
        : [[here, [here[0] + 0.01, here[1]] as const]];
    });
}

export function paintChasms(sheet: Sheet): void {
  const { pen, colours } = sheet;
  const course = threads(sheet, ['chasm', 'bridge']);
  const sunk = (depth: number): Dot[][] => course.map((run) => run.map(([x, y]) => [x, y + depth]));
  lines(pen, course, 1.85, shade(colours.ground, 0.62), 0.6);
  lines(pen, course, 1.5, shade(colours.rock, 0.5));
  lines(pen, sunk(0.12), 1.3, shade(colours.chasm, 0.45));
  lines(pen, sunk(0.24), 1.05, colours.chasm);
  const glints = sheet.plots
    .filter(({ kind, grain }) => kind === 'chasm' && grain(13) < 0.45)
    .map(({ x, y, grain }): Dot[] => [
      [x + 0.25, y + 0.5 + grain(14) * 0.4],
      [x + 0.45 + grain(15) * 0.35, y + 0.5 + grain(14) * 0.4],
    ]);
  lines(pen, glints, 0.06, shade(colours.chasm, 2.4), 0.7);
}

export function paintTrails(sheet: Sheet): void {
  const { pen, colours, plots } = sheet;
  const course = threads({ ...sheet, plots: plots.filter(({ kind }) => kind === 'trail') }, [
    'trail',
    'bridge',
    'street',
  ]);
  lines(pen, course, 1, shade(colours.ground, 0.6), 0.55);
  lines(pen, course, 0.72, mix(colours.ground, shade(DUST, 0.85), 0.8));
  lines(pen, course, 0.3, mix(colours.ground, shade(DUST, 1.15), 0.85), 0.6);
  for (const plot of plots) {
    const { x, y, kind, grain } = plot;
    if (kind === 'bridge') paintBridge(sheet, plot);
    else if (kind === 'trail' && grain(16) < 0.4)
      oval(pen, [x + 0.3 + grain(17) * 0.4, y + 0.3 + grain(18) * 0.4], [0.08, 0.05], BLACK, 0.3);
  }
}

function paintBridge({ pen, kindAt }: Sheet, { x, y, grain }: Plot): void {
  const runsEast = [kindAt(x - 1, y), kindAt(x + 1, y)].some((kind) => kind === 'bridge' || kind === 'trail');
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  if (!runsEast) pen.rotate(Math.PI / 2);
  box(pen, [-0.8, -0.48], [1.6, 0.96], shade(WOOD, 0.4));
  for (let plank = 0; plank < 6; plank++) {
    box(pen, [-0.75 + plank * 0.25, -0.44], [0.21, 0.88], shade(WOOD, 1.3 + grain(20 + plank) * 0.6));
  }
  lines(
    pen,
    [-0.46, 0.46].map((side): Dot[] => [
      [-0.8, side],
      [0.8, side],
    ]),
    0.09,
    shade(WOOD, 0.9),
  );
  pen.restore();
}
