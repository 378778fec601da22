import type { RunView } from '../../src-shared/views/run';
import type { Door } from '../../src-shared/views/scene';
import { type Message, msg, t } from '../../src-shared/words';
import type { Templates } from '../core/content';
import type { ViewContext } from './view-context';

interface Hint {
  readonly id: string;
  readonly text: Message;
  /** The hero's own words for it, which can name their skills. */
  readonly advice?: keyof Templates['hero']['advice'];
  applies(view: RunView): boolean;
}

const offers = (view: RunView, prefix: string): boolean =>
  view.choices.some(({ id }) => id.startsWith(prefix));

const hasOneAgainst = ({ sign, witnesses }: Door): boolean =>
  witnesses !== null &&
  [witnesses.sound, witnesses.air].filter(({ pair }) => pair.some((type) => type === sign.type)).length === 1;

/** The most pressing first. They read the view alone, so that a hint can give no lie away. */
const HINTS: readonly Hint[] = [
  {
    id: 'watcher',
    text: msg(
      'Something has sealed the way out. Hurt it enough and it withdraws, but it comes back stronger.',
    ),
    applies: ({ dread }) => dread.tier === 'breaking',
  },
  {
    id: 'intent',
    text: msg(
      'A monster shows its next move. Each of your choices says what it would do, and what it would cost you.',
    ),
    advice: 'intent',
    applies: ({ foes }) => foes.length > 0,
  },
  {
    id: 'phantoms',
    text: msg(
      'A foe that casts no shadow is a phantom, and a blow at it is wasted. Calling the lie takes no turn.',
    ),
    applies: ({ foes }) =>
      foes.some(({ calls }) => calls.some(({ command }) => command.type === 'callPhantom')),
  },
  {
    id: 'stances',
    text: msg(
      'The move that it shows can be false now, but never its stance. If the two do not fit, call the lie.',
    ),
    applies: ({ foes }) =>
      foes.some(({ calls }) => calls.some(({ command }) => command.type === 'callIntent')),
  },
  {
    id: 'aim',
    text: msg('There is more than one. Choose a foe to aim at it, and each button shows what would follow.'),
    applies: ({ foes }) => foes.length > 1,
  },
  {
    id: 'wind-up',
    text: msg('It is winding up. The move lands next turn, unless it is broken first.'),
    advice: 'windUp',
    applies: ({ foes }) => foes.some(({ intent }) => intent.kind === 'windUp'),
  },
  {
    id: 'armour',
    text: msg('Armour blunts each hit that does not pierce it.'),
    advice: 'armor',
    applies: ({ foes }) => foes.some(({ armor }) => armor > 0),
  },
  {
    id: 'healing',
    text: msg(
      'You are badly hurt. Using something from your bag takes a turn in a fight, and no time outside one.',
    ),
    applies: ({ hero }) =>
      hero.health * 2 < hero.maxHealth && hero.bag.some(({ type }) => type === 'consumable'),
  },
  {
    id: 'extraction',
    text: msg(
      'Leave, and all that you carry is yours. Go on, and there is more to win, but death takes it all.',
    ),
    applies: (view) => view.practiceSeed === null && offers(view, 'extract'),
  },
  {
    id: 'calls',
    text: msg(
      'A sign can lie now. If the sound and the air are both against it, it is false: doubt it, and call the lie.',
    ),
    applies: ({ doubts }) => doubts.length > 0,
  },
  {
    id: 'one-witness',
    text: msg(
      'One witness against a sign is no proof, if it can lie too. The tally under the map may settle it, and the keyhole will.',
    ),
    applies: ({ scene, doubts }) =>
      scene.doors.some((door) => hasOneAgainst(door) && doubts.some(({ doorId }) => doorId === door.roomId)),
  },
  {
    id: 'hidden-sign',
    text: msg(
      'Dread can hide a sign and leave the sound and the air. Look for the kind of room that both fit.',
    ),
    applies: ({ scene }) => scene.doors.some(({ sign, witnesses }) => sign.type === 'hidden' && witnesses),
  },
  {
    id: 'gear',
    text: msg(
      'Gear does nothing in the bag. Choose it there to compare it with what you wear, and to put it on.',
    ),
    applies: ({ hero, foes }) =>
      foes.length === 0 &&
      hero.bag.some(({ comparison }) => comparison.some(({ verdict }) => verdict === 'better')),
  },
  {
    id: 'doors',
    text: msg(
      'A door has a sign, a sound and an air. Point at it to see what each means. New rooms add Dread, and high Dread lies.',
    ),
    applies: (view) => offers(view, 'door/'),
  },
  {
    id: 'map',
    text: msg(
      'Choose any cleared room on the map to go straight back to it. However far it is, it takes one turn.',
    ),
    applies: ({ map }) =>
      map.kind === 'floor' && map.rooms.filter(({ command }) => command?.type === 'backtrack').length > 2,
  },
  {
    id: 'chest',
    text: msg(
      'Some chests are trapped. Examining one costs a little Dread, and lets you disarm what you find.',
    ),
    applies: (view) => offers(view, 'chest/examine'),
  },
];

export function hintFor(
  view: RunView,
  seenIds: readonly string[],
  { run, content }: ViewContext,
): RunView['hint'] {
  if (view.lesson !== null) return null;
  const hint = HINTS.find((each) => !seenIds.includes(each.id) && each.applies(view));
  if (!hint) return null;
  const own = hint.advice && content.get('hero', run.hero.templateId).advice[hint.advice];
  return { id: hint.id, text: own ?? t(hint.text) };
}
