import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import type { FoeView } from '../../../../src-shared/views/foe';
import type { Cue, RunView } from '../../../../src-shared/views/run';
import { onNewView } from '../../../game/new-views';
import { Art } from '../../../ui';
import { FoeShatter } from '../calls/FoeShatter';
import { FoeFigure, placeInRow } from './FoeFigure';
import { HeroFigure } from './HeroFigure';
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

/** What befell one foe, drawn at its place among the foes of `view`. */
function FoeAftermath({
  foe,
  view: { foes, scene },
  cues,
}: {
  readonly foe: FoeView;
  readonly view: RunView;
  readonly cues: readonly Cue[];
}): ReactNode {
  const blows = numeralsOverFoe(cues, foe.number);
  const fell = cues.some((cue) => cue.kind === 'foeFell' && cue.foe === foe.number);
  return (
    <>
      {fell && (
        <div className="stage__scene stage__scene--front aftermath__fallen">
          <FoeFigure foe={foe} foes={foes} light={scene.palette.light} pose="flinching" />
        </div>
      )}
      {blows.length > 0 && (
        <div
          className="aftermath__blows"
          style={placeInRow(foe, foes)}
          data-foe={foe.number}
          data-among-others={foes.length > 1 ? '' : undefined}
        >
          <div className="aftermath__slash" />
          <Numerals over="foe" numerals={blows} />
        </div>
      )}
    </>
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
    if (turn && stage.current) playMoves(stage.current, turn.after.cues, turn.before.foes);
  }, [turn, stage]);

  if (!turn) return null;
  const { before, after } = turn;
  const happened = (...kinds: Cue['kind'][]): boolean => after.cues.some(({ kind }) => kinds.includes(kind));
  const gone = before.foes.filter((foe) => !after.foes.some(({ id }) => id === foe.id));
  // Where one fight follows another at once, the cues' numbers are those of the first.
  const standing = after.foes.filter(({ fightId }) => before.foes.every((foe) => foe.fightId === fightId));
  return (
    <div key={turn.revision} className="aftermath" aria-hidden>
      {happened('heroHit', 'trapSprung') &&
        ['left', 'right'].map((side) => <div key={side} className="aftermath__wound" />)}
      {after.foes.length === 0 && happened('foeFell') && (
        <div className="stage__scene stage__scene--front aftermath__victor">
          <HeroFigure view={before} pose="striking" />
        </div>
      )}
      {gone.map((foe) => (
        <FoeAftermath key={foe.id} foe={foe} view={before} cues={after.cues} />
      ))}
      {standing.map((foe) => (
        <FoeAftermath key={foe.id} foe={foe} view={after} cues={after.cues} />
      ))}
      {after.fightVerdict && <FoeShatter verdict={after.fightVerdict} foes={before.foes} />}
      {happened('chestOpened') && <div className="aftermath__gleam" />}
      {happened('descended') && <div className="aftermath__banner" data-text={after.subtitle} />}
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
