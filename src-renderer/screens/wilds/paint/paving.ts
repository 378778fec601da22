import { BLACK, BLOOD, mix, shade, WOOD } from '../../../scene/paint/colour';
import { isInside, type Plot, type Sheet } from './sheet';
import { box, type Dot, facet, oval } from './strokes';

const QUARTERS: readonly Dot[] = [
  [0, 0],
  [0.5, 0],
  [0, 0.5],
  [0.5, 0.5],
];

/** What lies flat in a stronghold: cobbles, floors, and the shadows of its walls. */
export function paintPaving(sheet: Sheet): void {
  for (const plot of sheet.plots) {
    const { x, y, kind } = plot;
    if (kind === 'street' || kind === 'openDoor' || kind === 'lockedDoor') paintCobbles(sheet, plot);
    else if (kind === 'floor' && sheet.ruins && isInside(sheet.ruins.keep, x, y)) paintFlagstone(sheet, plot);
    else if (kind === 'floor') paintBoards(sheet, plot);
  }
  castShadows(sheet);
}

function paintCobbles({ pen, colours }: Sheet, { x, y, grain }: Plot): void {
  oval(pen, [x + 0.5, y + 0.5], [0.68, 0.68], BLACK, 0.16);
  QUARTERS.forEach(([east, south], index) => {
    if (grain(70 + index) < 0.16) return;
    const centre: Dot = [x + east + 0.18 + south * 0.2 + grain(74 + index) * 0.06, y + south + 0.25];
    oval(pen, centre, [0.23, 0.2], shade(colours.stone, 0.78 + grain(78 + index) * 0.36));
  });
}

function paintFlagstone({ pen, colours }: Sheet, { x, y, grain }: Plot): void {
  box(pen, [x, y], [1.02, 1.02], shade(colours.stone, 0.3));
  const stone = (x + y) % 2 === 0 ? colours.stone : mix(colours.stone, BLOOD, 0.35);
  box(pen, [x + 0.04, y + 0.04], [0.92, 0.92], shade(stone, 0.62 + grain(70) * 0.2));
}

function paintBoards({ pen }: Sheet, { x, y, grain }: Plot): void {
  box(pen, [x, y], [1.02, 1.02], shade(WOOD, 0.35));
  for (let board = 0; board < 3; board++) {
    if (grain(70 + board) > 0.1)
      box(pen, [x, y + board / 3], [1.02, 0.28], shade(WOOD, 0.95 + grain(74 + board) * 0.4));
  }
}

function castShadows({ pen, plots, ruins }: Sheet): void {
  pen.fillStyle = 'rgb(6 8 20 / 0.42)';
  pen.beginPath();
  for (const { x, y } of plots.filter(({ kind }) => kind === 'wall')) {
    const reach = ruins && isInside(ruins.keep, x, y) ? 0.75 : 0.45;
    pen.rect(x + 0.1, y + 0.1, 0.9 + reach, 0.9 + reach * 0.7);
  }
  pen.fill();
}

export function paintRubble({ pen, colours }: Sheet, { x, y, grain }: Plot): void {
  oval(pen, [x + 0.5, y + 0.55], [0.6, 0.45], shade(colours.stone, 0.45), 0.45);
  for (let stone = 0; stone < 5; stone++) {
    const [left, top] = [x - 0.05 + grain(80 + stone) * 0.8, y + stone * 0.17];
    const [width, tilt] = [0.18 + grain(85 + stone) * 0.22, grain(90 + stone) * 0.2 - 0.1];
    const face = (drop: number): Dot[] => [
      [left, top],
      [left + width, top + tilt],
      [left + width, top + tilt + drop],
      [left, top + drop],
    ];
    facet(pen, face(0.28), shade(colours.stone, 0.45));
    facet(pen, face(0.17), shade(colours.stone, 1.05 + grain(95 + stone) * 0.4));
  }
}
