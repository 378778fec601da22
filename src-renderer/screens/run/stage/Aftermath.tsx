import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import type { FoeView } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import type { Cue } from '../../../../src-shared/views/run';
import { onNewView } from '../../../game/new-views';
import { signed } from '../signed';
import { FoeFigure } from './Foe';
import { playMoves } from './motion';
import './aftermath.css';

interface Happening {
  readonly revision: number;
  readonly cues: readonly Cue[];
  /** The monster of the view before, which is gone from this one if it fell. */
  readonly lastFoe: FoeView | null;
  readonly subtitle: string;
}

interface Numeral {
  readonly over: 'foe' | 'hero';
  readonly text: string;
  readonly tone: Tone;
}

function numeralsFor(cue: Cue): Numeral[] {
  switch (cue.kind) {
    case 'foeHit':
      return [{ over: 'foe', text: String(cue.amount), tone: 'plain' }];
    case 'foeHitHard':
      return [{ over: 'foe', text: `${cue.amount}!`, tone: 'treasure' }];
    case 'heroHit':
      return [{ over: 'hero', text: cue.amount > 0 ? signed(-cue.amount) : 'Blocked', tone: 'danger' }];
    case 'heroHealed':
      return [{ over: 'hero', text: signed(cue.amount), tone: 'shelter' }];
    case 'dodged':
      return [{ over: 'hero', text: 'Dodged', tone: 'mystery' }];
    case 'gold':
      return [{ over: 'hero', text: `${signed(cue.amount)} gold`, tone: 'treasure' }];
    case 'dread':
      return [{ over: 'hero', text: `${signed(cue.amount)} Dread`, tone: 'dread' }];
    default:
      return [];
  }
}

/** What the last command did, as motion. The journal says all of it in words. */
export function Aftermath({ stage }: { readonly stage: RefObject<HTMLElement | null> }): ReactNode {
  const [happening, setHappening] = useState<Happening | null>(null);

  useEffect(
    () =>
      onNewView(({ revision, screen }, { screen: before }) => {
        if (screen.kind !== 'run') return;
        const lastFoe = before.kind === 'run' ? before.foe : null;
        setHappening({ revision, cues: screen.cues, lastFoe, subtitle: screen.subtitle });
      }),
    [],
  );

  useEffect(() => {
    if (happening && stage.current) playMoves(stage.current, happening.cues);
  }, [happening, stage]);

  if (!happening) return null;
  const { cues, lastFoe } = happening;
  const happened = (...kinds: Cue['kind'][]): boolean => cues.some(({ kind }) => kinds.includes(kind));
  const numerals = cues.flatMap(numeralsFor);
  return (
    <div key={happening.revision} className="aftermath" aria-hidden>
      {happened('heroHit', 'trapSprung') && <div className="aftermath__wound" />}
      {lastFoe && happened('foeFell') && (
        <div className="stage__scene stage__scene--front aftermath__fallen">
          <FoeFigure foe={lastFoe} />
        </div>
      )}
      {happened('foeHit', 'foeHitHard') && <div className="aftermath__slash" />}
      {happened('chestOpened') && <div className="aftermath__gleam" />}
      {happened('descended') && <div className="aftermath__banner" data-text={happening.subtitle} />}
      {(['foe', 'hero'] as const).map((over) => (
        <div key={over} className={`aftermath__numerals aftermath__numerals--${over}`}>
          {numerals
            .filter((numeral) => numeral.over === over)
            .map(({ text, tone }, index) => (
              <span key={index} data-tone={tone} data-text={text} />
            ))}
        </div>
      ))}
    </div>
  );
}
