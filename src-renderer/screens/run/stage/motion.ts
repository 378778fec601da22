import type { FoeView } from '../../../../src-shared/views/foe';
import type { Cue } from '../../../../src-shared/views/run';
import type { Pose, Stance } from '../../../../src-shared/vocabulary';
import { performerIn } from '../../../figures/Actor';

interface Move {
  readonly selector: string;
  readonly transforms: readonly string[];
  readonly duration: number;
  readonly delay?: number;
  /** What its figure does meanwhile. */
  readonly deed?: Pose;
}

/** The monster answers after the hero's blow has landed. */
const REPLY_MS = 260;
const BLOW_MS = 90;

const HERO = '.cast .hero-figure .actor';
const foeNumbered = (number: number): string => `.cast .foe-figure[data-foe="${number}"] .actor`;

const SWINGS = [0, 1, -0.8, 0.5, -0.25, 0];

function shudder(pixels: number, delay = 0): Move {
  const transforms = SWINGS.map((share) => `translateX(${share * pixels}px)`);
  return { selector: '.room', transforms, duration: 260, delay };
}

/** Out at once, and back more slowly. `reach` is to the right, as a share of the stage's width. */
function dart(selector: string, deed: Pose, reach: number, delay: number): Move {
  const transforms = [0, 1, 0.9, 0.4, 0].map((share) => `translateX(${share * reach * 100}cqw)`);
  return { selector, transforms, duration: 300, delay, deed };
}

/** It does what its stance promised. */
function deedOf(selector: string, stance: Stance | null): Move[] {
  if (stance === null) return [];
  if (stance === 'braced' || stance === 'chanting') return [dart(selector, stance, -0.01, REPLY_MS)];
  return [dart(selector, 'striking', -0.11, REPLY_MS)];
}

function movesFor(cue: Cue, foes: readonly FoeView[]): Move[] {
  switch (cue.kind) {
    case 'foeHit':
    case 'foeHitHard':
      return [
        dart(HERO, 'striking', 0.09, 0),
        dart(foeNumbered(cue.foe), 'flinching', cue.kind === 'foeHit' ? 0.02 : 0.045, BLOW_MS),
      ];
    case 'foeActed':
      return deedOf(foeNumbered(cue.foe), foes.find(({ number }) => number === cue.foe)?.stance ?? null);
    case 'heroHit':
      return [dart(HERO, 'flinching', -0.025, REPLY_MS + BLOW_MS), shudder(6, REPLY_MS + BLOW_MS)];
    case 'dodged':
      return [dart(HERO, 'braced', -0.06, REPLY_MS)];
    case 'shatter':
      return [shudder(9, 240)];
    case 'trapSprung':
      return [shudder(13)];
    case 'chestOpened':
      return [
        {
          selector: '.centrepiece',
          transforms: ['scale(1.1, 0.85)', 'translateY(-12%)', 'none'],
          duration: 360,
        },
      ];
    default:
      return [];
  }
}

/**
 * Moves what is already on the stage. Nothing waits for these, and the next command may cut across them.
 * `foes` are as they stood before the command.
 */
export function playMoves(stage: Element, cues: readonly Cue[], foes: readonly FoeView[]): void {
  const { motion, effects } = document.documentElement.dataset;
  if (motion !== 'full') return;
  for (const actor of stage.querySelectorAll('.actor')) performerIn(actor)?.interrupt();

  const moves = cues.flatMap((cue) => movesFor(cue, foes));
  const distinct = new Map(moves.map((move) => [[move.selector, move.delay].join(), move]));
  for (const { selector, transforms, duration, delay = 0, deed } of distinct.values()) {
    // To move the room is to draw the whole stage again in every frame.
    const element = selector === '.room' && effects === 'fewer' ? null : stage.querySelector(selector);
    element?.animate({ transform: [...transforms] }, { duration, delay });
    if (element && deed) performerIn(element)?.perform(deed, delay, duration * 0.8);
  }
}
