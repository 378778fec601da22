import type { Piece, Shelf, ShownPiece } from '../../../src-shared/channels/dungeon-plan';
import type { Art } from '../../../src-shared/views/parts';
import type { RoomType } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import { emblem } from '../../presentation/art';
import { SIGNAGE } from '../../presentation/dungeon/signs';
import type { SketchRoom, Written } from './sketch';

interface Fixture {
  readonly id: string;
  readonly name: Message;
  readonly sign: RoomType;
  readonly fields: Written;
}

export const START = 'start';

const ofType = (type: RoomType, name: Message): Fixture => ({ id: type, name, sign: type, fields: { type } });
const chest = (id: string, name: Message): Fixture => ({ id, name, sign: 'treasure', fields: { chest: id } });

export const FIXTURES: readonly Fixture[] = [
  ofType('stairwell', msg('Stairwell')),
  ofType('rest', msg('Place to rest')),
  chest('standard', msg('Chest')),
  chest('locked', msg('Locked chest')),
  chest('ornate', msg('Ornate chest')),
  ofType('combat', msg('Random fight')),
  ofType('event', msg('Random event')),
  ofType('treasure', msg('Random treasure')),
  ofType('threshold', msg('Threshold')),
  ofType('boss', msg('Boss’s lair')),
];

const MEANINGS: Readonly<Record<string, Message>> = {
  [START]: msg('The hero arrives in this room.'),
  stairwell: msg('The way down to the next floor, or out with what the hero carries.'),
  rest: msg('The hero can recover here.'),
  standard: msg('It holds loot, and opens at once.'),
  locked: msg('It takes a lockpick, or health to force it.'),
  ornate: msg('It holds the dungeon’s loot for ornate chests.'),
  combat: msg('Each run picks one of the dungeon’s monsters.'),
  event: msg('Each run picks one of the dungeon’s events.'),
  treasure: msg('Each run picks a chest.'),
  threshold: msg('The room before the boss: a warning, and the last chance to leave.'),
  boss: msg('The last fight, on the last floor. Put a monster in it to make that the boss.'),
};

type EntryKind = Exclude<Piece['kind'], 'fixture'>;

/** An entry that the pack can name. */
export interface Pickable {
  readonly kind: EntryKind;
  /** As the pack would write it. */
  readonly id: string;
  readonly fullId: string;
  readonly name: string;
  readonly art: Art;
  readonly isKey: boolean;
  readonly isOwn: boolean;
}

const TONES = { monster: 'danger', event: 'mystery', item: 'treasure' } as const;

/** What can be put on a map, and what a room that names one of those things is shown to hold. */
export class Palette {
  private readonly byId = new Map<string, Pickable>();

  constructor(private readonly picks: readonly Pickable[]) {
    for (const pick of picks) {
      this.byId.set(`${pick.kind}/${pick.id}`, pick);
      this.byId.set(`${pick.kind}/${pick.fullId}`, pick);
    }
  }

  shelves(): Shelf[] {
    const start: ShownPiece = {
      piece: { kind: 'fixture', id: START },
      fullId: null,
      name: t(msg('Start', 'the first room')),
      art: emblem('footsteps'),
      tone: 'shelter',
    };
    return [
      { id: 'rooms', label: t('Rooms'), pieces: [start, ...FIXTURES.map(showFixture)].map(explained) },
      { id: 'monsters', label: t('Monsters'), pieces: this.all('monster') },
      { id: 'events', label: t('Events'), pieces: this.all('event') },
      { id: 'keys', label: t('Keys'), pieces: this.all('item', ({ isKey }) => isKey) },
      { id: 'items', label: t('Items'), pieces: this.all('item', ({ isKey }) => !isKey) },
    ];
  }

  /** An id that leads nowhere is shown as it is written. */
  show(kind: EntryKind, id: string): ShownPiece {
    const pick = this.byId.get(`${kind}/${id}`);
    return {
      piece: { kind, id },
      fullId: pick?.fullId ?? null,
      name: pick?.name ?? id,
      art: pick?.art ?? emblem('help'),
      tone: TONES[kind],
    };
  }

  heldBy({ monster, event, chest: chestType, type }: SketchRoom): ShownPiece | null {
    if (monster !== undefined) return this.show('monster', monster);
    if (event !== undefined) return this.show('event', event);
    const fixture = FIXTURES.find(({ id }) => id === (chestType ?? type));
    return fixture ? showFixture(fixture) : null;
  }

  asWritten(id: string): string {
    return Object.keys(TONES).flatMap((kind) => this.byId.get(`${kind}/${id}`) ?? [])[0]?.id ?? id;
  }

  private all(kind: EntryKind, fits: (pick: Pickable) => boolean = () => true): ShownPiece[] {
    return this.picks
      .filter((pick) => pick.kind === kind && fits(pick))
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || a.name.localeCompare(b.name))
      .map(({ id }) => this.show(kind, id));
  }
}

function showFixture({ id, name, sign }: Fixture): ShownPiece {
  const { art, tone } = SIGNAGE[sign];
  return { piece: { kind: 'fixture', id }, fullId: null, name: t(name), art: emblem(art), tone };
}

function explained(shown: ShownPiece): ShownPiece {
  const meaning = MEANINGS[shown.piece.id];
  return { ...shown, about: meaning && t(meaning) };
}
