// Plays the game, and keeps its saves as the fixture of the present format:
// node scripts/run.js tests/saves/make-fixture.ts
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { MIGRATIONS, newestFormat } from '../../src-main/saves/migrations';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { Player } from '../support/player';
import { installed } from '../support/relics-pack';
import { factsOfTheCamp, factsOfTheFight } from './fixture-facts';

const fixture = path.join(ROOT, 'tests', 'fixtures', 'saves', `format-${newestFormat(MIGRATIONS)}`);
if (existsSync(fixture))
  throw new Error(`${fixture} exists. The fixture of a released format is never made again.`);

const data = writeFiles(makeTempFolder(), installed());
let seeds = 0;
const player = await Player.open(data, { freshSeed: () => `fixture-${seeds++}` });

player.run('relics:tomb').run('relics:tomb').run('relics:pit', 'a chosen seed').run('base:ossuary');
player.do({ type: 'startRun', dungeonId: 'base:wilds' }, { type: 'followTrail', to: 'east' });
player.do({ type: 'abandon' }, { type: 'returnToCamp' });
player.do({ type: 'sellItem', itemId: 'relics:idol' }, { type: 'buyItem', itemId: 'base:healing_draught' });
player.do({ type: 'packItem', itemId: 'relics:sabre' });
player.enterFight('base:ossuary').do({ type: 'skill', skillId: 'base:guard' });

cpSync(path.join(data, 'saves'), path.join(fixture, 'saves'), { recursive: true });
writeFiles(fixture, { 'facts.json': { fight: factsOfTheFight(player), camp: factsOfTheCamp(player) } });
await player.close();
removeFolder(data);
console.log(`Wrote ${fixture}`);
