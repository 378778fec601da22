import type { Cue } from '../../../../src-shared/views/run';

interface Move {
  readonly selector: string;
  readonly transforms: readonly string[];
  readonly duration: number;
  readonly delay?: number;
}

/** The monster answers after the hero's blow has landed. */
const REPLY_MS = 200;

function shudder(selector: string, percent: number, delay = 0): Move {
  const offsets = [0, 1, -0.8, 0.5, -0.25, 0].map((share) => `translateX(${share * percent}%)`);
  return { selector, transforms: offsets, duration: 260, delay };
}

const LUNGE: Move = {
  selector: '.foe-figure',
  transforms: ['none', 'translateY(6%) scale(1.16)', 'none'],
  duration: 280,
  delay: REPLY_MS,
};

const MOVES: Partial<Record<Cue['kind'], readonly Move[]>> = {
  foeHit: [shudder('.foe-figure', 4)],
  foeHitHard: [shudder('.foe-figure', 9)],
  heroHit: [LUNGE, shudder('.room', 0.5, REPLY_MS + 100)],
  dodged: [
    LUNGE,
    { selector: '.room', transforms: ['none', 'translateX(2%)', 'none'], duration: 380, delay: REPLY_MS },
  ],
  trapSprung: [shudder('.room', 1)],
  chestOpened: [
    { selector: '.centrepiece', transforms: ['scale(1.1, 0.85)', 'translateY(-12%)', 'none'], duration: 360 },
  ],
};

/** Moves what is already on the stage. Nothing waits for these, and the next command may cut across them. */
export function playMoves(stage: Element, cues: readonly Cue[]): void {
  if (document.documentElement.dataset.motion !== 'full') return;
  for (const kind of new Set(cues.map((cue) => cue.kind))) {
    for (const { selector, transforms, duration, delay } of MOVES[kind] ?? []) {
      stage
        .querySelector(selector)
        ?.animate({ transform: [...transforms] }, { duration, delay, easing: 'ease-out' });
    }
  }
}
