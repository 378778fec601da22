import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseFormula } from '../../src-main/core/content';
import {
  CONTENT_DOCUMENT,
  GAME_DOCUMENT,
  HISTORY_DOCUMENT,
  REPLAY_DOCUMENT,
} from '../../src-main/saves/documents';
import { readDocument, seal, unseal } from '../../src-main/saves/envelope';
import { inLanguage } from '../../src-main/host/language-scope';
import { createLanguage } from '../../src-shared/words';
import { arrive } from '../support/arrive';
import { ROOT } from '../support/folders';
import type { Player } from '../support/player';

const SCENES = path.join(ROOT, 'tests', 'fixtures', 'saves', 'format-1-scenes');
const RUNS = readdirSync(SCENES).filter((name) => !['content', 'README.md'].includes(name));

function readJson(...names: string[]) {
  return JSON.parse(readFileSync(path.join(SCENES, ...names), 'utf8'));
}

function asFormat1(document: Parameters<typeof seal>[0], data: unknown) {
  return seal({ ...document, migrations: [] }, data).text;
}

async function open(scene: string, change: (player: Player) => void = () => {}) {
  const player = await arrive();
  return player.restart(() => {
    rmSync(player.pathOf('saves'), { recursive: true, force: true });
    cpSync(path.join(SCENES, scene), player.pathOf('saves'), { recursive: true });
    cpSync(path.join(SCENES, 'content'), player.pathOf('saves/content'), { recursive: true });
    change(player);
  });
}

function figuresOf({ view: { screen } }: Player) {
  if (screen.kind !== 'run') return { screen: screen.kind };
  const { health, maxHealth, stamina, maxStamina, damage, armor, gold, score, bag, bagSize } = screen.hero;
  const foe = screen.foes.at(0);
  return {
    screen: 'run',
    floor: screen.floor,
    dread: screen.dread.value,
    ...{ health, maxHealth, maxStamina, damage, armor, gold, score, bagSize },
    stamina: foe && stamina,
    bag: bag.map(({ templateId }) => templateId),
    foe: foe
      ? {
          id: foe.templateId,
          rank: foe.rank,
          turn: foe.turn,
          health: foe.health.shown,
          armor: foe.armor,
          move: foe.intent.moveId,
          kind: foe.intent.kind,
          damage: foe.intent.damage,
          hits: foe.intent.hits,
        }
      : null,
  };
}

function journalOf(player: Player) {
  return player
    .screen('run')
    .journal.filter(({ tone }) => tone !== 'whisper')
    .map(({ text }) => text);
}

