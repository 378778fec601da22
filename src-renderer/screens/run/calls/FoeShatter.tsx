import type { ReactNode } from 'react';
import type { FightVerdict, FoeView } from '../../../../src-shared/views/foe';
import { Shatter } from '../doors/Verdict';
import { placeInRow } from '../stage/FoeFigure';

interface FoeShatterProps {
  readonly verdict: FightVerdict;
  /** As they were shown before the call. */
  readonly foes: readonly FoeView[];
}

/** A false move, or a phantom, breaks where it stood. */
export function FoeShatter({ verdict, foes }: FoeShatterProps): ReactNode {
  const foe = foes.find(({ number }) => number === verdict.foe);
  if (!foe || verdict.result !== 'caught') return null;
  const art = verdict.kind === 'phantom' ? foe.art : foe.intent.art;
  return (
    <div
      className="aftermath__blows"
      style={placeInRow(foe, foes)}
      data-among-others={foes.length > 1 ? '' : undefined}
    >
      <Shatter seed={`${foe.id}/${foe.turn}`} told={{ art, tone: 'dread' }} />
    </div>
  );
}
