import { moveOf } from '../../core/combat';
import type { EventOf, GameEvent, SeededRNG, Status } from '../../core/foundation';
import { theName } from '../wording';
import { gain, harm, type Narrator, plain, type Remark } from './remark';

export type FoeEvent = Extract<GameEvent, { readonly monsterId: string }>;

/** How often a monster that survives a blow has one of its `hurt` lines told. */
const HURT_LINE_CHANCE = 0.35;

export const HERO_CONDUCT: Readonly<Record<EventOf<'HERO_ACTED'>['how'], Remark>> = {
  guarded: plain('You raise your guard.'),
  dodged: plain('You slip the first hit.'),
  dodgedClean: gain('You slip aside, and see an opening.'),
  dodgedNothing: plain('You dodge a blow that never comes.'),
  fellShort: harm('You turn to run, and it cuts you off.'),
  reeled: harm('You reel, and your blow goes wide.'),
};

export const AFFLICTED: Readonly<Record<Status, string>> = {
  poison: 'poisoned',
  bleed: 'bleeding',
  weakness: 'weakened',
  stun: 'stunned',
};

function lineFrom(lines: readonly string[], rng: SeededRNG): string | undefined {
  return lines.length > 0 ? rng.pick(lines) : undefined;
}

export function remarkOnFoe(event: FoeEvent, narrator: Narrator): Remark | null {
  const { content, rng } = narrator;
  const { name, lines, phases } = content.get('monster', event.monsterId);
  const it = theName(name);
  switch (event.type) {
    case 'COMBAT_STARTED':
      return harm(lineFrom(lines.appear, rng) ?? `${it} comes at you.`);
    case 'COMBAT_ENDED':
      return event.result === 'fled' ? plain(`You get away from ${it}.`) : null;
    case 'FOE_ACTED':
      return remarkOnMove(event, narrator);
    case 'FOE_HIT': {
      const isBlow = event.by === 'strike' || event.by === 'heavy';
      const reaction =
        isBlow && event.survived && rng.chance(HURT_LINE_CHANCE) ? lineFrom(lines.hurt, rng) : undefined;
      return plain([describeHit(event, it), reaction].filter(Boolean).join(' '));
    }
    case 'FOE_HEALED':
      return harm(`${it} recovers ${event.amount} health.`);
    case 'FOE_CHANGED_PHASE': {
      const line = phases[event.phase]?.line ?? '';
      return harm(line === '' ? `${it} changes.` : line);
    }
    case 'FOE_FELL':
      return gain(lineFrom(lines.death, rng) ?? `${it} ${event.rank === 'watcher' ? 'withdraws' : 'falls'}.`);
  }
}

function remarkOnMove({ monsterId, moveId, how }: EventOf<'FOE_ACTED'>, { content, rng }: Narrator): Remark {
  const monster = content.get('monster', monsterId);
  const move = moveOf(monster, moveId);
  const it = theName(monster.name);
  switch (how) {
    case 'used':
      return plain(
        lineFrom(move.lines, rng) ?? lineFrom(monster.lines.attack, rng) ?? `${it} moves: ${move.name}.`,
      );
    case 'prepared':
      return plain(`${it} gathers itself: ${move.name}.`);
    case 'broken':
      return gain(`You break its ${move.name}.`);
    case 'stunned':
      return gain(`${it} is stunned, and loses its move.`);
  }
}

function describeHit({ by, amount }: EventOf<'FOE_HIT'>, it: string): string {
  switch (by) {
    case 'strike':
      return `You strike ${it} for ${amount}.`;
    case 'heavy':
      return `Your heavy blow lands for ${amount}.`;
    case 'counter':
      return `Your guard returns ${amount}.`;
    case 'poison':
      return `Poison eats ${amount} from ${it}.`;
    case 'bleed':
      return `${it} bleeds for ${amount}.`;
    case 'effect':
      return `${it} takes ${amount} damage.`;
  }
}
