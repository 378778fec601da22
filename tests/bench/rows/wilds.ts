import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { pack, under } from '../../packs/support/files';
import { nextMove } from '../../support/next-move';
import { savedGameFiles } from '../../support/saves';
import { openTimedHost, type TimedHost } from '../host';
import { median, race } from '../timing';

const NEAR_CHUNKS = 10;
const LONG_OUTING = 8000;
/** The outing keeps moving, since its end has more to sum up with each chunk. */
const STEPS_A_CHUNK = 8;
/** Long enough for work that the last command put off. */
const AFTERMATH_MS = 1000;

const WAYS_AND_BACK = [
  ['east', 'west'],
  ['north', 'south'],
  ['south', 'north'],
] as const;

/** Nothing here kills a hero who keeps to the trails. */
const CALM_WILDS = {
  patch: 'base:wilds',
  dread: { perRoom: 0, perTurn: 0 },
  trailMonsters: 0,
  trailMonstersPerDepth: 0,
  strongholdMonsters: 0,
  lairChance: 0,
  eventChance: 0,
};

function outingOf(host: TimedHost) {
  const screen = host.screen();
  if (screen.kind !== 'run' || screen.map.kind !== 'wilds') throw new Error('The outing has ended.');
  return { screen, map: screen.map };
}

/** Returns the time of each command that it took. */
async function crossChunk(host: TimedHost) {
  const [from] = outingOf(host).map.chunk;
  const times = [];
  while (outingOf(host).map.chunk[0] === from) {
    if (times.length > 100) throw new Error('The trail does not lead east.');
    const { screen, map } = outingOf(host);
    times.push(
      await host.send(map.headings.length > 0 ? { type: 'followTrail', to: 'east' } : nextMove(screen)),
    );
  }
  return times;
}

async function walkEast(chunks: number) {
  const host = await openTimedHost({
    ...under('mods', pack('calm', { 'wilds/calm.json': CALM_WILDS })),
    ...savedGameFiles(),
  });
  await host.send({ type: 'startRun', dungeonId: 'base:wilds' });
  for (let crossed = 0; crossed < chunks; crossed++) await crossChunk(host);
  return host;
}

/** A step from the western gate and the step back, by turns. */
function pace(host: TimedHost) {
  const ways = WAYS_AND_BACK.find(([way]) => outingOf(host).map.headings.includes(way));
  if (!ways) throw new Error('No step leads away from the gate.');
  return (step: number) => host.send({ type: 'walk', direction: ways[step % 2] });
}

async function measureDistance() {
  const [far, near] = await Promise.all([NEAR_CHUNKS * 10, NEAR_CHUNKS].map(walkEast));
  const times = await race({ ours: pace(far), baseline: pace(near) }, { warmUp: 100, rounds: 500 });
  await Promise.all([far.close(), near.close()]);
  return { work: 'A step, ten times as far into the Wilds', unit: 'ms', ...times, aim: 2 };
}

async function measureEnding() {
  const host = await walkEast(0);
  const times = [];
  while (times.length < LONG_OUTING) {
    times.push(...(await crossChunk(host)));
    const takeStep = pace(host);
    for (let step = 0; step < STEPS_A_CHUNK; step++) times.push(await takeStep(step));
  }
  // A resumed outing is the hard case: none of its chunks is still in memory.
  await host.restart();

  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  await sleep(10);
  const answer = await host.send({ type: 'abandon' });
  await sleep(AFTERMATH_MS);
  pauses.disable();
  if (host.screen().kind !== 'end') throw new Error('The outing did not end.');
  await host.close();
  return {
    work: 'The longest wait on ending an outing of 8,000 commands',
    unit: 'ms',
    value: Math.max(answer, pauses.max / 1e6),
    // Later commands are slower, and would excuse a longer wait.
    baseline: median(times.slice(0, LONG_OUTING / 10)),
    aim: 50,
  };
}

export async function measure() {
  return [await measureDistance(), await measureEnding()];
}
