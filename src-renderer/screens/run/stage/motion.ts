import type { Cue } from '../../../../src-shared/views/run';

interface Move {
  readonly selector: string;
  readonly transforms: readonly string[];
  readonly duration: number;
  readonly delay?: number;
}

/** The monster answers after the hero's blow has landed. */
const REPLY_MS = 200;

const SWINGS = [0, 1, -0.8, 0.5, -0.25, 0];

function recoil(percent: number): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * percent}%)`);
  return { selector: '.foe-figure', transforms, duration: 260 };
}

function shudder(pixels: number, delay = 0): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * pixels}px)`);
  return { selector: '.room', transforms, duration: 260, delay };
}

const LUNGE: Move = {
  selector: '.foe-figure',
  transforms: ['none', 'translateY(6%) scale(1.16)', 'none'],
  duration: 280,
  delay: REPLY_MS,
};

const MOVES: Partial<Record<Cue['kind'], readonly Move[]>> = {
  foeHit: [recoil(4)],
  foeHitHard: [recoil(9)],
  heroHit: [LUNGE, shudder(6, REPLY_MS + 100)],
  dodged: [
    LUNGE,
    { selector: '.room', transforms: ['none', 'translateX(2%)', 'none'], duration: 380, delay: REPLY_MS },
  ],
  trapSprung: [shudder(13)],
  chestOpened: [
    { selector: '.centrepiece', transforms: ['scale(1.1, 0.85)', 'translateY(-12%)', 'none'], duration: 360 },
  ],
};

/** Moves what is already on the stage. Nothing waits for these, and the next command may cut across them. */
export function playMoves(stage: Element, cues: readonly Cue[]): void {
  const { motion, effects } = document.documentElement.dataset;
  if (motion !== 'full') return;
  for (const kind of new Set(cues.map((cue) => cue.kind))) {
    for (const { selector, transforms, duration, delay } of MOVES[kind] ?? []) {
      // To move the room is to draw the whole stage again in every frame.
      if (selector === '.room' && effects === 'fewer') continue;
      stage
        .querySelector(selector)
        ?.animate({ transform: [...transforms] }, { duration, delay, easing: 'ease-out' });
    }
  }
}
