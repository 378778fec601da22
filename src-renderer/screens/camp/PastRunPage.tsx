import type { ReactNode } from 'react';
import type { DungeonCard, PastRun } from '../../../src-shared/views/camp';
import { commaList, t } from '../../../src-shared/words';
import { send } from '../../game';
import { Art, Button } from '../../ui';
import { CopyButton } from '../../ui/CopyButton';
import { momentOf } from './dates';
import { Figures } from './Figures';
import { PastReckoning } from './PastReckoning';

interface PastRunPageProps {
  readonly run: PastRun;
  /** Absent once its pack is gone. */
  readonly dungeon: DungeonCard | undefined;
}

export function PastRunPage({ run, dungeon }: PastRunPageProps): ReactNode {
  const { fate, endedAt, figures, route, seed, packs, replayFile } = run;
  return (
    <>
      <p className="folio__prose">
        {fate} · {momentOf(endedAt)}
      </p>
      <Figures figures={figures} />
      <ol className="route" aria-label={t('Route')}>
        {route.map(({ label: stretch, rooms }) => (
          <li key={stretch}>
            <span className="muted">{stretch}</span>
            <span role="img" aria-label={commaList(rooms.map(({ label }) => label))}>
              {rooms.map(({ art, tone }, index) => (
                <Art key={index} art={art} tone={tone} />
              ))}
            </span>
          </li>
        ))}
      </ol>
      <Figures
        variant="codes"
        figures={[
          { label: t('Seed'), value: seed },
          { label: t('Packs'), value: commaList(packs) },
        ]}
      />
      <div className="row">
        {replayFile !== null && <PastReckoning key={run.id} run={run} />}
        <CopyButton text={seed} what="seed" />
        {dungeon?.locked === null && (
          <Button
            onClick={() => {
              send({ type: 'startRun', dungeonId: dungeon.id, depth: run.depth, seed });
            }}
          >
            {t('Practise this seed')}
          </Button>
        )}
        {replayFile !== null && <CopyButton text={replayFile} what="replay" />}
      </div>
    </>
  );
}
