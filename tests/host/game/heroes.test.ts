import { describe, expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import { SEXTON_FILES } from '../../support/heroes-pack';
import type { Player } from '../../support/player';
import { installed } from '../../support/relics-pack';
import { savedGameFiles } from '../../support/saves';

const CHOOSE = { type: 'chooseHero', heroId: 'relics:sexton' } as const;
const sexton = (player: Player) => player.camp.heroes.find(({ id }) => id === CHOOSE.heroId);

describe('a hero', () => {
  it('shows the deed until it is done, and then is played, remembered and recorded', async () => {
    const player = await arrive({ files: SEXTON_FILES });
    expect(sexton(player).locked).toBe('Win the Tomb');
    expect(player.send(CHOOSE).success).toBe(false);

    player.do({ type: 'startRun', dungeonId: 'relics:tomb' }).finishRun();
    expect(player.screen('end').news).toContain(
      'The Sexton has come to the fire, and can be chosen in camp.',
    );
    player.do({ type: 'returnToCamp' }, CHOOSE).restart();
    expect(sexton(player)).toMatchObject({ locked: null, isChosen: true });

    const { hero } = player.enterFight('relics:tomb').screen('run');
    expect([hero.maxHealth, hero.equipment.trinket?.name]).toEqual([33, 'Spade Pin']);
    player.finishRun().do({ type: 'returnToCamp' });
    expect(player.history[0].figures).toContainEqual({ label: 'Hero', value: 'The Sexton' });
    expect(player.camp.skills.known.map(({ name }) => name)).toContain('Dig');
    expect(player.camp.trinkets.known.map(({ name }) => name)).toContain('Spade Pin');
  });

  it('whose pack is away gives way to the usual one', async () => {
    const player = await arrive({ files: savedGameFiles({ heroId: CHOOSE.heroId }) });
    expect(player.camp.heroes.filter(({ isChosen }) => isChosen).map(({ id }) => id)).toEqual([
      'base:delver',
    ]);
    expect(player.run('relics:tomb').history[0].figures).toContainEqual({
      label: 'Hero',
      value: 'The Delver',
    });
  });
});

it('counts the lies that were caught towards a hero who asks for them', async () => {
  const seer = {
    id: 'seer',
    name: 'Seer',
    health: 9,
    unlockCondition: { type: 'total', of: 'liesCaught', count: 3 },
  };
  const moves = [
    { id: 'bite', name: 'Bite' },
    { id: 'brace', name: 'Brace', damage: 0, block: 1 },
  ];
  const pack = installed({
    'heroes/seer.json': seer,
    'monsters/liar.json': { patch: 'relics:moth', falseIntents: 1, moves },
  });
  const player = await arrive({ files: { ...pack, ...savedGameFiles({ liesCaught: 1 }) } });
  player
    .enterFight('relics:tomb')
    .do({ type: 'callIntent', target: 1 }, { type: 'abandon' }, { type: 'returnToCamp' });
  expect(player.camp.heroes.find(({ id }) => id === 'relics:seer').locked).toBe('Catch 3 lies (2 so far)');
});
