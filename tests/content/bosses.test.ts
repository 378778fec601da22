import { describe, expect, it } from 'vitest';
import { buildArena, enterArena, figuresOf } from '../../src-main/analysis/arena';
import { currentFight } from '../../src-main/core/combatant';
import { step } from '../../src-main/core/engine';
import { shippedContent } from '../support/content';

/** The fight as it begins and after each turn. The Delver is bare-handed, and hits for exactly `damage`. */
function fight(boss: string, damage: number, ...plays: [string, number?][]) {
  const shipped = shippedContent();
  const registry = {
    ...shipped,
    find: (kind, id) =>
      kind === 'hero' && id === 'base:delver'
        ? { ...shipped.get(kind, id), damage: [damage, damage], health: 200 }
        : shipped.find(kind, id),
  };
  const arena = buildArena(
    { monsterIds: [`base:${boss}`], heroId: 'base:delver', itemIds: [], dread: 0 },
    registry as any,
  );
  const turns = [enterArena(arena, '1')];
  for (const [skill, target] of plays) {
    const command = { type: 'skill', skillId: `base:${skill}`, ...(target && { target }) } as const;
    const stepped = step(turns.at(-1)!.run, command, arena.content);
    if (!stepped.success) throw new Error(`${skill} was refused`);
    turns.push(stepped.value);
  }
  return turns.map((turn) => ({
    ...figuresOf(turn, arena.content),
    phantoms: currentFight({ run: turn.run, content: arena.content }).foes.filter((foe) => foe.phantom)
      .length,
  }));
}

const lossesOf = (turns) =>
  turns.slice(1).map(({ foes }, index) => turns[index].foes[0].health - foes[0].health);

describe('the second bosses', () => {
  it('shield the Patchwork Saint with a candle, which burns her when it breaks', () => {
    expect(lossesOf(fight('the_patchwork_saint', 7, ['strike', 1]))).toEqual([4]);
    expect(lossesOf(fight('the_patchwork_saint', 7, ['strike', 2], ['strike']))).toEqual([8, 7]);
  });

  it('raise the Lock-Keeper’s water each turn, unless a great blow lowers it', () => {
    const flood = (damage: number) =>
      fight('the_lock_keeper', damage, ['strike'], ['strike'], ['strike']).map(
        ({ hero }) => hero.statuses['base:flood'] ?? 0,
      );
    expect(flood(9)).toEqual([0, 1, 2, 4]);
    expect(flood(10)).toEqual([0, 1, 1, 2]);
  });

  it('hide the Conjuror among phantoms, even from the calm', () => {
    expect(fight('the_conjuror', 7, ['guard']).map(({ phantoms }) => phantoms)).toEqual([1, 3]);
  });

  it('bare the Hoard-Worm a little more with each hit, until it wallows', () => {
    expect(lossesOf(fight('the_hoard_worm', 5, ...Array(5).fill(['strike'])))).toEqual([5, 6, 7, 8, 5]);
  });

  it.each(['ossuary', 'drowned_wheel', 'silvered_halls', 'kings_barrow'])(
    'drop the same trophy in %s',
    (id) => {
      const content = shippedContent();
      const { bossId, otherBosses } = content.get('dungeon', id);
      expect(otherBosses!.map(({ monster }) => content.get('monster', monster).drops)).toEqual([
        content.get('monster', bossId!).drops,
      ]);
    },
  );
});
