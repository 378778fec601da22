import { useState, type ReactNode } from 'react';
import type { BeastView, CampView, LorePage } from '../../../src-shared/views/camp';
import { msg, t } from '../../../src-shared/words';
import { Actor } from '../../figures/Actor';
import { Button } from '../../ui';
import { Figures } from './Figures';
import { Folio, type FolioLine } from './Folio';
import { Nothing } from './Nothing';

function lineOf({ art, name, rank }: BeastView): FolioLine {
  return { art, tone: 'danger', label: name, detail: rank };
}

function portraitOf({ id, art }: BeastView): ReactNode {
  return (
    <div className="folio__figure">
      <Actor of={id} art={art} span={260} />
    </div>
  );
}

function pageOf({ description, figures, moves, next }: BeastView): ReactNode {
  return (
    <>
      <p className="folio__prose">{description}</p>
      <Figures figures={figures} />
      <Figures figures={moves} variant="lines" />
      {next && <p className="muted">{next}</p>}
    </>
  );
}

function loreLineOf({ art, name, kind }: LorePage): FolioLine {
  return { art, tone: 'mystery', label: name, detail: kind };
}

function lorePageOf({ description, lines }: LorePage): ReactNode {
  return (
    <>
      {description && <p className="folio__prose">{description}</p>}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}

const SHELVES = [
  { id: 'bestiary', label: msg('Monsters') },
  { id: 'skills', label: msg('Skills') },
  { id: 'trinkets', label: msg('Trinkets') },
] as const;

export function BestiaryTab({ view }: { readonly view: CampView }): ReactNode {
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]['id']>('bestiary');
  const { known, unknownCount } = view[shelf];
  const tally = t('{met} of {total} met', { met: known.length, total: known.length + unknownCount });
  const shelves = (
    <div className="folio__shelves" role="group" aria-label={t('Pages')}>
      {SHELVES.map(({ id, label }) => (
        <Button
          key={id}
          variant={id === shelf ? 'primary' : 'plain'}
          aria-pressed={id === shelf}
          onClick={() => setShelf(id)}
        >
          {t(label)}
        </Button>
      ))}
    </div>
  );
  return (
    <Folio<BeastView | LorePage>
      title={t('Bestiary')}
      aside={tally}
      head={shelves}
      portraitOf={(entry) => ('rank' in entry ? portraitOf(entry) : undefined)}
      entries={known}
      lineOf={(entry) => ('rank' in entry ? lineOf(entry) : loreLineOf(entry))}
      pageOf={(entry) => ('rank' in entry ? pageOf(entry) : lorePageOf(entry))}
    >
      {known.length === 0 && (
        <Nothing emblem="evil-eyes">
          {shelf === 'bestiary'
            ? t('The pages are blank. Each thing you meet fills one, and what kills you fills it whole.')
            : t('The pages are blank. Each one that you come by in a run fills one.')}
        </Nothing>
      )}
    </Folio>
  );
}
