import { type Message, msg, packText, t } from '../../../src-shared/words';
import type { EventOf, GameEvent } from '../../core/foundation';
import { asWhereabouts, signed, theName } from '../wording';
import { causeName } from './causes';
import { remarkOnCombatant, remarkOnFoe, remarkOnHero } from './fight-remarks';
import { gain, harm, type Narrator, plain, type Remark } from './remark';

const CHEST_REMARKS: Readonly<Record<EventOf<'CHEST_HANDLED'>['how'], () => Remark>> = {
  foundSafe: () => plain(t('You go over every hinge. There is no trap.')),
  foundTrapped: () => plain(t('You find a wire under the lid.')),
  picked: () => plain(t('The lock turns, and the pick snaps.')),
  forced: () => plain(t('You break the lock, loudly.')),
  disarmed: () => gain(t('You ease the trap off its spring.')),
  trapSprung: () => harm(t('A trap springs.')),
  opened: () => plain(t('The lid comes up.')),
};

const ITEM_REMARKS: Readonly<Record<EventOf<'ITEM_MOVED'>['how'], (item: string) => Remark>> = {
  gained: (item) => gain(t('You take {item}.', { item })),
  left: (item) => plain(t('Your bag is full. You leave {item} where it lies.', { item })),
  lost: (item) => harm(t('You lose {item}.', { item })),
  used: (item) => plain(t('You use {item}.', { item })),
  equipped: (item) => plain(t('You ready {item}.', { item })),
  unequipped: (item) => plain(t('You put {item} away.', { item })),
  dropped: (item) => plain(t('You drop {item}.', { item })),
};

const NOTICES: Readonly<Record<EventOf<'NOTICED'>['what'], Message<'name'>>> = {
  ambush: msg('Something was lying in wait.'),
  monster: msg('Something waits ahead: {name}.'),
  ruins: msg('Broken walls rise ahead: {name}.'),
  keepOpened: msg('The door of the keep grinds open.'),
  waystone: msg('The waystone wakes. The stone at home can send you here from now on.'),
  practiceWaystone: msg('The waystone wakes. The stone at home can send you here until this practice ends.'),
  plainScenery: msg('{name}: nothing more to see.'),
};

/** Only ruins can be nameless. */
function describeNotice({ what, name, entryId }: EventOf<'NOTICED'>, { dungeonId }: Narrator): string {
  return t(NOTICES[what], { name: name === null ? t('a stronghold') : packText(name, entryId ?? dungeonId) });
}

/** What the journal says of an event, if anything. */
export function remarkOn(event: GameEvent, narrator: Narrator): Remark | null {
  if ('who' in event) return remarkOnCombatant(event, narrator);
  if ('monsterId' in event) return remarkOnFoe(event, narrator);
  const { content } = narrator;
  switch (event.type) {
    case 'ROOM_ENTERED': {
      const name = narrator.roomName(event.roomId);
      if (name === null) return null;
      const where = asWhereabouts(name);
      if (where)
        return plain(
          event.firstVisit ? t('You are now {where}.', { where }) : t('You are back {where}.', { where }),
        );
      const room = theName(name);
      return plain(
        event.firstVisit ? t('You enter {room}.', { room }) : t('You return to {room}.', { room }),
      );
    }
    case 'FLOOR_DESCENDED':
      return plain(t('You descend to floor {floor}.', { floor: event.toFloor }));
    case 'HERO_ACTED':
      return remarkOnHero(event, narrator);
    case 'SKILL_LEARNED':
      return gain(t('You learn {skill}.', { skill: content.get('skill', event.skillId).name }));
    case 'SKILL_FORGONE':
      return plain(t('You give up {skill}.', { skill: content.get('skill', event.skillId).name }));
    case 'CHAIN_STOPPED':
      return plain(t('One thing leads to another without end, and the chain is stopped.'));
    case 'HEALTH_CHANGED': {
      const cause = causeName(event.cause, content);
      return event.amount > 0
        ? gain(t('{cause} restores {amount} health.', { cause, amount: event.amount }))
        : harm(t('You take {amount} damage from {cause}.', { cause, amount: -event.amount }));
    }
    case 'STAMINA_CHANGED':
      return (event.amount > 0 ? gain : harm)(t('{change} stamina.', { change: signed(event.amount) }));
    case 'DREAD_CHANGED': {
      const cause = causeName(event.cause, content);
      return plain(
        event.amount > 0 ? t('{cause} wears on you.', { cause }) : t('{cause} steadies you.', { cause }),
      );
    }
    case 'GOLD_CHANGED':
      return event.amount > 0
        ? gain(t('You take {gold} gold.', { gold: event.amount }))
        : plain(t('You part with {gold} gold.', { gold: -event.amount }));
    case 'SCORE_CHANGED':
      return gain(t('{change} score.', { change: signed(event.amount) }));
    case 'ITEM_MOVED':
      return ITEM_REMARKS[event.how](theName(content.get('item', event.templateId).name));
    case 'BLESSING_GAINED': {
      const { name, curse } = content.get('blessing', event.blessingId);
      return curse
        ? harm(t('A curse settles on you: {curse}.', { curse: name }))
        : gain(t('You gain {blessing}.', { blessing: name }));
    }
    case 'TRUTH_REVEALED':
      return gain(
        event.rooms > 0
          ? t('Your sight clears, for {rooms, plural, one {# room} other {# rooms}}.', { rooms: event.rooms })
          : t('The way ahead lies plain.'),
      );
    case 'CHEST_HANDLED':
      return CHEST_REMARKS[event.how]();
    case 'NOTICED':
      return plain(describeNotice(event, narrator));
    case 'NARRATED':
      return { text: packText(event.text, event.entryId ?? narrator.dungeonId), tone: 'plain' };
    case 'CATCH_PAID':
      return gain(t('The lie that you caught pays you back.'));
    case 'DOOR_TESTED':
    case 'ROOM_CLEARED':
    case 'WALKED':
    case 'EVENT_RESOLVED':
    case 'EXTRACTION_COMPLETED':
    case 'PLAYER_KILLED':
      return null;
  }
}
