import type { FoeView } from '../../../../src-shared/views/foe';
import type { Cue } from '../../../../src-shared/views/run';

interface Move {
  readonly selector: string;
  readonly transforms: readonly string[];
  readonly duration: number;
  readonly delay?: number;
}

/** The monster answers after the hero's blow has landed. */
const REPLY_MS = 200;

const FOE = '.foe-figure';

const SWINGS = [0, 1, -0.8, 0.5, -0.25, 0];

function recoil(percent: number): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * percent}%)`);
  return { selector: FOE, transforms, duration: 260 };
}

function shudder(pixels: number, delay = 0): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * pixels}px)`);
  return { selector: '.room', transforms, duration: 260, delay };
}

const LUNGE: Move = {
  selector: FOE,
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
  shatter: [shudder(9, 240)],
  trapSprung: [shudder(13)],
  chestOpened: [
    { selector: '.centrepiece', transforms: ['scale(1.1, 0.85)', 'translateY(-12%)', 'none'], duration: 360 },
  ],
};

/** The foes that a cue moves: the one that it names, or else those that were about to attack. */
function foesMovedBy(cue: Cue, foes: readonly FoeView[]): number[] {
  if ('foe' in cue) return [cue.foe];
  return foes
    .filter(({ intent }) => foes.length === 1 || intent.kind === 'attack')
    .map(({ number }) => number);
}

/**
 * Moves what is already on the stage. Nothing waits for these, and the next command may cut across them.
 * `foes` are as they stood before the command.
 */
export function playMoves(stage: Element, cues: readonly Cue[], foes: readonly FoeView[]): void {
  const { motion, effects } = document.documentElement.dataset;
  if (motion !== 'full') return;
  const distinct = new Map(cues.map((cue) => [[cue.kind, foesMovedBy(cue, foes)].join(), cue]));
  for (const cue of distinct.values()) {
    for (const { selector, transforms, duration, delay } of MOVES[cue.kind] ?? []) {
      // To move the room is to draw the whole stage again in every frame.
      if (selector === '.room' && effects === 'fewer') continue;
      const moved =
        selector === FOE ? foesMovedBy(cue, foes).map((foe) => `${FOE}[data-foe="${foe}"]`) : [selector];
      for (const each of moved) {
        stage
          .querySelector(each)
          ?.animate({ transform: [...transforms] }, { duration, delay, easing: 'ease-out' });
      }
    }
  }
}
