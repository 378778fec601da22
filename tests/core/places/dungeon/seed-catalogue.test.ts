import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { shippedContent } from '../../../support/content';
import { generate, roomsOf, seeds } from '../../../support/dungeons';

const SEEDS = [...seeds(20).map(String), '0', 'dread', 'Dread', '2031-01-01', 'żółć 测试'];
const bare = (id: string) => id.replace(/^.*:/, '');

function describeContents(contents) {
  switch (contents.type) {
    case 'combat': {
      const { elite, enemyTemplateId } = contents;
      return bare(enemyTemplateId) + (elite ? ` (${bare(elite.templateId)} from ${elite.fromDread})` : '');
    }
    case 'treasure':
      return `${contents.trapped ? 'trapped ' : ''}${contents.chestType} chest`;
    default:
      return bare(contents.eventTemplateId ?? contents.restType ?? contents.bossTemplateId ?? contents.type);
  }
}

function describeDungeon(template, seed: string) {
  const dungeon = generate(template, seed, { content: shippedContent() });
  // The digest catches what the listing leaves out: ids, cells and doors.
  const digest = createHash('sha256').update(JSON.stringify(dungeon)).digest('hex').slice(0, 8);
  const floors = Object.values(dungeon.floors).map((floor) => {
    const rooms = roomsOf(floor).map(({ contents, items }) =>
      [describeContents(contents), ...items.map((item) => bare(item.templateId))].join(' + '),
    );
    return `  ${floor.floorNumber}: ${rooms.join(', ')}`;
  });
  return [`${template.id}, seed ${seed} [${digest}]`, ...floors, ''];
}

// After a deliberate change to generation or to content: npx vitest run seed-catalogue --update
it('generates from each seed what it did before', async () => {
  const lines = shippedContent()
    .all('dungeon')
    .flatMap((template) => SEEDS.flatMap((seed) => describeDungeon(template, seed)));
  await expect(lines.join('\n')).toMatchFileSnapshot('seed-catalogue.txt');
});
