import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../geometry';
import type { RoomSubject } from '../plan';
import { OPEN_SETS, type Bay } from '../room-layout';
import { CLUTTER_PAINTERS } from './architecture/clutter';
import { DOORWAY_PAINTERS } from './architecture/doorways';
import { FIXTURE_PAINTERS } from './architecture/fixtures';
import { paintSill, raised } from './architecture/fixtures/bay';
import { FLOOR_PAINTERS, reflect } from './architecture/floors';
import { LAMP_PAINTERS } from './architecture/lamps';
import { ROOF_PAINTERS } from './architecture/overhead';
import { PILLAR_PAINTERS } from './architecture/pillars';
import { WALL_PAINTERS } from './architecture/walls';
import { BLOOD, BONE, css, mix, MOONLIGHT, PAGE } from './colour';
import { paintBanner, paintCandles, paintMist, paintRubble } from './dressing';
import type { Easel, Painting } from './easel';
import { paintRecess } from './masonry';
import { SETS } from './sets';
import { oval, type Arch } from './shapes';

const PILLAR_FOOT = FLOOR_LINE + 16;

/** What fills a bay for a theme that lists no fixtures. */
function paintCryptNiche(easel: Easel, bay: Arch, { set, emblems }: RoomSubject): void {
  const { dice, stone } = easel.materials;
  const niche = raised(bay);
  if (set === 'boss') {
    paintBanner(
      easel,
      { x: bay.x, y: niche.base - 10, size: bay.width * 0.62 },
      BLOOD,
      dice.pick(emblems) ?? 'crowned-skull',
    );
    return;
  }
  if (dice.chance(0.22)) {
    FIXTURE_PAINTERS.banner(easel, bay, emblems);
    return;
  }
  if (dice.chance(0.6)) FIXTURE_PAINTERS.shelves(easel, bay, emblems);
  else {
    paintRecess(easel, niche, 17);
    const statue = dice.pick(['hooded-figure', 'gargoyle', 'stone-bust', 'cowled']) ?? '';
    easel.emblem(statue, { x: bay.x, y: niche.base, size: niche.width * 0.9 }, stone);
    paintSill(easel, niche);
  }
  if (dice.chance(0.6))
    paintCandles(easel, { x: bay.x + niche.width * dice.between(-0.4, 0.4), y: niche.base, size: 24 });
}

/** Deals from a list in turn, starting anywhere, so that neighbours differ. */
function dealer<Entry>({ materials: { dice } }: Easel, entries: readonly Entry[]): () => Entry | undefined {
  let next = Math.floor(dice.between(0, entries.length));
  return () => entries[next++ % entries.length];
}

function paintClutter(easel: Easel, { layout, architecture }: RoomSubject): void {
  const { dice, stone } = easel.materials;
  const deal = dealer(easel, architecture.clutter);
  for (const spot of layout.props) {
    const kind = deal();
    if (spot.art) easel.shadow(spot);
    // A pack's image is set over the picture by the page.
    if (spot.art?.imageId === null) {
      if (kind) CLUTTER_PAINTERS[kind](easel, spot);
      else easel.emblem(spot.art.emblem, spot, mix(BONE, stone, 0.5), dice.between(-10, 10));
    }
    if (architecture.floor === 'flagstones') paintRubble(easel, { ...spot, size: spot.size * 0.7 });
  }
}

/** A cold light from one side, unlike the last room's, and dust that hangs in it. */
function paintMood({ air, lights, materials: { dice, fog, flame } }: Easel): void {
  const x = CENTRE + dice.between(330, 520) * (dice.chance(0.5) ? 1 : -1);
  lights.push({
    x,
    y: dice.between(120, 420),
    reach: 420,
    colour: mix(fog, MOONLIGHT, dice.between(0, 0.8)),
    power: dice.between(0.2, 1.5),
  });
  for (let mote = 0; mote < 36; mote++) {
    air.fillStyle = css(flame, dice.between(0.1, 0.5));
    air.fill(oval(CENTRE + dice.between(-480, 480), dice.between(80, 500), dice.between(0.6, 1.8)));
  }
}

function dim({ air, height }: Easel): void {
  air.fillStyle = css(PAGE, 0.45);
  air.fillRect(0, 0, SCENE_WIDTH, height);
}

export function* paintRoom(easel: Easel, subject: RoomSubject): Painting {
  const { set, layout, architecture, emblems } = subject;
  const { dice, craft } = easel.materials;
  const point = craft.point * 0.7 + dice.between(0, 0.3);
  const archOf = ({ x, width, height }: Bay): Arch => ({ x, base: FLOOR_LINE, width, height, point });
  const slender = 3 / layout.bays.length;
  const floor = FLOOR_PAINTERS[architecture.floor];
  const middle = layout.bays[(layout.bays.length - 1) / 2];
  const dealFixture = dealer(easel, architecture.fixtures);

  yield* WALL_PAINTERS[architecture.walls](easel);
  yield;
  floor.paint(easel);
  for (const bay of layout.bays) {
    yield;
    if (bay.holds === 'door') DOORWAY_PAINTERS[architecture.doorways](easel, archOf(bay), 27 * slender);
    else if (bay.holds === 'niche' || OPEN_SETS.includes(set)) {
      const fixture = dealFixture();
      // Many fixtures give light of their own.
      if (!fixture) paintCryptNiche(easel, archOf(bay), subject);
      else if (!subject.isDark) FIXTURE_PAINTERS[fixture](easel, archOf(bay), emblems);
    }
  }
  const dressing = middle && {
    ...subject,
    arch: archOf(middle),
    fixture: set === 'boss' ? architecture.fixtures[0] : dealFixture(),
  };
  if (dressing) SETS[set].wall?.(easel, dressing);
  yield;
  for (const x of layout.pillars)
    PILLAR_PAINTERS[architecture.pillars]?.(easel, x, PILLAR_FOOT, 56 * slender);
  yield;
  if (floor.shine) reflect(easel, FLOOR_LINE + 8, floor.shine);
  for (const roof of architecture.overhead.filter((_, place) => place === 0 || dice.chance(0.4)))
    ROOF_PAINTERS[roof](easel, layout.pillars);
  for (const lamp of layout.torches) LAMP_PAINTERS[architecture.lamps](easel, lamp);
  yield;
  if (dressing) SETS[set].floor?.(easel, dressing);
  paintClutter(easel, subject);
  if (architecture.fixtures.length > 0 && !subject.isDark) paintMood(easel);
  paintMist(easel, FLOOR_LINE + 10, 0.085);
  if (subject.isDark) dim(easel);
  yield;
}
