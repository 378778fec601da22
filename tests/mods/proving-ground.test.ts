import { describe, expect, it } from 'vitest';
import { buildArena, enterArena } from '../../src-main/analysis/arena';
import { presentItem, presentRun } from '../../src-main/presentation';
import { sentences } from '../../src-main/presentation/wording';
import { dreadward } from '../support/cli';
import { provingGround } from '../support/proving-ground';
import { Play } from '../support/play';

const own = (id: string) => `proving_ground:${id}`;
const times = (count: number, skill: string) => Array(count).fill(skill).join(',');

/** The Pupil has 60 health, no gear, and hits for 6. */
const run = (foes: string, items: string, ...options: string[]) =>
  dreadward('fight', ...foes.split(' '), '--hero', own('pupil'), '--items', items, ...options);

/** Each list has a figure for the start, and one for the end of each turn. */
async function fight(foes: string, items: string, play: string, seed = '1') {
  const { status, stdout, stderr } = await run(foes, items, '--play', play, '--seed', seed, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { turns, outcome } = JSON.parse(stdout);
  const fighter = (who: number) => turns.map(({ hero, foes }) => [hero, ...foes][who]);
  const health = (who: number) => fighter(who).map((each) => each?.health);
  const stacks = (who: number, id: string) => fighter(who).map((each) => each.statuses[own(id)] ?? 0);
  return { outcome, turns, hero: health(0), foe: health(1), health, stacks };
}

describe('the mechanics of the Proving Ground', () => {
  it('stacks strength on the hero', async () => {
    const { foe, stacks } = await fight('dummy', 'lifting_belt', 'strike,flex,strike,flex,strike,heavy');
    expect(stacks(0, 'strength')).toEqual([0, 0, 2, 2, 4, 4, 4]);
    expect(foe).toEqual([80, 74, 74, 66, 66, 56, 36]);
  });

  it('gives a foe strength each turn', async () => {
    const { hero, stacks } = await fight('zealot', '', times(3, 'strike'));
    expect(stacks(1, 'strength')).toEqual([0, 2, 4, 6]);
    expect(hero).toEqual([60, 57, 52, 45]);
  });

  it('has a poison that stacks and fades, on either side', async () => {
    const given = await fight('dummy', 'venom_jar', `envenom,envenom,${times(7, 'guard')}`);
    expect(given.stacks(1, 'venom')).toEqual([0, 3, 6, 5, 4, 3, 2, 1, 0, 0]);
    expect(given.foe).toEqual([80, 76, 69, 63, 58, 54, 51, 49, 48, 48]);
    expect((await fight('adder', '', times(3, 'strike'))).hero).toEqual([60, 56, 50, 42]);
  });

  it('makes a foe take half again, for three of its turns', async () => {
    const { foe } = await fight('dummy', 'crowbar', `expose,${times(3, 'strike')}`);
    expect(foe).toEqual([80, 74, 65, 56, 50]);
  });

  it('lets a foe take at most 1 a hit', async () => {
    expect((await fight('wisp', '', 'strike,heavy,strike')).foe).toEqual([20, 14, 13, 7]);
  });

  it('has a shield that soaks damage and carries over', async () => {
    const { hero, stacks } = await fight('drillmaster', 'buckler', 'brace,strike,strike');
    expect(stacks(0, 'shield')).toEqual([0, 4, 0, 0]);
    expect(hero).toEqual([60, 60, 56, 48]);
  });

  it('has barbs, which do not answer each other', async () => {
    const { hero, foe } = await fight('urchin', 'briar_coat', 'strike,strike');
    expect(hero).toEqual([60, 55, 50]);
    expect(foe).toEqual([24, 16, 8]);
  });

  it('turns away the next harmful status, and says so', async () => {
    const { hero, stacks } = await fight('adder', 'salt_charm', 'strike,strike');
    expect(stacks(0, 'ward')).toEqual([1, 0, 0]);
    expect(stacks(0, 'venom')).toEqual([0, 0, 2]);
    expect(hero).toEqual([60, 59, 55]);
    const { stdout } = await run('adder', 'salt_charm', '--play', 'strike');
    expect(stdout).toContain('Venom does not take hold of you.');
  });

  it('heals by the damage dealt', async () => {
    const { hero } = await fight('drillmaster', 'thirsty_blade', 'strike,strike,heavy');
    expect(hero).toEqual([60, 52, 47, 45]);
  });

  it('survives one death, and not a second', async () => {
    const { hero, outcome } = await fight('drillmaster drillmaster', 'last_candle', times(5, 'strike'));
    expect(hero).toEqual([60, 44, 28, 12, 15, 0]);
    expect(outcome).toBe('died');
  });

  it('doubles every tenth blow', async () => {
    const { foe } = await fight('dummy', 'tally_stick', times(11, 'strike'));
    expect(foe.slice(8)).toEqual([32, 26, 14, 8]);
  });

  it('strikes all foes', async () => {
    const { health } = await fight('dummy dummy dummy', 'long_flail', 'sweep');
    expect([1, 2, 3].map((who) => health(who)[1])).toEqual([74, 74, 74]);
  });

  it('strikes a random foe three times, picking afresh for each', async () => {
    const spreads = new Set<string>();
    for (const seed of ['1', '2', '3', '4']) {
      const { health } = await fight('dummy dummy dummy', 'long_flail', 'ricochet', seed);
      const hits = [1, 2, 3].map((who) => (80 - health(who)[1]) / 3);
      expect(hits[0] + hits[1] + hits[2]).toBe(3);
      spreads.add(hits.join(''));
    }
    expect(spreads.size).toBeGreaterThan(1);
    expect([...spreads].some((spread) => /^[012]+$/.test(spread))).toBe(true);
  });

  it('splits a foe at half health, into two that act from the next turn', async () => {
    const { turns, hero } = await fight('clot', '', 'strike,heavy,strike@3');
    expect(turns[2].foes.slice(1)).toEqual(Array(2).fill({ id: own('clotling'), health: 6, statuses: {} }));
    expect(hero).toEqual([60, 55, 55, 53]);
  });

  it('kills a brood with its summoner', async () => {
    const { health, outcome } = await fight('broodmother', '', times(4, 'strike'));
    expect(health(2)).toEqual([undefined, 8, 8, 8, 0]);
    expect(health(3)).toEqual([undefined, undefined, undefined, 8, 0]);
    expect(outcome).toBe('won');
  });

  it('has a foe heal its allies, and not itself', async () => {
    const { foe, health } = await fight('mender dummy', '', 'strike@2,strike,guard');
    expect(health(2)).toEqual([80, 78, 80, 80]);
    expect(foe).toEqual([12, 12, 6, 6]);
  });

  it('has a foe take blows for its allies', async () => {
    const { foe, health } = await fight('dummy bodyguard', '', times(4, 'strike'));
    expect(health(2)).toEqual([18, 12, 6, 0, 0]);
    expect(foe).toEqual([80, 80, 80, 80, 74]);
  });

  it('angers a foe when the hero guards', async () => {
    const { hero, stacks } = await fight('bull', '', 'strike,guard,strike');
    expect(stacks(1, 'strength')).toEqual([0, 0, 3, 3]);
    expect(hero).toEqual([60, 55, 51, 43]);
  });

  it('has a foe steal gold and run, unless it is killed first', async () => {
    const { stacks, foe, outcome } = await fight('cutpurse', 'bait_purse', times(3, 'guard'));
    expect(stacks(1, 'swag')).toEqual([0, 10, 15, 15]);
    expect([foe.at(-1), outcome]).toEqual([12, 'won']);

    const gold = async (play: string) =>
      (await run('cutpurse', 'bait_purse', '--play', play)).stdout.match(/(take|part with) \d+ gold/g);
    expect(await gold(times(3, 'guard'))).toEqual(['take 15 gold', 'part with 10 gold', 'part with 5 gold']);
    expect((await gold(times(3, 'strike')))?.[3]).toBe('take 15 gold');
  });

  it('deals the hero’s armour as damage', async () => {
    expect((await fight('dummy', 'barn_door', 'bash,strike')).foe).toEqual([80, 73, 69]);
  });

  it('builds a second resource with one skill, and spends it with another', async () => {
    const { foe, stacks } = await fight('dummy', 'hot_poker', 'stoke,stoke,stoke,unleash');
    expect(stacks(0, 'fury')).toEqual([0, 1, 2, 3, 0]);
    expect(foe).toEqual([80, 76, 72, 68, 50]);
    expect((await run('dummy', 'hot_poker', '--play', 'unleash')).stderr).toContain('Needs Fury.');
  });

  it('has a curse that bites in each new room, and in no old one', () => {
    const play = new Play(provingGround, { dungeonId: own('yard') }).press('door/south', 'Put your hand in');
    const health = ['north', 'east', 'west', 'west'].map((way) => play.press(`door/${way}`).run.hero.health);
    expect(health).toEqual([50, 48, 48, 46]);
  });
});

describe('the pack', () => {
  const idsOf = (kind: 'item' | 'monster') =>
    provingGround.all(kind).flatMap(({ id }) => (id.startsWith(own('')) ? id : []));

  it('passes its check with no warning', async () => {
    const { stdout } = await dreadward('check', 'mods/proving_ground', '--seeds', '1', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, problems: [] });
  });

  it('lets each item and each monster be met in its yard', () => {
    const rooms = provingGround.get('dungeon', own('yard')).floors[0].rooms ?? [];
    const placed = rooms.flatMap(({ items, monster }) => [...items, monster]);
    const unplaced = [...idsOf('item'), ...idsOf('monster')].filter((id) => !placed.includes(id));
    expect(unplaced).toEqual(['bodyguard', 'clotling', 'grub'].map(own));
  });

  it('has cards in plain words', async () => {
    const items = idsOf('item').flatMap(
      (id) => presentItem({ id, templateId: id }, provingGround).properties,
    );
    const cardsIn = (monsterId: string, itemIds: string[]) => {
      const matchup = { monsterIds: [monsterId] as const, heroId: own('pupil'), itemIds, dread: 0 };
      const arena = buildArena(matchup, provingGround);
      return presentRun(enterArena(arena, '1').run, [], arena.content);
    };
    const buttons = idsOf('item').flatMap((id) =>
      cardsIn(own('dummy'), [id])
        .choices.filter((choice) => choice.id.startsWith(own('')))
        .map(
          ({ label, detail, workings, unavailable }) =>
            `${label}: ${unavailable ?? sentences(detail, workings)}`,
        ),
    );
    const foes = idsOf('monster').flatMap((id) => {
      const [{ name, badges, intent }] = cardsIn(id, []).foes;
      return [intent.detail, ...badges.map(({ explanation }) => explanation)].map(
        (text) => `${name}: ${text}`,
      );
    });
    await expect([...items, ...buttons, ...foes, ''].join('\n')).toMatchFileSnapshot(
      'proving-ground-cards.txt',
    );
  });

  it('lets a bot win with a skill that it was never taught', async () => {
    const { won, skills } = JSON.parse((await run('bull bull', 'barn_door', '--runs', '1', '--json')).stdout);
    expect(won).toBe(1);
    expect(skills[own('bash')]).toBeGreaterThan(0.5);
  });
});
