import { describe, expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

const mods = () =>
  tempFolder({
    'pit/pack.json': { format: 1, id: 'pit', name: 'Pit', version: '1.0.0' },
    'pit/monsters/all.json': [
      { id: 'ogre', name: 'Ogre', hp: 12, damage: 5 },
      { id: 'chief', name: 'Chief', type: 'elite', hp: 30, damage: 1, escort: ['ogre'] },
      { id: 'king', name: 'King', type: 'boss', hp: 30, damage: 1 },
      { id: 'dragon', name: 'Dragon', hp: 900, damage: 900 },
      {
        id: 'mirage',
        name: 'Mirage',
        hp: 9,
        damage: 1,
        triggers: [{ on: 'fightStart', effects: [{ type: 'leave' }] }],
      },
      { id: 'swarm', name: 'Swarm', hp: 9, damage: 1, moves: [{ id: 'sting', name: 'Sting', hits: 12 }] },
    ],
    'pit/items/all.json': [
      { id: 'club', name: 'Club', type: 'weapon', damage: 6 },
      { id: 'wings', name: 'Wings', type: 'trinket', modifiers: { fleeChance: 1, dreadPerRoom: 9 } },
      { id: 'bomb', name: 'Bomb', type: 'consumable', effects: [{ type: 'attack', amount: 7 }] },
      {
        id: 'thorn',
        name: 'Thorn',
        type: 'armor',
        triggers: [
          { on: 'roomEntered', effects: [{ type: 'health', amount: -7 }] },
          { on: 'hurt', effects: [{ type: 'health', amount: 1 }] },
        ],
      },
    ],
  });

const fight = (line: string) => dreadward('fight', '--mods', mods(), ...line.split(' '));
const json = async (line: string) => JSON.parse((await fight(`${line} --json`)).stdout);
const foesOf = ({ foes }) => foes.map(({ id, health }) => `${id} ${health}`);

describe('fight --play', () => {
  it('prints the figures of the start and of each turn', async () => {
    const turn = (health: number, stamina: number, foe: number) => ({
      hero: { health, stamina, statuses: {} },
      foes: [{ id: 'pit:ogre', health: foe, statuses: {} }],
      dread: 30,
    });
    expect(await json('pit:ogre --items club --dread 30 --play base:strike,strike@1')).toEqual({
      turns: [turn(50, 2, 12), turn(45, 3, 6), turn(45, 3, 0)],
      outcome: 'won',
    });
  });

  it('aims at the numbered foe, or else at the first that lives', async () => {
    const { turns, outcome } = await json('ogre ogre king --items club --play guard@3,heavy,strike,strike@3');
    expect(foesOf(turns[4])).toEqual(['pit:ogre 0', 'pit:ogre 3', 'pit:king 21']);
    expect(outcome).toBeNull();
  });

  it('brings a lone monster’s escort, and lets the others named stand in its place', async () => {
    expect(foesOf((await json('chief --play ,')).turns[0])).toEqual(['pit:chief 30', 'pit:ogre 12']);
    expect(foesOf((await json('chief king --play ,')).turns[0])).toEqual(['pit:chief 30', 'pit:king 30']);
  });

  it('adds no Dread and no harm on the way in', async () => {
    const { turns } = await json('chief --items wings,thorn --dread 40 --play ,');
    expect(turns).toMatchObject([{ hero: { health: 50 }, dread: 40 }]);
  });

  it('takes the hero’s kit unless items are given, and uses an item by its id', async () => {
    expect((await json('ogre --play guard,healing_draught')).turns).toHaveLength(3);
    expect(await fight('ogre --items club --play healing_draught')).toMatchObject({ status: 1 });
    const { turns } = await json('ogre ogre --items bomb --play bomb@2');
    expect(foesOf(turns[1])).toEqual(['pit:ogre 12', 'pit:ogre 5']);
  });

  it('warns of gear that finds its slot taken', async () => {
    const { stderr } = await fight('ogre --items club,worn_sword --play strike');
    expect(stderr).toBe('warning: "base:worn_sword" is not worn, since the hero wears one weapon.\n');
  });

  it.each([
    ['dragon --play strike,strike', 'died', { hero: { health: 0 } }],
    ['ogre --items wings --play flee,strike', 'fled', { foes: [{ health: 12 }], dread: 5 }],
    ['ogre --items club --dread 100 --play strike,strike,strike', 'won', { foes: [{ health: 0 }] }],
    ['mirage --play strike', 'won', { foes: [{ id: 'pit:mirage', health: 9 }] }],
  ])('stops with the fight: %s', async (line, outcome, last) => {
    const { status, stdout, stderr } = await fight(`${line} --json`);
    expect([status, stderr]).toEqual([0, 'The fight was over with 1 turn left to play.\n']);
    expect(JSON.parse(stdout).outcome).toBe(outcome);
    expect(JSON.parse(stdout).turns.at(-1)).toMatchObject(last);
  });

  it('prints all of a turn, however long', async () => {
    const { stdout } = await fight('swarm swarm swarm swarm --items thorn --play guard');
    expect(stdout.match(/You take 1 damage/g)).toHaveLength(48);
  });

  it.each([
    ['ogre --play heavy', '"heavy" is not on offer on turn 1. Needs 3 stamina.'],
    ['ogre --play guard,strik', '"strik" is not on offer on turn 2. Choose from strike, heavy'],
    ['ogre --play strike@2', 'No foe 2 is in the fight.'],
    ['ogre king --items club --play guard,heavy,strike@1', 'No foe 1 is in the fight.'],
    ['king --play flee', 'There is no running from this.'],
  ])('fails with the reason: %s', async (line, reason) => {
    const { status, stderr } = await fight(line);
    expect(status).toBe(1);
    expect(stderr).toContain(reason);
  });

  it.each([
    ['ogr', 'Did you mean "ogre"?'],
    ['ogre --items clb', 'Did you mean "club"?'],
    ['ogre --hero nobody', 'There is no hero "nobody"'],
    ['ogre ogre ogre ogre ogre', 'at most 4 foes'],
    ['ogre --play heavy@x', 'like strike or heavy@2'],
    ['ogre --play strike --runs 5', 'cannot be used with'],
    ['ogre --dread 101', 'from 0 to 100'],
  ])('refuses a wrong call: %s', async (line, reason) => {
    const { status, stdout, stderr } = await fight(line);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(reason);
  });
});

describe('fight by a bot', () => {
  it('sums up its fights', async () => {
    expect(await json('ogre --items club --bot reckless --runs 3')).toEqual({
      runs: 3,
      won: 3,
      died: 0,
      meanHealthLost: 5,
      skills: { 'base:strike': 1, 'base:heavy': 0, 'base:guard': 0, 'base:dodge': 0 },
    });
    expect(await json('dragon --bot reckless --runs 2')).toMatchObject({ died: 2, meanHealthLost: 50 });
  });

  it('plays the seeds that follow the first', async () => {
    const lost = async (options: string) => (await json(`ghoul --bot reckless ${options}`)).meanHealthLost;
    const [first, second] = [await lost('--runs 1 --seed 7'), await lost('--runs 1 --seed 8')];
    expect(first).not.toBe(second);
    expect(await lost('--runs 2 --seed 7')).toBe((first + second) / 2);
  });

  it.each(['careful', 'blind', 'greedy', 'reckless', 'random'])('can be left to %s', async (bot) => {
    const { status, stdout } = await fight(`chief --dread 80 --bot ${bot} --runs 2`);
    expect(status).toBe(0);
    expect(stdout).toContain(`The Delver against Chief: 2 fights by the ${bot} bot, at 80 Dread`);
  });
});

describe('a pack that is off by default', () => {
  it('is reached by a full id, or by --mods with its own folder', async () => {
    const statusOf = async (...args: string[]) =>
      (await dreadward('fight', ...args, '--play', 'strike')).status;
    expect(await statusOf('dummy')).toBe(2);
    expect(await statusOf('proving_ground:dummy')).toBe(0);
    expect(await statusOf('dummy', '--mods', 'mods/proving_ground')).toBe(0);
    expect(await statusOf('dummy', '--mods', 'mods')).toBe(2);
  });
});
