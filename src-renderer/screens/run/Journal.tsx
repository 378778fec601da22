import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { JournalLine } from '../../../src-shared/views/run';
import { Panel } from '../../ui';
import { signed } from './signed';

/** Lines keep their elements from view to view, so a screen reader hears only the new ones. */
export function Journal({ lines }: { readonly lines: readonly JournalLine[] }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const scrolledBack = useRef(false);
  const newest = lines.at(-1)?.id ?? -1;
  const [read, setRead] = useState({ upTo: newest - 1, newest });
  if (read.newest !== newest) setRead({ upTo: read.newest, newest });

  useEffect(() => {
    // The log is laid out from its foot, where its scroll position is 0. Asking when it is there forces a layout.
    if (scrolledBack.current) log.current?.scrollTo(0, 0);
  }, [newest]);

  return (
    <Panel title="Journal" variant="bare" className="side__journal">
      <div
        ref={log}
        className="journal"
        role="log"
        aria-label="Journal lines"
        aria-relevant="additions"
        tabIndex={0}
        onScroll={({ currentTarget }) => (scrolledBack.current = currentTarget.scrollTop < 0)}
      >
        <ol className="journal__lines">
          {lines.map(({ id, text, tone, dread }) => (
            <li key={id} data-line={tone} data-fresh={id > read.upTo ? '' : undefined}>
              {text} {dread !== 0 && <em>{signed(dread)}&nbsp;Dread</em>}
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
