import { t } from '../../../src-shared/words';
import { moveOf } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import type { EventOf, GameEvent, SeededRNG } from '../../core/foundation';
import { labelled, moveName, sentences, theName } from '../wording';
import { causeName } from './causes';
import { remarkOnLie, remarkOnWrongCall } from './lie-remarks';
import { gain, harm, type Narrator, plain, type Remark } from './remark';

export type FoeEvent = Extract<GameEvent, { readonly monsterId: string }>;

/** How often a monster that survives a hit has one of its `hurt` lines told. */
const HURT_LINE_CHANCE = 0.35;

function lineFrom(lines: readonly string[], rng: SeededRNG): string | undefined {
  return lines.length > 0 ? rng.pick(lines) : undefined;
}

interface Foe {
  /** As it stands in a sentence. */
  readonly foe: string;
  /** A pack's line need not name the foe, so where the foe has a number, the line is headed by it. */
  readonly quote: (line: string | undefined) => string | undefined;
}

/** All but the leader carry the number on their cards, since several may have one name. */
function foeNamed(name: string, number: number): Foe {
  if (number === 1) return { foe: theName(name), quote: (line) => line };
  const numbered = t('{name} ({number})', { name, number });
  return { foe: theName(numbered), quote: (line) => line && labelled(numbered, line) };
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
        skill &&
        (lineFrom(skill.lines, rng) ??
          (skill.hitLine ? undefined : t('You use {skill}.', { skill: skill.name })));
      return line ? plain(line) : null;
    }
    case 'prepared':
      return plain(t('You gather yourself: {skill}.', { skill: skill?.name ?? '' }));
    case 'broken':
      return harm(skill ? t('Your {skill} is broken.', { skill: skill.name }) : t('Your wind-up is broken.'));
    case 'lost':
      return harm(t('You reel, and lose your turn.'));
    case 'fellShort':
      return harm(t('You turn to run, and are cut off.'));
    case 'waited':
      return plain(t('You wait.'));
  }
}

type CombatantEvent = Extract<GameEvent, { readonly who: number }>;

export function remarkOnCombatant(event: CombatantEvent, { content, isFightOpening }: Narrator): Remark {
  const foe =
    event.monsterId === null
      ? null
      : foeNamed(content.get('monster', event.monsterId).name, isFightOpening ? 1 : event.who).foe;
  switch (event.type) {
    case 'HIT_AVOIDED':
      return foe
        ? plain(t('{foe} takes no harm from the hit.', { foe }))
        : gain(t('The hit does you no harm.'));
    case 'STATUS_AVOIDED': {
      const status = content.get('status', event.statusId).name;
      return foe
        ? plain(t('{status} does not take hold of {foe}.', { status, foe }))
        : gain(t('{status} does not take hold of you.', { status }));
    }
    case 'STATUSES_CURED':
      return foe
        ? harm(t('{foe} shakes off what ailed it.', { foe }))
        : gain(t('Your body is your own again.'));
    case 'STATUS_GAINED': {
      const { name, adjective, harmful } = content.get('status', event.statusId);
      const gained = { stacks: event.stacks, status: name };
      if (foe)
        return plain(
          adjective
            ? t('{foe} is {adjective}.', { foe, adjective })
            : t('{stacks, plural, =1 {{foe} gains {status}.} other {{foe} gains # {status}.}}', {
                foe,
                ...gained,
              }),
        );
      return (harmful ? harm : gain)(
        adjective
          ? t('You are {adjective}.', { adjective })
          : t('{stacks, plural, =1 {You gain {status}.} other {You gain # {status}.}}', gained),
      );
    }
  }
}

export function remarkOnFoe(event: FoeEvent, narrator: Narrator): Remark | null {
  const { content, rng } = narrator;
  const { name, lines, phases } = content.get('monster', event.monsterId);
  const hasNumber = !narrator.isFightOpening && (event.type !== 'FOE_JOINED' || event.how === 'summoned');
  const named = foeNamed(name, hasNumber && 'foe' in event ? event.foe : 1);
  const { foe, quote } = named;
  switch (event.type) {
    case 'COMBAT_STARTED':
      return harm(lineFrom(lines.appear, rng) ?? t('{foe} comes at you.', { foe }));
    case 'COMBAT_ENDED':
      if (event.result === 'scattered')
        return plain(t('You get away, and with their leader gone the rest scatter.'));
      return event.result === 'fled' ? plain(t('You get away from {foe}.', { foe })) : null;
    case 'FOE_JOINED':
      if (event.how === 'doubled')
        return harm(t('You blink, and {foe} stands in two places.', { foe: theName(name) }));
      return harm(
        event.how === 'summoned' ? t('{foe} joins the fight.', { foe }) : t('{foe} is with it.', { foe }),
      );
    case 'FOE_LIE_ENDED':
      return remarkOnLie(event, foe);
    case 'FOE_PROVED_TRUE':
      return remarkOnWrongCall(event, foe);
    case 'FOE_LEFT':
      return plain(t('{foe} leaves the fight.', { foe }));
    case 'FOE_STEPPED_IN':
      return plain(t('{foe} steps in the way.', { foe }));
    case 'FOE_ACTED':
      return remarkOnMove(event, named, narrator);
    case 'FOE_HIT': {
      const reacts = event.how !== 'effect' && event.survived && rng.chance(HURT_LINE_CHANCE);
      return plain(sentences(describeHit(event, named, content), reacts && lineFrom(lines.hurt, rng)));
    }
    case 'FOE_HEALED':
      return harm(t('{foe} recovers {amount} health.', { foe, amount: event.amount }));
    case 'FOE_CHANGED_PHASE': {
      const line = quote(phases[event.phase]?.line) ?? '';
      return harm(line === '' ? t('{foe} changes.', { foe }) : line);
    }
    case 'FOE_FELL':
      return gain(
        quote(lineFrom(lines.death, rng)) ??
          (event.rank === 'watcher' ? t('{foe} withdraws.', { foe }) : t('{foe} falls.', { foe })),
      );
  }
}

function remarkOnMove(
  { monsterId, moveId, how }: EventOf<'FOE_ACTED'>,
  { foe, quote }: Foe,
  { content, rng }: Narrator,
): Remark {
  const monster = content.get('monster', monsterId);
  const move = moveOf(monster, moveId, content);

  switch (how) {
    case 'used':
      return plain(
        quote(lineFrom(move.lines, rng) ?? lineFrom(monster.lines.attack, rng)) ??
          t('{foe} moves: {move}.', { foe, move: moveName(move) }),
      );
    case 'prepared':
      return plain(t('{foe} gathers itself: {move}.', { foe, move: moveName(move) }));
    case 'broken':
      return gain(t('You break its {move}.', { move: moveName(move) }));
    case 'lost':
      return gain(t('{foe} loses its move.', { foe }));
  }
}

function describeHit(
  { cause, amount, monsterId }: EventOf<'FOE_HIT'>,
  { foe, quote }: Foe,
  content: ContentRegistry,
): string {
  const line = cause.kind === 'skill' ? content.get('skill', cause.id).hitLine : undefined;
  const filled = line?.replace(/\{(foe|amount)\}/g, (_, hole) => (hole === 'foe' ? foe : String(amount)));
  const told = line?.includes('{foe}') ? filled : quote(filled);
  if (told) return told;
  const isOwnDoing = cause.kind === 'monster' && cause.id === monsterId;
  return isOwnDoing
    ? t('{foe} takes {amount} damage.', { foe, amount })
    : t('{foe} takes {amount} damage from {cause}.', { foe, amount, cause: causeName(cause, content) });
}
