import { useEffect, useState, type ReactNode } from 'react';
import type { CampView, HistoryPage, PastRun } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { showToast } from '../../state/toasts';
import { Button } from '../../ui';
import { Folio, type FolioLine } from './Folio';
import { Nothing } from './Nothing';
import { PastRunPage } from './PastRunPage';

const TONES = { won: 'treasure', extracted: 'shelter', died: 'danger', abandoned: 'muted' } as const;

function lineOf({ art, outcome, dungeonName, fate, practice }: PastRun): FolioLine {
  return {
    art,
    tone: TONES[outcome],
    label: dungeonName,
    detail: practice ? t('Practice · {fate}', { fate }) : fate,
  };
}

function useHistoryPage(page: number): HistoryPage | null {
  const [history, setHistory] = useState<HistoryPage | null>(null);
  useEffect(() => {
    let isWanted = true;
    void api.getHistory({ page }).then((reply) => {
      if (!reply.success) showToast('error', reply.error.message);
      else if (isWanted) setHistory(reply.value);
    });
    return () => {
      isWanted = false;
    };
  }, [page]);
  return history;
}

export function HistoryTab({ view }: { readonly view: CampView }): ReactNode {
  const [wantedPage, setWantedPage] = useState(0);
  const history = useHistoryPage(wantedPage);
  if (!history) return null;

  const { page, pageCount, runs } = history;
  const turnButton = (label: string, target: number): ReactNode => {
    const exists = target >= 0 && target < pageCount;
    return (
      <Button
        aria-disabled={!exists}
        onClick={() => {
          if (exists) setWantedPage(target);
        }}
      >
        {label}
      </Button>
    );
  };
  const pageOf = (run: PastRun): ReactNode => (
    <PastRunPage run={run} dungeon={view.dungeons.find(({ id }) => id === run.dungeonId)} />
  );

  return (
    <Folio title={t('History')} aside={t('Newest first')} entries={runs} lineOf={lineOf} pageOf={pageOf}>
      {runs.length === 0 && (
        <Nothing emblem="footsteps">{t('Every run is written here, however it ends.')}</Nothing>
      )}
      {pageCount > 1 && (
        <nav className="row folio__pager" aria-label={t('Pages')}>
          {turnButton(t('Newer'), page - 1)}
          <span role="status">{t('Page {page} of {pageCount}', { page: page + 1, pageCount })}</span>
          {turnButton(t('Older'), page + 1)}
        </nav>
      )}
    </Folio>
  );
}
