import type { ReactNode } from 'react';
import type { DoorVerdict } from '../../../../src-shared/views/doubts';
import type { SignFaceView } from '../../../../src-shared/views/floor-map';
import { Art } from '../../../ui';
import { breakPane } from './shards';
import './verdict.css';

interface ShatterProps {
  /** Decides how the cracks run. */
  readonly seed: string;
  readonly told: Pick<SignFaceView, 'art' | 'tone'>;
}

/** A lie, in pieces. They fly, or under reduced motion they hang where the blow has thrown them. */
export function Shatter({ seed, told }: ShatterProps): ReactNode {
  return (
    <span className="shatter" data-tone={told.tone} aria-hidden>
      <span className="shatter__rays" />
      <span className="shatter__ring" />
      {breakPane(seed).map(({ points, style }) => (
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

interface BannerProps {
  readonly verdict: Pick<DoorVerdict, 'result' | 'headline' | 'text'>;
  readonly children?: ReactNode;
}

/** What came of a call or a look. The journal says the same, so this is hidden from screen readers. */
export function VerdictBanner({ verdict: { result, headline, text }, children }: BannerProps): ReactNode {
  return (
    <div className="verdict" data-result={result} aria-hidden>
      {children}
      <div className="verdict__words">
        <strong>{headline}</strong>
        <p>{text}</p>
      </div>
    </div>
  );
}

export function Verdict({ verdict, sign }: VerdictProps): ReactNode {
  const { doorId, result, told, truth } = verdict;
  return (
    <VerdictBanner verdict={verdict}>
      {sign === 'here' && truth.art && (
        <span className="verdict__sign" data-tone={truth.tone}>
          <Art art={truth.art} className="sign__art" />
          {result === 'caught' && <Shatter seed={doorId} told={told} />}
        </span>
      )}
    </VerdictBanner>
  );
}
