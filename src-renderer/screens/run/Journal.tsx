import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { JournalLine } from '../../../src-shared/views/run';
import { t } from '../../../src-shared/words';
import { Panel } from '../../ui';
import { signed } from './signed';

/** The id of the last line that was there before the newest ones came. */
function useReadUpTo(lines: readonly JournalLine[]): number {
  const newest = lines.at(-1)?.id ?? -1;
  const [read, setRead] = useState({ upTo: newest - 1, newest });
  if (read.newest !== newest) setRead({ upTo: read.newest, newest });
  return read.upTo;
}

function LineText({ line: { text, dread } }: { readonly line: JournalLine }): ReactNode {
  return (
    <>
      {text} {dread !== 0 && <em>{t('{change}\u00a0Dread', { change: signed(dread) })}</em>}
    </>
  );
}

/** What the last move did, for a layout that has the journal out of sight. A screen reader has the journal. */
export function LatestLines({ lines }: { readonly lines: readonly JournalLine[] }): ReactNode {
  const readUpTo = useReadUpTo(lines);
  return (
    <p className="latest-lines" aria-hidden>
      {lines
        .filter(({ id }) => id > readUpTo)
        .map((line) => (
          <span key={line.id} data-line={line.tone} data-fresh>
            <LineText line={line} />{' '}
          </span>
        ))}
    </p>
  );
}

/** Lines keep their elements from view to view, so a screen reader hears only the new ones. */
export function Journal({
  lines,
  aside,
}: {
  readonly lines: readonly JournalLine[];
  readonly aside: ReactNode;
}): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const scrolledBack = useRef(false);
  const newest = lines.at(-1)?.id ?? -1;
  const readUpTo = useReadUpTo(lines);

  useEffect(() => {
    // The log is laid out from its foot, where its scroll position is 0. Asking when it is there forces a layout.
    if (scrolledBack.current) log.current?.scrollTo(0, 0);
  }, [newest]);

  return (
    <Panel title={t('Journal')} variant="bare" className="side__journal" aside={aside}>
      <div
        ref={log}
        className="journal"
        role="log"
        aria-label={t('Journal lines')}
        aria-relevant="additions"
        tabIndex={0}
        onScroll={({ currentTarget }) => (scrolledBack.current = currentTarget.scrollTop < 0)}
      >
        <ol className="journal__lines">
          {lines.map((line) => (
            <li key={line.id} data-line={line.tone} data-fresh={line.id > readUpTo ? '' : undefined}>
              <LineText line={line} />
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
