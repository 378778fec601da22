import type { JournalLine } from '../../../src-shared/views/run';
import { msg, t } from '../../../src-shared/words';
import { hasReached } from '../../core/content';
import { viewStream } from '../../core/dread';
import type { LogEntry } from '../../core/engine';
import { type Cause, type EventType, type GameEvent, MAX_DREAD } from '../../core/foundation';
import { verdictOn } from '../doors';
import type { PlacePresenter } from '../place-presenter';
import { originThemeId, themeList, type ViewContext } from '../view-context';
import { sentences } from '../wording';
import type { Narrator, Remark } from './remark';
import { remarkOn } from './remarks';

/** The event whose line already names a cause of Dread, and so carries its figure. */
const NAMED_BY: Partial<Readonly<Record<Cause['kind'], EventType>>> = {
  room: 'ROOM_ENTERED',
  descent: 'FLOOR_DESCENDED',
  elite: 'COMBAT_STARTED',
  flight: 'COMBAT_ENDED',
  bossKill: 'FOE_FELL',
  watcher: 'FOE_FELL',
  lieCaught: 'DOOR_TESTED',
  wrongCall: 'DOOR_TESTED',
  keyhole: 'DOOR_TESTED',
};

const WATCHER_WAKES = msg('Something turns to look at you. Every way out is sealed.');

interface Told {
  readonly event: GameEvent;
  readonly line: JournalLine;
}

export function presentJournal(context: ViewContext, presenter: PlacePresenter): JournalLine[] {
  const { run, content } = context;
  const roomName = (roomId: string): string | null => presenter.roomName(context, roomId);
  const streams = viewStream(run.seed, 'journal');
  const told: Told[] = [];
  let openedAt: number | undefined;
  for (const entry of run.log) {
    const { event, index } = entry;
    if (event.type === 'COMBAT_STARTED') openedAt = event.timestamp;
    const isFightOpening = event.timestamp === openedAt;
    const narrator = {
      content,
      dungeonId: run.dungeonId,
      roomName,
      isFightOpening,
      rng: streams.stream(String(index)),
    };
    const dread = event.type === 'DREAD_CHANGED' ? event.amount : 0;
    const carrier = findCarrier(told, event);
    const remark = carrier ? null : (remarkOnDoor(context, presenter, event) ?? remarkOn(event, narrator));
    const aside = exposeLie(context, presenter, event) ?? asideOn(context, entry, narrator);

    if (carrier) carrier.line.dread += dread;
    // Each event has two ids: one for its own line, and one for what Dread adds to it.
    if (remark) told.push({ event, line: { id: index * 2, ...remark, dread } });
    if (aside) told.push({ event, line: { id: index * 2 + 1, ...aside, dread: 0 } });
  }
  return told.map(({ line }) => line);
}

function findCarrier(told: readonly Told[], change: GameEvent): Told | undefined {
  if (change.type !== 'DREAD_CHANGED') return undefined;
  const type = NAMED_BY[change.cause.kind];
  return told.find(({ event }) => event.type === type && event.timestamp === change.timestamp);
}

function remarkOnDoor(context: ViewContext, { doors }: PlacePresenter, event: GameEvent): Remark | null {
  const verdict = event.type === 'DOOR_TESTED' ? verdictOn(context, doors, event) : null;
  if (!verdict) return null;
  const tone = ({ caught: 'gain', wrongCall: 'harm', keyhole: 'plain' } as const)[verdict.result];
  return { text: sentences(verdict.headline, verdict.text), tone };
}

function exposeLie(context: ViewContext, presenter: PlacePresenter, event: GameEvent): Remark | null {
  const promise =
    event.type === 'ROOM_ENTERED' && event.firstVisit
      ? presenter.brokenPromise?.(context, event.roomId)
      : null;
  return promise ? { text: t('The door promised {promise}. It lied.', { promise }), tone: 'whisper' } : null;
}

function asideOn(
  context: ViewContext,
  { event, dread }: LogEntry,
  { content, rng }: Narrator,
): Remark | null {
  // Dread that touches the top and falls again within one command wakes nothing.
  if (event.type === 'DREAD_CHANGED' && Math.min(event.level, dread) >= MAX_DREAD)
    return { text: t(WATCHER_WAKES), tone: 'whisper' };
  const { whispersFrom, whisperChance } = content.tuning.dread;
  if (event.type !== 'ROOM_ENTERED' && event.type !== 'FOE_ACTED') return null;
  const roll = rng.stream('whisper');
  if (!hasReached(whispersFrom, dread, content) || !roll.chance(whisperChance)) return null;
  const whispers = themeList(originThemeId(context), (theme) => theme.whispers, content);
  return whispers.length > 0 ? { text: roll.pick(whispers), tone: 'whisper' } : null;
}
