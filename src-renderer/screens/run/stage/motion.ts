import type { Cue } from '../../../../src-shared/views/run';

interface Move {
  readonly selector: string;
  readonly transforms: readonly string[];
  readonly duration: number;
  readonly delay?: number;
  /** From each transform to the next. */
  readonly easing?: string;
}

/** The monster answers after the hero's blow has landed. */
const REPLY_MS = 200;

const SWINGS = [0, 1, -0.8, 0.5, -0.25, 0];

function recoil(percent: number): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * percent}%)`);
  return { selector: '.foe-figure', transforms, duration: 260 };
}

/** The room jumps by whole pixels, at which its picture is copied to the screen and not resampled. */
function shudder(pixels: number, delay = 0): Move {
  const transforms = SWINGS.map((share) => `translateX(${Math.round(share * pixels)}px)`);
  return { selector: '.room', transforms, duration: 260, delay, easing: 'step-start' };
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
  if (document.documentElement.dataset.motion !== 'full') return;
  for (const kind of new Set(cues.map((cue) => cue.kind))) {
    for (const { selector, transforms, duration, delay, easing = 'linear' } of MOVES[kind] ?? []) {
      stage
        .querySelector(selector)
        ?.animate({ transform: [...transforms], easing }, { duration, delay, easing: 'ease-out' });
    }
  }
}
