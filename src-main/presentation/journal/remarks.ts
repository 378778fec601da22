import type { EventOf, GameEvent } from '../../core/foundation';
import { counted, isWhereabouts, signed, theName } from '../wording';
import { causeName } from './causes';
import { remarkOnCombatant, remarkOnFoe, remarkOnHero } from './fight-remarks';
import { gain, harm, type Narrator, plain, type Remark } from './remark';

const CHEST_REMARKS: Readonly<Record<EventOf<'CHEST_HANDLED'>['how'], Remark>> = {
  foundSafe: plain('You go over every hinge. There is no trap.'),
  foundTrapped: plain('You find a wire under the lid.'),
  picked: plain('The lock turns, and the pick snaps.'),
  forced: plain('You break the lock, loudly.'),
  disarmed: gain('You ease the trap off its spring.'),
  trapSprung: harm('A trap springs.'),
  opened: plain('The lid comes up.'),
};

const ITEM_REMARKS: Readonly<Record<EventOf<'ITEM_MOVED'>['how'], (name: string) => Remark>> = {
  gained: (name) => gain(`You take ${name}.`),
  left: (name) => plain(`Your bag is full. You leave ${name} where it lies.`),
  lost: (name) => harm(`You lose ${name}.`),
  used: (name) => plain(`You use ${name}.`),
  equipped: (name) => plain(`You ready ${name}.`),
  unequipped: (name) => plain(`You put ${name} away.`),
  dropped: (name) => plain(`You drop ${name}.`),
};

/** What the journal says of an event, if anything. */
export function remarkOn(event: GameEvent, narrator: Narrator): Remark | null {
  if ('who' in event) return remarkOnCombatant(event, narrator);
  if ('monsterId' in event) return remarkOnFoe(event, narrator);
  const { content } = narrator;
  switch (event.type) {
    case 'ROOM_ENTERED': {
      const name = narrator.roomName(event.roomId);
      if (name === null) return null;
      if (isWhereabouts(name))
        return plain(
          `You are ${event.firstVisit ? 'now' : 'back'} ${name.charAt(0).toLowerCase()}${name.slice(1)}.`,
        );
      return plain(`You ${event.firstVisit ? 'enter' : 'return to'} ${theName(name)}.`);
    }
    case 'FLOOR_DESCENDED':
      return plain(`You descend to floor ${event.toFloor}.`);
    case 'HERO_ACTED':
      return remarkOnHero(event, narrator);
    case 'SKILL_LEARNED':
      return gain(`You learn ${content.get('skill', event.skillId).name}.`);
    case 'CHAIN_STOPPED':
      return plain('One thing leads to another without end, and the chain is stopped.');
    case 'HEALTH_CHANGED': {
      const source = causeName(event.cause, content);
      return event.amount > 0
        ? gain(`${source} restores ${event.amount} health.`)
        : harm(`You take ${-event.amount} damage from ${source}.`);
    }
    case 'STAMINA_CHANGED':
      return (event.amount > 0 ? gain : harm)(`${signed(event.amount)} stamina.`);
    case 'DREAD_CHANGED':
      return plain(
        `${causeName(event.cause, content)} ${event.amount > 0 ? 'wears on you' : 'steadies you'}.`,
      );
    case 'GOLD_CHANGED':
      return event.amount > 0
        ? gain(`You take ${event.amount} gold.`)
        : plain(`You part with ${-event.amount} gold.`);
    case 'SCORE_CHANGED':
      return gain(`${signed(event.amount)} score.`);
    case 'ITEM_MOVED':
      return ITEM_REMARKS[event.how](theName(content.get('item', event.templateId).name));
    case 'BLESSING_GAINED': {
      const { name, curse } = content.get('blessing', event.blessingId);
      return curse ? harm(`A curse settles on you: ${name}.`) : gain(`You gain ${name}.`);
    }
    case 'TRUTH_REVEALED':
      return gain(
        event.rooms > 0
          ? `Your sight clears, for ${counted(event.rooms, 'room')}.`
          : 'The way ahead lies plain.',
      );
    case 'CHEST_HANDLED':
      return CHEST_REMARKS[event.how];
    case 'NARRATED':
      return { text: event.text, tone: 'plain' };
    case 'ROOM_CLEARED':
    case 'WALKED':
    case 'EVENT_RESOLVED':
    case 'EXTRACTION_COMPLETED':
    case 'PLAYER_KILLED':
      return null;
  }
}
