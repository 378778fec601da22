import type { ReactNode } from 'react';
import type { BeastView, CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Actor } from '../../figures/Actor';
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

export function BestiaryTab({ view: { bestiary } }: { readonly view: CampView }): ReactNode {
  const { known, unknownCount } = bestiary;
  const tally = t('{met} of {total} met', { met: known.length, total: known.length + unknownCount });
  return (
    <Folio
      title={t('Bestiary')}
      aside={tally}
      entries={known}
      lineOf={lineOf}
      pageOf={pageOf}
      portraitOf={portraitOf}
    >
      {known.length === 0 && (
        <Nothing emblem="evil-eyes">
          {t('The pages are blank. Each thing you meet fills one, and what kills you fills it whole.')}
        </Nothing>
      )}
    </Folio>
  );
}
