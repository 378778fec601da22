import type { ReactNode } from 'react';
import type { DoorVerdict } from '../../../../src-shared/views/doubts';
import { Art } from '../../../ui';
import { breakPane } from './shards';
import './verdict.css';

/** A false sign, in pieces. They fly, or under reduced motion they hang where the blow has thrown them. */
export function Shatter({ verdict: { doorId, told } }: { readonly verdict: DoorVerdict }): ReactNode {
  return (
    <span className="shatter" data-tone={told.tone} aria-hidden>
      <span className="shatter__rays" />
      <span className="shatter__ring" />
      {breakPane(doorId).map(({ points, style }) => (
        <span key={points} className="shatter__shard" style={style}>
          {told.art && <Art art={told.art} />}
          <svg className="shatter__edge" viewBox="0 0 100 100">
            <polygon points={points} />
          </svg>
        </span>
      ))}
    </span>
  );
}

interface VerdictProps {
  readonly verdict: DoorVerdict;
  /** Where there is no door in the picture, the sign is shown with the words. */
  readonly sign: 'onDoor' | 'here';
}

/** What came of a call or a look. The journal says the same, so this is hidden from screen readers. */
export function Verdict({ verdict, sign }: VerdictProps): ReactNode {
  const { result, headline, text, truth } = verdict;
  return (
    <div className="verdict" data-result={result} data-sign={sign} aria-hidden>
      {sign === 'here' && truth.art && (
        <span className="verdict__sign" data-tone={truth.tone}>
          <Art art={truth.art} className="sign__art" />
          {result === 'caught' && <Shatter verdict={verdict} />}
        </span>
      )}
      <div className="verdict__words">
        <strong>{headline}</strong>
        <p>{text}</p>
      </div>
    </div>
  );
}
