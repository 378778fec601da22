import { moveOf } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import type { EventOf, GameEvent, SeededRNG } from '../../core/foundation';
import { theName } from '../wording';
import { causeName } from './causes';
import { gain, harm, type Narrator, plain, type Remark } from './remark';

export type FoeEvent = Extract<GameEvent, { readonly monsterId: string }>;

/** How often a monster that survives a hit has one of its `hurt` lines told. */
const HURT_LINE_CHANCE = 0.35;

function lineFrom(lines: readonly string[], rng: SeededRNG): string | undefined {
  return lines.length > 0 ? rng.pick(lines) : undefined;
}

export function remarkOnHero(
  { skillId, how }: EventOf<'HERO_ACTED'>,
  { content, rng }: Narrator,
): Remark | null {
  const skill = skillId === null ? undefined : content.get('skill', skillId);
  switch (how) {
    case 'used': {
      // A skill with a line for its hit needs no other.
      const line =
        skill && (lineFrom(skill.lines, rng) ?? (skill.hitLine ? undefined : `You use ${skill.name}.`));
      return line ? plain(line) : null;
    }
    case 'prepared':
      return plain(`You gather yourself: ${skill?.name ?? ''}.`);
    case 'broken':
      return harm(`Your ${skill?.name ?? 'wind-up'} is broken.`);
    case 'lost':
      return harm('You reel, and lose your turn.');
    case 'fellShort':
      return harm('You turn to run, and are cut off.');
    case 'waited':
      return plain('You wait.');
  }
}

type CombatantEvent = Extract<GameEvent, { readonly who: number }>;

export function remarkOnCombatant(event: CombatantEvent, { content }: Narrator): Remark {
  const it = event.monsterId === null ? null : theName(content.get('monster', event.monsterId).name);
  switch (event.type) {
    case 'HIT_AVOIDED':
      return it ? plain(`${it} takes no harm from the hit.`) : gain('The hit does you no harm.');
    case 'STATUS_AVOIDED': {
      const { name } = content.get('status', event.statusId);
      return it ? plain(`${name} does not take hold of ${it}.`) : gain(`${name} does not take hold of you.`);
    }
    case 'STATUSES_CURED':
      return it ? harm(`${it} shakes off what ailed it.`) : gain('Your body is your own again.');
    case 'STATUS_GAINED': {
      const { name, adjective, harmful } = content.get('status', event.statusId);
      const gained = event.stacks > 1 ? `${event.stacks} ${name}` : name;
      if (it) return plain(adjective ? `${it} is ${adjective}.` : `${it} gains ${gained}.`);
      return (harmful ? harm : gain)(adjective ? `You are ${adjective}.` : `You gain ${gained}.`);
    }
  }
}

export function remarkOnFoe(event: FoeEvent, narrator: Narrator): Remark | null {
  const { content, rng } = narrator;
  const { name, lines, phases } = content.get('monster', event.monsterId);
  const it = theName(name);
  switch (event.type) {
    case 'COMBAT_STARTED':
      return harm(lineFrom(lines.appear, rng) ?? `${it} comes at you.`);
    case 'COMBAT_ENDED':
      if (event.result === 'scattered')
        return plain('You get away, and with their leader gone the rest scatter.');
      return event.result === 'fled' ? plain(`You get away from ${it}.`) : null;
    case 'FOE_JOINED':
      return harm(event.how === 'escort' ? `${it} is with it.` : `${it} joins the fight.`);
    case 'FOE_LEFT':
      return plain(`${it} leaves the fight.`);
    case 'FOE_STEPPED_IN':
      return plain(`${it} steps in the way.`);
    case 'FOE_ACTED':
      return remarkOnMove(event, narrator);
    case 'FOE_HIT': {
      const reacts = event.how !== 'effect' && event.survived && rng.chance(HURT_LINE_CHANCE);
      return plain(
        [describeHit(event, it, content), reacts && lineFrom(lines.hurt, rng)].filter(Boolean).join(' '),
      );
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
  const move = moveOf(monster, moveId, content);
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
    case 'lost':
      return gain(`${it} loses its move.`);
  }
}

function describeHit(
  { cause, amount, monsterId }: EventOf<'FOE_HIT'>,
  it: string,
  content: ContentRegistry,
): string {
  const line = cause.kind === 'skill' ? content.get('skill', cause.id).hitLine : undefined;
  if (line) return line.replace(/\{(foe|amount)\}/g, (_, hole) => (hole === 'foe' ? it : String(amount)));
  const isOwnDoing = cause.kind === 'monster' && cause.id === monsterId;
  return `${it} takes ${amount} damage${isOwnDoing ? '' : ` from ${causeName(cause, content)}`}.`;
}
