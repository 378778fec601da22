import type { Cue } from '../../src-shared/views/run';
import type { RunEndView } from '../../src-shared/views/run-end';
import type { DoorSound } from '../../src-shared/vocabulary';
import type { Voice } from './voices';

function thud(hertz: number, gain: number, delay = 0): Voice {
  return { wave: 'sine', hertz: [hertz, hertz / 3], seconds: 0.28, gain, delay };
}

function rush(from: number, to: number, seconds: number, gain: number, delay = 0): Voice {
  return { wave: 'noise', hertz: [from, to], seconds, gain, delay };
}

function chimes(pitches: readonly number[], gap: number, seconds: number, gain: number): Voice[] {
  return pitches.map((hertz, index) => ({
    wave: 'triangle',
    hertz: [hertz, hertz],
    seconds,
    gain,
    delay: index * gap,
  }));
}

function footsteps(count: number): Voice[] {
  return Array.from({ length: count }, (_, step) => rush(420 - step * 30, 140, 0.1, 0.9, step * 0.15));
}

export const CUE_SOUNDS: Record<Cue['kind'], readonly Voice[]> = {
  foeHit: [rush(3200, 700, 0.13, 0.7), thud(170, 0.6, 0.03)],
  foeHitHard: [rush(2200, 250, 0.3, 1), thud(120, 1, 0.05)],
  heroHit: [rush(900, 200, 0.2, 0.9, 0.26), thud(95, 0.9, 0.26)],
  heroHealed: chimes([392, 494, 587], 0.09, 0.7, 0.16),
  dodged: [rush(500, 3000, 0.3, 0.5, 0.2)],
  fightBegan: [
    { wave: 'sawtooth', hertz: [73, 65], seconds: 1.1, gain: 0.2 },
    { wave: 'sawtooth', hertz: [104, 92], seconds: 1.1, gain: 0.12 },
    thud(110, 0.7),
  ],
  foeVanished: [rush(2400, 500, 0.6, 0.4, 0.1)],
  foeActed: [],
  foeFell: [rush(700, 90, 0.8, 0.7, 0.15), thud(80, 0.9, 0.45)],
  chestOpened: [{ wave: 'sawtooth', hertz: [90, 190], seconds: 0.4, gain: 0.1 }, thud(150, 0.5, 0.3)],
  trapSprung: [rush(5000, 2000, 0.07, 1), rush(1500, 300, 0.4, 0.8, 0.08)],
  itemGained: chimes([659, 988], 0.08, 0.5, 0.14),
  gold: chimes([2093, 2637, 2349], 0.055, 0.2, 0.09),
  dread: [
    { wave: 'sine', hertz: [233, 220], seconds: 0.9, gain: 0.05 },
    { wave: 'sine', hertz: [247, 225], seconds: 0.9, gain: 0.05 },
  ],
  shatter: [
    rush(6000, 3000, 0.06, 1),
    thud(130, 1, 0.22),
    rush(7000, 1200, 0.7, 1, 0.22),
    ...chimes([3136, 4186, 2637, 3520, 4699, 2349, 3951], 0.07, 0.35, 0.08).map((chime) => ({
      ...chime,
      delay: (chime.delay ?? 0) + 0.26,
    })),
    ...chimes([294, 440, 587, 740], 0.02, 1.8, 0.14).map((chime) => ({ ...chime, delay: 0.5 })),
  ],
  wrongCall: [thud(70, 1), thud(62, 0.8, 0.22), ...chimes([156, 147], 0.05, 1.2, 0.18)],
  keyhole: [rush(2400, 1800, 0.04, 0.5), rush(300, 1400, 0.5, 0.3, 0.08)],
  walked: footsteps(2),
  descended: [...footsteps(5), { wave: 'sine', hertz: [98, 49], seconds: 2, gain: 0.45 }],
};

function rattle(count: number, gap: number, voice: (index: number) => Voice): Voice[] {
  return Array.from({ length: count }, (_, index) => ({ ...voice(index), delay: index * gap }));
}

/** Each is what the game's own words for that pair say. */
export const DOOR_VOICES: Record<DoorSound, readonly Voice[]> = {
  combatOrTreasure: [1865, 2794].flatMap((hertz) =>
    chimes([hertz, hertz * 1.12, hertz * 0.94], 0.17, 0.12, 0.09),
  ),
  combatOrEvent: [
    { ...rush(500, 1100, 0.8, 0.4), swell: 0.45 },
    { ...rush(900, 380, 1, 0.5, 0.75), swell: 0.2 },
  ],
  combatOrRest: [
    ...rattle(14, 0.045, (index) => ({
      wave: 'sawtooth',
      hertz: [70 + index, 60],
      seconds: 0.06,
      gain: 0.04 + index * 0.01,
    })),
    { ...rush(700, 300, 0.8, 0.25, 0.85), swell: 0.15 },
  ],
  treasureOrEvent: chimes([1568, 2349], 0.3, 1.5, 0.07),
  treasureOrRest: [{ ...rush(160, 120, 1.2, 0.3), swell: 0.5 }],
  eventOrRest: [
    { ...rush(260, 200, 1.3, 0.5), swell: 0.3 },
    ...rattle(7, 0.15, (index) => rush(2200 + (index % 3) * 700, 1400, 0.03, index % 2 ? 0.2 : 0.4)),
  ],
};

const KNELL = chimes([147, 139, 98], 0.55, 2.6, 0.35);

export const ENDING_SOUNDS: Record<RunEndView['outcome'], readonly Voice[]> = {
  extracted: chimes([294, 440, 587], 0.2, 1.8, 0.2),
  won: chimes([294, 370, 440, 587, 740], 0.18, 2.4, 0.2),
  died: [thud(90, 1), ...KNELL],
  abandoned: KNELL,
};

export const HEARTBEAT: readonly Voice[] = [thud(72, 1), thud(62, 0.7, 0.19)];
export const CRACKLE: readonly Voice[] = [rush(2600, 1500, 0.03, 0.35)];
export const DRIP: readonly Voice[] = [{ wave: 'sine', hertz: [900, 1700], seconds: 0.09, gain: 0.07 }];
export const CLICK: readonly Voice[] = [rush(1300, 600, 0.04, 0.3)];
