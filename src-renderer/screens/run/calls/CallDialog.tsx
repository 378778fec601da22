import { useEffect, useState, type ReactNode } from 'react';
import type { FoeView } from '../../../../src-shared/views/foe';
import { t } from '../../../../src-shared/words';
import { gameView, send } from '../../../game';
import { Button, ChoiceButton, Dialog } from '../../../ui';
import '../doors/doubts.css';

interface CallCardProps {
  readonly foe: FoeView;
  readonly title: string;
  readonly firstIndex: number;
  readonly onCall: () => void;
}

/** The dialog covers the figures, so each card repeats their evidence in words. */
function CallCard({ foe, title, firstIndex, onCall }: CallCardProps): ReactNode {
  const { intent, description, calls } = foe;
  const shows = t('It shows {move}, {sort}.', { move: intent.name, sort: intent.sort ?? '' });
  const evidence = [intent.sort && shows, description].filter(Boolean);
  return (
    <div className="doubt" role="group" aria-label={title} aria-description={evidence.join(' ')}>
      <h3 className="doubt__sign" data-tone="danger">
        {title}
      </h3>
      <p>{intent.sort && shows}</p>
      <p className="foe__description">{description}</p>
      <div className="choices choices--column">
        {calls.map((call, index) => (
          <ChoiceButton
            key={call.id}
            face={call}
            index={firstIndex + index}
            onChoose={() => {
              onCall();
              send(call.command);
            }}
          />
        ))}
      </div>
    </div>
  );
}

/** A fight's calls. They have a place of their own, so that no skill's number changes with Dread. */
export function CallDialog({ foes }: { readonly foes: readonly FoeView[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useEffect(() => gameView.subscribe(() => setOpen(false)), []);
  const doubted = foes.filter(({ calls }) => calls.length > 0);
  if (doubted.length === 0) return null;
  return (
    <>
      <Button
        className="doubt-button"
        emblem="pointing"
        action="doubt"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('Call a lie')}
      </Button>
      {isOpen && (
        <Dialog
          title={t('Call a lie')}
          lines={[
            t('A false move never fits the stance, and a phantom casts no shadow. A call takes no turn.'),
          ]}
          className="doubts"
          toggledBy="doubt"
          onClose={close}
        >
          <div className="doubts__cards" style={{ '--cards': doubted.length }}>
            {doubted.map((foe, index) => (
              <CallCard
                key={foe.id}
                foe={foe}
                title={
                  foes.length > 1 ? t('{number}, {name}', { number: foe.number, name: foe.name }) : foe.name
                }
                firstIndex={doubted.slice(0, index).flatMap(({ calls }) => calls).length}
                onCall={close}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
