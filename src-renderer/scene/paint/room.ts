import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../geometry';
import type { RoomSubject } from '../plan';
import { OPEN_SETS, type Bay } from '../room-layout';
import { BLOOD, BONE, css, mix, PAGE, shade } from './colour';
import {
  paintBanner,
  paintCandles,
  paintMist,
  paintRubble,
  paintShelves,
  paintTorch,
  weatherWall,
} from './dressing';
import { gradient, type Easel, type Painting } from './easel';
import { paintFloor, paintPassage, paintPillar, paintRecess, paintWall } from './masonry';
import type { Pen } from './pens';
import { SETS } from './sets';
import { box, type Arch, type Point } from './shapes';

const TOP_FADE = 110;
const SIDE_FADE = 260;

/** What fills a bay with no door. It stands clear of the floor, so that it is never taken for a way out. */
function paintNiche(easel: Easel, arch: Arch, { set, emblems }: RoomSubject): void {
  const { dice, stone, fog } = easel.materials;
  const raised = { ...arch, base: arch.base - 78, height: arch.height - 86, width: arch.width * 0.86 };
  if (set === 'boss' || dice.chance(0.22)) {
    const cloth = set === 'boss' ? BLOOD : mix(BLOOD, shade(fog, 0.5), dice.between(0, 1));
    paintBanner(
      easel,
      { x: arch.x, y: raised.base - 10, size: arch.width * 0.62 },
      cloth,
      dice.pick(emblems) ?? 'crowned-skull',
    );
    return;
  }
  paintRecess(easel, raised, 17);
  if (dice.chance(0.6)) {
    paintShelves(easel, raised, emblems);
  } else {
    const statue = dice.pick(['hooded-figure', 'gargoyle', 'stone-bust', 'cowled']) ?? '';
    easel.emblem(statue, { x: arch.x, y: raised.base, size: raised.width * 0.9 }, shade(stone, 1));
  }
  easel.block(box(arch.x - raised.width / 2 - 26, raised.base, raised.width + 52, 16, 3), 1.3, 0.9);
  if (dice.chance(0.6))
    paintCandles(easel, { x: arch.x + raised.width * dice.between(-0.4, 0.4), y: raised.base, size: 24 });
}

function dim({ air, height }: Easel): void {
  air.fillStyle = css(PAGE, 0.45);
  air.fillRect(0, 0, SCENE_WIDTH, height);
}

export function* paintRoom(easel: Easel, subject: RoomSubject): Painting {
  const { set, layout } = subject;
  const { dice, stone, craft } = easel.materials;
  const point = craft.point * 0.7 + dice.between(0, 0.3);
  const archOf = ({ x, width, height }: Bay): Arch => ({ x, base: FLOOR_LINE, width, height, point });
  const slender = 3 / layout.bays.length;

  yield* paintWall(easel, FLOOR_LINE);
  yield;
  weatherWall(easel, FLOOR_LINE);
  yield;
  paintFloor(easel, FLOOR_LINE);
  for (const bay of layout.bays) {
    yield;
    if (bay.holds === 'door') paintPassage(easel, archOf(bay), 27 * slender);
    else if (bay.holds === 'niche' || OPEN_SETS.includes(set)) paintNiche(easel, archOf(bay), subject);
  }
  yield;
  for (const x of layout.pillars) paintPillar(easel, x, FLOOR_LINE + 16, 56 * slender);
  for (const torch of layout.torches) paintTorch(easel, torch, FLOOR_LINE);
  yield;

  const middle = layout.bays[(layout.bays.length - 1) / 2];
  if (middle) SETS[set](easel, archOf(middle));
  yield;

  for (const spot of layout.props) {
    if (spot.art) easel.shadow(spot);
    // A pack's image is set over the picture by the page.
    if (spot.art?.imageId === null)
      easel.emblem(spot.art.emblem, spot, mix(BONE, stone, 0.5), dice.between(-10, 10));
    paintRubble(easel, { ...spot, size: spot.size * 0.7 });
  }
  paintMist(easel, FLOOR_LINE + 10, 0.085);
  if (subject.isDark) dim(easel);
  yield;
}

/** The dark gathers from the edges as Dread rises. */
function closeIn(air: Pen, chill: number): void {
  air.save();
  air.translate(CENTRE, 320);
  air.scale(900, 540);
  const dark = air.createRadialGradient(0, 0, 0.56 - chill * 0.34, 0, 0, 1 - chill * 0.14);
  dark.addColorStop(0, css(PAGE, 0));
  dark.addColorStop(1, css(mix(PAGE, [13, 4, 32], chill), 0.92));
  air.fillStyle = dark;
  air.fillRect(-1, -1, 2, 2);
  air.restore();
}

/** Darkens the room's edges to the page's own colour, so that it has no border at any shape of window. */
export function* fadeIntoPage({ air, height }: Easel, chill: number): Painting {
  function fade(from: Point, to: Point, band: Path2D): void {
    const stops = [0, 0.35, 0.85, 1].map((opacity) => css(PAGE, opacity));
    air.fillStyle = gradient(air, from, to, stops);
    air.fill(band);
  }

  closeIn(air, chill);
  yield;
  const [floor, right] = [FLOOR_LINE + 40, SCENE_WIDTH - SIDE_FADE];
  fade([0, floor], [0, height - 30], box(0, floor, SCENE_WIDTH, height));
  fade([0, TOP_FADE], [0, -50], box(0, 0, SCENE_WIDTH, TOP_FADE));
  fade([SIDE_FADE, 0], [0, 0], box(0, 0, SIDE_FADE, height));
  fade([right, 0], [SCENE_WIDTH, 0], box(right, 0, SCENE_WIDTH, height));
  yield;
}
