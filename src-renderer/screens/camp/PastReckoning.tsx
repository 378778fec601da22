import { useState, type ReactNode } from 'react';
import type { PastRun } from '../../../src-shared/views/camp';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { showToast } from '../../state/toasts';
import { Button, Dialog } from '../../ui';
import { Reckoning } from '../end/Reckoning';
import '../end/end.css';

/** A button that opens a past run's reckoning again. */
export function PastReckoning({ run }: { readonly run: PastRun }): ReactNode {
  const [floors, setFloors] = useState<readonly ReckonedFloor[] | null>(null);

  async function open(): Promise<void> {
    const reply = await api.getReckoning({ runId: run.id });
    if (reply.success) setFloors(reply.value);
    else showToast('info', reply.error.message);
  }

  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => void open()}>
        {t('The reckoning')}
      </Button>
      {floors && (
        <Dialog
          title={`${run.dungeonName} · ${run.fate}`}
          className="past-reckoning"
          onClose={() => setFloors(null)}
        >
          <Reckoning floors={floors} />
        </Dialog>
      )}
    </>
  );
}
