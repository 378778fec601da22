import { useRef, useState, type ReactNode } from 'react';
import type { Art as ArtView, Tone } from '../../../src-shared/views/parts';
import { useActions } from '../../input/use-actions';
import { focusInto } from '../../input/focus';
import { Art, Panel } from '../../ui';
import './folio.css';

export interface FolioLine {
  readonly art: ArtView;
  readonly tone: Tone;
  readonly label: string;
  readonly detail: string;
}

interface FolioProps<Entry> {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly entries: readonly Entry[];
  readonly lineOf: (entry: Entry) => FolioLine;
  readonly pageOf: (entry: Entry) => ReactNode;
  /** Heads its page, in place of its art. */
  readonly portraitOf?: (entry: Entry) => ReactNode;
  /** Shown over the list. */
  readonly head?: ReactNode;
  /** Shown under the list. */
  readonly children?: ReactNode;
}

/** A list, beside the page of whichever entry was last focused. */
export function Folio<Entry extends { readonly id: string }>(props: FolioProps<Entry>): ReactNode {
  const { title, aside, head, entries, lineOf, pageOf, portraitOf, children } = props;
  const [openId, setOpenId] = useState<string | null>(null);
  const open = entries.find(({ id }) => id === openId) ?? entries[0];
  const list = useRef<HTMLUListElement>(null);
  const page = useRef<HTMLElement>(null);

  useActions(list, (action) => {
    if (!page.current || (action !== 'right' && action !== 'confirm')) return false;
    focusInto(page.current);
    return true;
  });

  return (
    <div className="camp-spread folio">
      <Panel title={title} aside={aside} className="folio__index" data-keeps-place>
        {head}
        <ul ref={list} className="folio__lines">
          {entries.map((entry) => {
            const { art, tone, label, detail } = lineOf(entry);
            const turnTo = (): void => {
              setOpenId(entry.id);
            };
            return (
              <li key={entry.id}>
                <button
                  type="button"
                  className="folio__line"
                  aria-current={entry === open}
                  onFocus={turnTo}
                  onClick={turnTo}
                >
                  <Art art={art} tone={tone} />
                  <span className="folio__label">{label}</span> <span className="muted">{detail}</span>
                </button>
              </li>
            );
          })}
        </ul>
        {children}
      </Panel>
      {open && (
        <article
          ref={page}
          className="folio__page plate"
          data-tone={lineOf(open).tone}
          aria-label={lineOf(open).label}
          tabIndex={0}
        >
          {portraitOf?.(open) ?? <Art art={lineOf(open).art} className="folio__portrait" />}
          <h2>{lineOf(open).label}</h2>
          {pageOf(open)}
        </article>
      )}
    </div>
  );
}
