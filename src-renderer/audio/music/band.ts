import type { Preferences } from '../../../src-shared/preferences';
import type { Score } from '../../../src-shared/views/audio';
import { createDesk } from './desk';
import { barsOf, perform, type Tension } from './performance';
import { FeedbackDelay, Gain, Reverb } from './tone';

/** Nothing that an instrument may play lies above half of this, and it halves the work. */
export const SAMPLE_RATE = 24_000;

/** One piece, being played in Tone's current context. */
export interface Band {
  readonly output: Gain;
  /** Settles once the room that it plays in can be heard. */
  readonly ready: Promise<void>;
  /** Hands over each note that begins before `time`, and has not been yet. */
  readonly playUntil: (time: number, tension: Tension) => void;
  readonly dispose: () => void;
}

type Effects = NonNullable<Preferences['effects']>;

/** Of one instrument. A chord has at most four notes, so only a dying note is ever cut short. */
const MOST_VOICES: Record<Effects, number> = { full: 6, fewer: 4 };

function createRoom({ echo }: Score, effects: Effects): Reverb | FeedbackDelay {
  return effects === 'full'
    ? new Reverb({ decay: 1 + echo * 4, wet: echo * 0.6 })
    : new FeedbackDelay({ delayTime: 0.23, feedback: echo * 0.5, wet: echo * 0.3 });
}

export function createBand(score: Score, effects: Effects, start: number): Band {
  const output = new Gain();
  const room = createRoom(score, effects).connect(output);
  const desks = score.instruments.map((instrument) => createDesk(instrument, MOST_VOICES[effects], room));
  const bars = barsOf(score);
  let handedOver = start;

  return {
    output,
    ready: room instanceof Reverb ? room.ready : Promise.resolve(),
    playUntil(time, tension) {
      // After a stall the notes that were missed stay unplayed, or they would all sound at once.
      const from = Math.max(handedOver, output.immediate());
      for (
        let count = Math.floor((from - start) / score.barSeconds);
        start + count * score.barSeconds < time;
        count++
      ) {
        for (const stroke of perform(score, bars[count % bars.length] ?? [], count, tension)) {
          const at = start + count * score.barSeconds + stroke.at;
          if (at >= from && at < time) desks[stroke.instrument]?.strike({ ...stroke, at });
        }
      }
      handedOver = Math.max(from, time);
    },
    dispose() {
      for (const part of [...desks, room, output]) part.dispose();
    },
  };
}