describe('a run that format 1 saved', () => {
  it.each(RUNS.filter((scene) => scene !== 'endless-fight'))(
    'goes on from the same figures, to the same figures: %s',
    async (scene) => {
      const { opened, then } = readJson(scene, 'facts.json');
      const player = await open(scene);
      expect(player.notices).toBe('');
      expect(figuresOf(player)).toEqual(opened);

      for (const [index, { command, after }] of then.entries()) {
        player.do(command.type === 'fight' ? { type: 'skill', skillId: `base:${command.action}` } : command);
        // From here the save is of format 2, and its content still of format 1.
        if (index === 0) player.restart();
        expect({ index, ...figuresOf(player) }).toEqual({ index, ...after });
      }
      expect(player.notices).toBe('');
    },
  );

  it('keeps the lines that the engine wrote in English as events, which any language can tell', async () => {
    const player = await open('wilds');
    const language = createLanguage('de', { 'Something waits ahead: {name}.': 'Da wartet: {name}.' });
    expect(journalOf(player)).toContain('Something waits ahead: Deserter.');
    expect(
      inLanguage(
        () => language,
        () => journalOf(player.restart()),
      ),
    ).toContain('Da wartet: Deserter.');
  });

  it('goes on from turn 60 of a longer fight, which would now kill at once', async () => {
    const { opened } = readJson('endless-fight', 'facts.json');
    const player = await open('endless-fight');
    expect(opened.foe.turn).toBe(68);
    expect(figuresOf(player)).toEqual({ ...opened, foe: { ...opened.foe, turn: 60 } });
    expect(figuresOf(player.do({ type: 'skill', skillId: 'base:guard' })).health).toBe(opened.health);
  });

  it.each(RUNS.filter((scene) => scene !== 'poisoned-to-death'))(
    'keeps each line of its journal, with its figures: %s',
    async (scene) => {
      const numbersIn = (lines: string[]) => lines.map((line) => line.match(/\d+/g));
      expect(numbersIn(journalOf(await open(scene)))).toEqual(
        numbersIn(readJson(scene, 'facts.json').journal),
      );
    },
  );

  it('says in its journal who did what', async () => {
    expect(journalOf(await open('event-after-fight'))).toEqual(
      expect.arrayContaining([
        'The Hag takes 3 damage from Poison.',
        'You take 5 damage from Bleed.',
        'The Hag shakes off what ailed it.',
        'Your heavy blow lands for 18.',
        'The kill restores 6 health.',
      ]),
    );
    expect(journalOf(await open('statuses'))).toEqual(
      expect.arrayContaining(['You are stunned.', 'The Hag is stunned.', 'The Hag loses its move.']),
    );
    expect(journalOf(await open('opening')).slice(-1)).toEqual(['You are poised to strike.']);
  });

  it('keeps its cause of death, at its end and in the history', async () => {
    const player = await open('poisoned-to-death');
    const { result, run } = readDocument(GAME_DOCUMENT, player.pathOf('saves/game.json')).value.expedition;
    const cause = { kind: 'status', id: 'base:poison' };
    expect([run.ending.cause, result.record.cause]).toEqual([cause, cause]);
    expect(player.screen('end').outcome).toBe('died');

    player.do({ type: 'returnToCamp' }).restart();
    const [record] = readDocument(HISTORY_DOCUMENT, player.pathOf('saves/history.json')).value;
    expect(record).toEqual({ ...readJson('poisoned-to-death', 'history.json').data[0], cause });
    expect(readDocument(REPLAY_DOCUMENT, player.history[0].replayFile).value.record).toEqual(record);
    expect(player.notices).toBe('');
  });

  it('leaves its content file as it is, and drops it when the run is over', async () => {
    const name = `content/${readJson('opening', 'game.json').data.expedition.contentHash}.json`;
    const player = await open('opening');
    player.do({ type: 'skill', skillId: 'base:strike' }, { type: 'abandon' });
    expect(player.savedFiles()[name]).toBe(readFileSync(path.join(SCENES, name), 'utf8'));

    player.do({ type: 'returnToCamp' }).run('relics:tomb');
    expect(Object.keys(player.savedFiles())).not.toContain(name);
  });

  it('has its reckoning, though it began under other rules', async () => {
    const player = await open('phase');
    const { reckoning } = player.finishRun().screen('end');
    player.do({ type: 'returnToCamp' }).restart();
    expect(player.session.getReckoning(player.history[0].id)).toEqual({ success: true, value: reckoning });
  });

  it('costs only the run where the run holds a wrong value', async () => {
    const { data } = readJson('phase', 'game.json');
    data.profile.gold = 321;
    data.expedition.run.encounter.health = 'some';
    const player = await open('phase', (closed) =>
      writeFileSync(closed.pathOf('saves/game.json'), asFormat1(GAME_DOCUMENT, data)),
    );
    expect(player.camp.gold).toBe(321);
  });
});

describe('content that format 1 saved', () => {
  const { contentHash } = readJson('statuses', 'game.json').data.expedition;
  const saved = () => readJson('content', `${contentHash}.json`).data;
  const lifted = (data: unknown) => unseal(CONTENT_DOCUMENT, asFormat1(CONTENT_DOCUMENT, data));

  it('is not held to the bounds that packs have gained since', () => {
    const data = saved();
    const many = <Member>(member: (index: number) => Member) =>
      Array.from({ length: 600 }, (_, i) => member(i));
    const { dungeon, event, monster } = data.entries;
    dungeon[0].startingKit = many(() => 'past:vial');
    event[0].choices = many((index) => ({ ...event[0].choices[0], id: `choice_${index}` }));
    monster[0].drops = many(() => ({ item: 'past:vial', chance: 1 }));
    expect(lifted(data).value.entries).toMatchObject({ dungeon, event });
  });

  it.each([
    { health: 1, figure: 0, share: 0, heavyMultiplier: 1 },
    { health: 1_000_000, figure: 20, share: 1, heavyMultiplier: 10 },
    { health: 50, figure: 1, share: 1e-7, heavyMultiplier: 1.001 },
  ])('opens with any tuning that format 1 took: %j', ({ health, figure, share, heavyMultiplier }) => {
    const data = saved();
    Object.assign(data.tuning.combat, {
      hero: { health, bagSize: 40, unarmedDamage: [1, health] },
      stamina: {
        max: 20,
        start: figure,
        perTurn: figure,
        heavyCost: figure,
        dodgeCost: figure,
        guardGain: figure,
      },
      heavyMultiplier,
      guard: { damageTaken: share, damageReturned: share },
      statuses: { poisonDamage: health, bleedDamage: figure, weaknessDamage: share },
    });
    const { hero, skill, status } = lifted(data).value.entries;
    expect(hero).toMatchObject([{ health, damage: [1, health] }]);
    const formulas = [...JSON.stringify([skill, status]).matchAll(/"(?:amount|cost|damage|if)":"(.*?)"/g)];
    expect(formulas.length).toBeGreaterThan(0);
    expect(formulas.filter(([, formula]) => !parseFormula(formula).success)).toEqual([]);
  });
});
