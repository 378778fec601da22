import { useState, type ReactNode } from 'react';
import type { Notice } from '../../src-shared/views/game';
import { t } from '../../src-shared/words';
import { useGameView } from '../game';
import { useStore } from '../state/store';
import { toast } from '../state/toasts';
import { Emblem } from '../ui/Art';
import { Button } from '../ui/Button';
import { useRoute } from './navigation';

const LOOKS = {
  info: { tone: 'mystery', emblem: 'info' },
  warning: { tone: 'treasure', emblem: 'hazard-sign' },
  error: { tone: 'danger', emblem: 'hazard-sign' },
} as const;

function identify({ id, text }: Notice): string {
  return `${id} ${text}`;
}

/** What the host wants known, such as a failed save. Each stays until it is dismissed or no longer true. */
export function Notices(): ReactNode {
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  // The Studio lists a pack's faults itself, and this one would come and go under a map that is being drawn.
  const hidden = useRoute() === 'studio' ? 'packs-faulty' : undefined;
  const current = useGameView()?.notices ?? [];
  // A notice that has gone is forgotten, so that it is shown afresh if its cause comes back.
  const stillDismissed = dismissed.filter((key) => current.some((notice) => identify(notice) === key));
  if (stillDismissed.length < dismissed.length) setDismissed(stillDismissed);

  return (
    <section className="notices" aria-label={t('Notices')} aria-live="polite">
      {current
        .filter((notice) => notice.id !== hidden && !dismissed.includes(identify(notice)))
        .map((notice) => (
          <div key={notice.id} className="notice" data-tone={LOOKS[notice.severity].tone}>
            <Emblem name={LOOKS[notice.severity].emblem} className="toned" />
            <p>{notice.text}</p>
            <Button variant="quiet" onClick={() => setDismissed([...dismissed, identify(notice)])}>
              {t('Dismiss')}
            </Button>
          </div>
        ))}
    </section>
  );
}

export function Toast(): ReactNode {
  const shown = useStore(toast);
  return (
    shown && (
      <p
        key={shown.text}
        ref={(element) => element?.showPopover()}
        className="toast"
        role="alert"
        popover="manual"
        data-tone={LOOKS[shown.severity].tone}
      >
        {shown.text}
      </p>
    )
  );
}
