import { expect, it } from 'vitest';
import { themeSchema } from '../../src-main/core/content/schemas/theme';
import { featureFigureId } from '../../src-main/presentation/feature';
import { shippedContent } from '../support/content';
import { Expedition, QUIET_KEEPS } from '../support/expedition';
import { Play } from '../support/play';

const content = shippedContent();

it('builds a theme that names no architecture as the plain crypt', () => {
  expect(themeSchema.parse({ id: 'old' }).architecture).toEqual({
    walls: 'masonry',
    pillars: 'stone',
    doorways: 'arch',
    floor: 'flagstones',
    lamps: 'torches',
    overhead: [],
    fixtures: [],
    clutter: [],
  });
});

it('keeps the plain crypt for a dungeon that names no theme', () => {
  const { architecture } = content.get('theme', content.tuning.defaults.theme);
  expect(architecture).toEqual(themeSchema.parse({ id: 'old' }).architecture);
});

it('gives no two dungeons of the base pack the same walls or doorways', () => {
  const built = content
    .all('dungeon')
    .filter(({ id, prologue }) => id.startsWith('base:') && !prologue)
    .map(({ theme }) => content.get('theme', theme!).architecture);
  expect(new Set(built.map(({ walls }) => walls)).size).toBe(5);
  expect(new Set(built.map(({ doorways }) => doorways)).size).toBe(5);
});

it('draws an authored room in its own theme, with its way out and its scenery', () => {
  const play = new Play(content, { dungeonId: 'underground:underground' });
  expect(play.view.scene).toMatchObject({
    set: 'exit',
    architecture: { walls: 'wallpaper' },
    focus: { figureId: 'underground:trapdoor_figure' },
  });
  expect(play.press('door/down').view.scene).toMatchObject({
    set: 'passage',
    architecture: { walls: 'rock' },
  });
});

it('has a figure or a picture for every event of the base pack', () => {
  const undrawn = content.all('event').filter(({ id, figure }) => id.startsWith('base:') && !figure);
  expect(undrawn.filter(({ art }) => !art?.includes(':'))).toEqual([]);
});

it.each([
  [{ type: 'treasure', chestType: 'locked', opened: false }, 'base:locked_chest_figure'],
  [{ type: 'treasure', chestType: 'ornate', opened: true }, 'base:open_chest_figure'],
  [{ type: 'rest', restType: 'corrupted', used: false }, 'base:corrupted_fire_figure'],
  [{ type: 'rest', restType: 'safe_alcove', used: true }, 'base:ashes_figure'],
])('draws %j as %s', (feature: any, figureId) => {
  expect(featureFigureId({ content } as any, feature)).toBe(figureId);
});

it('sets the Wilds in open country, and a keep indoors', () => {
  const play = new Expedition(QUIET_KEEPS);
  expect(play.view.scene.set).toBe('country');
  play.cross('east').lootKeep();
  expect(play.view.scene.set).toBe('combat');
});
