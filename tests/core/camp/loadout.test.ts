import { expect, it } from 'vitest';
import { depart, newProfile, packItem, type Profile, usualOutfit } from '../../../src-main/core/camp';
import { createContentRegistry, dungeonSchema } from '../../../src-main/core/content';
import { shippedContent } from '../../support/content';

const content = shippedContent();
const DRAUGHT = 'base:healing_draught';

function owning(...ids: string[]): Profile {
  return { ...newProfile('packing', content), stash: ids.map((id) => ({ id, name: id, count: 20 })) };
}

it('wears the weapon that was packed last, and bags the other', () => {
  const [first, second] = content
    .all('item')
    .filter(({ type }) => type === 'weapon')
    .map(({ id }) => id);
  const profile = packItem(packItem(owning(first, second), first, content).value, second, content).value;
  const { equipment, bag } = usualOutfit(profile, content).hero;
  expect([equipment.weapon?.templateId, bag.at(-1)?.templateId]).toEqual([second, first]);
});

it('packs until the bag is full', () => {
  let profile = owning(DRAUGHT);
  const room = content.tuning.combat.bagSize - usualOutfit(profile, content).hero.bag.length;
  for (let packed = 0; packed < room; packed++) profile = packItem(profile, DRAUGHT, content).value;
  expect(packItem(profile, DRAUGHT, content)).toMatchObject({ error: { code: 'BAG_FULL' } });
});

it('does not set out with more than fits beside a dungeon’s own kit, unless for practice', () => {
  const startingKit = Array.from({ length: content.tuning.combat.bagSize }, () => DRAUGHT);
  const dungeon = [dungeonSchema.parse({ id: 'mod:feast', name: 'The Feast', startingKit })];
  const modded = createContentRegistry(
    { dungeon, item: content.all('item'), hero: content.all('hero') },
    content.tuning,
  );
  const profile = packItem(owning(DRAUGHT), DRAUGHT, modded).value;
  const journey = { dungeonId: 'mod:feast', seed: '1' };

  expect(depart(profile, { ...journey, practice: false }, modded)).toMatchObject({
    error: { code: 'BAG_FULL' },
  });
  expect(depart(profile, { ...journey, practice: true }, modded).value).toMatchObject({
    practice: true,
    loadout: [],
  });
});
