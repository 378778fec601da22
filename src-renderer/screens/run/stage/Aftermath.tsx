import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import type { Cue, RunView } from '../../../../src-shared/views/run';
import { onNewView } from '../../../game/new-views';
import { Art } from '../../../ui';
import { FoeFigure } from './Foe';
import { playMoves } from './motion';
import { itemsGained, numeralsOverFoe, numeralsOverHero, type Numeral } from './numerals';
import './aftermath.css';

interface Turn {
  readonly revision: number;
  readonly before: RunView;
  readonly after: RunView;
}

function Numerals({
  over,
  numerals,
}: {
  readonly over: 'foe' | 'hero';
  readonly numerals: readonly Numeral[];
}): ReactNode {
  return (
    <div className={`aftermath__numerals aftermath__numerals--${over}`}>
      {numerals.map(({ text, tone }, index) => (
        <span key={index} data-tone={tone} data-text={text} />
      ))}
    </div>
  );
}

/** What the last command did, as motion. The journal says all of it in words. */
export function Aftermath({ stage }: { readonly stage: RefObject<HTMLElement | null> }): ReactNode {
  const [turn, setTurn] = useState<Turn | null>(null);

  useEffect(
    () =>
      onNewView(({ revision, screen: after }, { screen: before }) => {
        if (before.kind === 'run' && after.kind === 'run') setTurn({ revision, before, after });
      }),
    [],
  );

  useEffect(() => {
    if (turn && stage.current) playMoves(stage.current, turn.after.cues);
  }, [turn, stage]);

  if (!turn) return null;
  const { before, after } = turn;
  const happened = (...kinds: Cue['kind'][]): boolean => after.cues.some(({ kind }) => kinds.includes(kind));
  return (
    <div key={turn.revision} className="aftermath" aria-hidden>
      {happened('heroHit', 'trapSprung') &&
        ['left', 'right'].map((side) => <div key={side} className="aftermath__wound" />)}
      {before.foe && happened('foeFell') && (
        <div className="stage__scene stage__scene--front aftermath__fallen">
          <FoeFigure foe={before.foe} />
        </div>
      )}
      {happened('foeHit', 'foeHitHard') && <div className="aftermath__slash" />}
      {happened('chestOpened') && <div className="aftermath__gleam" />}
      {happened('descended') && <div className="aftermath__banner" data-text={after.subtitle} />}
      <Numerals over="foe" numerals={numeralsOverFoe(after.cues)} />
      <Numerals over="hero" numerals={numeralsOverHero(after.cues)} />
      <div className="aftermath__finds">
        {itemsGained(before.hero, after.hero).map(({ id, name, art, rarity }) => (
          <span key={id} className="plate" data-rarity={rarity}>
            <Art art={art} /> <span data-text={name} />
          </span>
        ))}
      </div>
    </div>
  );
}
