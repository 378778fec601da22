import { BLACK, BONE, IRON, shade, WOOD } from '../../../scene/paint/colour';
import { paintGrowth, paintWeed } from './flora';
import { fromCentre, type Plot, type Sheet, swellAt } from './sheet';
import { box, type Dot, facet, lines, oval, shadowUnder } from './strokes';

type Litter = (sheet: Sheet, plot: Plot) => void;

const barrel: Litter = ({ pen }, { x, y }) => {
  shadowUnder(pen, [x + 0.5, y + 0.8], 0.3);
  oval(pen, [x + 0.5, y + 0.55], [0.3, 0.38], shade(WOOD, 1.1));
  box(pen, [x + 0.21, y + 0.58], [0.58, 0.07], IRON);
  oval(pen, [x + 0.5, y + 0.3], [0.24, 0.14], shade(WOOD, 1.7));
};

const wheel: Litter = ({ pen }, { x, y }) => {
  const rim = Array.from({ length: 9 }, (_, step): Dot => [
    x + 0.5 + Math.cos(step * 0.7) * 0.42,
    y + 0.5 + Math.sin(step * 0.7) * 0.3,
  ]);
  const spokes = rim.filter((_, step) => step % 2 === 0).map((end): Dot[] => [[x + 0.5, y + 0.5], end]);
  lines(pen, [rim, ...spokes], 0.08, shade(WOOD, 0.9));
};

const beams: Litter = ({ pen }, { x, y, grain }) => {
  const planks = [0, 1].map((plank): Dot[] => [
    [x - 0.1, y + grain(200 + plank)],
    [x + 1.1, y + grain(202 + plank)],
  ]);
  lines(pen, planks, 0.22, BLACK, 0.4);
  lines(pen, planks, 0.13, shade(WOOD, 1.3));
};

const grave: Litter = ({ pen, colours }, { x, y, grain }) => {
  const lean = grain(200) * 0.3 - 0.15;
  oval(pen, [x + 0.5, y + 0.8], [0.3, 0.4], BLACK, 0.25);
  facet(
    pen,
    [
      [x + 0.27, y + 0.6],
      [x + 0.27 + lean, y + 0.05],
      [x + 0.5 + lean, y - 0.1],
      [x + 0.73 + lean, y + 0.05],
      [x + 0.73, y + 0.6],
    ],
    shade(colours.stone, 1.3),
  );
  lines(
    pen,
    [
      [
        [x + 0.5 + lean, y + 0.1],
        [x + 0.5, y + 0.45],
      ],
      [
        [x + 0.38 + lean, y + 0.2],
        [x + 0.62 + lean, y + 0.2],
      ],
    ],
    0.05,
    BLACK,
    0.6,
  );
};

const bones: Litter = ({ pen }, { x, y }) => {
  lines(
    pen,
    [
      [
        [x + 0.2, y + 0.75],
        [x + 0.7, y + 0.6],
      ],
      [
        [x + 0.35, y + 0.5],
        [x + 0.55, y + 0.85],
      ],
    ],
    0.07,
    BONE,
  );
  oval(pen, [x + 0.72, y + 0.35], [0.14, 0.12], BONE);
};

const LITTER = [barrel, wheel, beams, beams, bones];

/** Graded ground can all be walked. The land has grown back over some of it, and the rest is littered. */
export function paintYard(sheet: Sheet, plot: Plot): void {
  const { x, y, grain } = plot;
  if (!sheet.ruins) return;
  const reach = fromCentre(sheet.ruins.footprint, x, y);
  const isOpen = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ].every(
    ([east = 0, south = 0]) => !['wall', 'street', 'openDoor'].includes(sheet.kindAt(x + east, y + south)),
  );
  const regrowth =
    sheet.overgrowth * (reach > 1 ? 1.3 : 0.9 * reach * Math.max(0, swellAt(x, y, 5) * 2 - 0.8));

  if (isOpen && grain(190) < regrowth) paintGrowth(sheet, plot);
  else if (reach < 0.82 && isOpen && swellAt(x, y, 6) < 0.22 && x % 2 === 0 && y % 2 === 0)
    grave(sheet, plot);
  else if (reach < 0.85 && grain(191) < (isOpen ? 0.035 : 0.08))
    LITTER[Math.floor(grain(192) * LITTER.length)]?.(sheet, plot);
  else paintWeed(sheet, plot);
}
