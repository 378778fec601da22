import { err, ok, type Result } from '../foundation';

const MAX_BARS = 32;
const MAX_STEPS = 16;
const MAX_CHORD = 4;

/** A note or a chord. Its start and length are in bars, and its pitches are MIDI's: 60 is middle C. */
export interface WrittenNote {
  readonly at: number;
  readonly length: number;
  readonly pitches: number[];
}

export interface Part {
  readonly bars: number;
  readonly notes: WrittenNote[];
}

const REST = '.';
const HOLD = '-';
const PITCH = /^([A-G])([#b]?)([1-7])$/;
const SEMITONES = 'C.D.EF.G.A.B';
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

function pitchOf(written: string): number | undefined {
  const [, letter, accidental = '', octave] = PITCH.exec(written) ?? [];
  if (letter === undefined) return undefined;
  return (Number(octave) + 1) * SEMITONES.length + SEMITONES.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0);
}

function chordOf(step: string): Result<number[], string> {
  const pitches = step.split('+').map(pitchOf);
  if (!pitches.every((pitch) => pitch !== undefined))
    return err(`"${step}" is no note. Write one from C1 to B7, such as "F#4" or "Bb2+F3", or "." or "-"`);
  return pitches.length > MAX_CHORD ? err(`a chord has at most ${MAX_CHORD} notes`) : ok(pitches);
}

/** Reads `"D4 - F4 | E4+G4 . ."`. The steps of a bar share it evenly, so no bar can be too long or too short. */
export function parsePart(text: string): Result<Part, string> {
  const bars = text.replace(/^\s*\||\|\s*$/g, '').split('|');
  if (bars.length > MAX_BARS) return err(`This has ${bars.length} bars, and a part has at most ${MAX_BARS}`);

  const notes: { at: number; length: number; pitches: number[] }[] = [];
  let sounding: { length: number } | undefined;
  for (const [index, bar] of bars.entries()) {
    const fault = (reason: string): Result<Part, string> => err(`In bar ${index + 1}, ${reason}`);
    const steps = bar.match(/\S+/g) ?? [];
    if (steps.length === 0) return fault('there is nothing. A silent bar is written "."');
    if (steps.length > MAX_STEPS) return fault(`there are more than ${MAX_STEPS} steps`);

    const length = 1 / steps.length;
    for (const [place, step] of steps.entries()) {
      if (step === REST) sounding = undefined;
      else if (step === HOLD) {
        if (!sounding) return fault('"-" has no note before it to hold');
        sounding.length += length;
      } else {
        const chord = chordOf(step);
        if (!chord.success) return fault(chord.error);
        const note = { at: index + place * length, length, pitches: chord.value };
        notes.push(note);
        sounding = note;
      }
    }
  }
  return ok({ bars: bars.length, notes });
}
