import type { RoomKind, WitnessesView, WitnessView } from '../../../src-shared/views/witnesses';
import type { WitnessedType } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import type { ThemeTemplate } from '../../core/content';
import type { Pair, Witnesses } from '../../core/dread';
import type { Face } from '../choices/button';
import { sentences } from '../wording';

type Sense = keyof Witnesses;
type PairName = keyof ThemeTemplate['witnesses'][Sense];

/** The words in which a place tells of its doors. */
export interface DoorWords {
  readonly theme: ThemeTemplate;
  kindOf(type: WitnessedType): RoomKind;
}

const PAIR_NAMES: Readonly<Record<WitnessedType, Partial<Record<WitnessedType, PairName>>>> = {
  combat: { treasure: 'combatOrTreasure', event: 'combatOrEvent', rest: 'combatOrRest' },
  treasure: { event: 'treasureOrEvent', rest: 'treasureOrRest' },
  event: { rest: 'eventOrRest' },
  rest: {},
};

/** For a theme that has no words of its own. They must suit any dungeon. */
const USUAL_WORDS: Readonly<Record<Sense, Readonly<Record<PairName, Message>>>> = {
  sound: {
    combatOrTreasure: msg('Metal clinks'),
    combatOrEvent: msg('Breathing'),
    combatOrRest: msg('Snoring'),
    treasureOrEvent: msg('A faint chime'),
    treasureOrRest: msg('Nothing stirs'),
    eventOrRest: msg('Flames flutter'),
  },
  air: {
    combatOrTreasure: msg('Rust and oil'),
    combatOrEvent: msg('Fresh blood'),
    combatOrRest: msg('Body heat'),
    treasureOrEvent: msg('Rare spice'),
    treasureOrRest: msg('Dry wood'),
    eventOrRest: msg('Smoke'),
  },
};

const SENTENCES: Readonly<Record<Sense, Message<'text' | 'meaning'>>> = {
  sound: msg('Sound: {text} ({meaning})'),
  air: msg('Air: {text} ({meaning})'),
};

function presentWitness(sense: Sense, [first, second]: Pair, words: DoorWords): WitnessView {
  const name = PAIR_NAMES[first][second];
  if (!name) throw new RangeError(`${first} and ${second} are no pair`);
  const kinds = [words.kindOf(first), words.kindOf(second)] as const;
  return {
    pair: [first, second],
    kinds: [...kinds],
    text: words.theme.witnesses[sense][name] ?? t(USUAL_WORDS[sense][name]),
    meaning: t('{first} or {second}', { first: kinds[0].label, second: kinds[1].label }),
  };
}

export function presentWitnesses(
  witnesses: Witnesses | null | undefined,
  words: DoorWords,
): WitnessesView | null {
  if (!witnesses) return null;
  return {
    sound: presentWitness('sound', witnesses.sound, words),
    air: presentWitness('air', witnesses.air, words),
  };
}

export function describeWitness(sense: Sense, witnesses: WitnessesView): string {
  const { text, meaning } = witnesses[sense];
  return t(SENTENCES[sense], { text, meaning });
}

export function describeWitnesses(witnesses: WitnessesView | null): string | null {
  return witnesses && sentences(describeWitness('sound', witnesses), describeWitness('air', witnesses));
}

/** For a door's button: the same evidence for the ear as for the eye. */
export function evidenceOf(witnesses: WitnessesView | null): Pick<Face, 'evidence' | 'heard'> {
  if (!witnesses) return {};
  const [first, second] = witnesses.sound.pair;
  return {
    evidence: describeWitnesses(witnesses),
    heard: PAIR_NAMES[first][second],
  };
}
