import { useEffect, type ReactNode } from 'react';
import type { Doubt } from '../../../../src-shared/views/doubts';
import type { RunView } from '../../../../src-shared/views/run';
import { t } from '../../../../src-shared/words';
import { gameView, send } from '../../../game';
import { SignFace } from '../../../map/MapRoomTile';
import { createStore, useStore } from '../../../state/store';
import { Button, ChoiceButton, Dialog } from '../../../ui';
import { Tally } from './Tally';
import { Witnesses } from './Witnesses';
import './doubts.css';

/** The doors that the dialog is open on. */
const doubted = createStore<readonly string[]>([]);

function close(): void {
  doubted.set([]);
}

export function doubtDoors(doorIds: readonly string[]): void {
  doubted.set(doorIds);
}

function DoubtCard({ doubt, firstIndex }: { readonly doubt: Doubt; readonly firstIndex: number }): ReactNode {
  const { title, sign, witnesses, rule, options } = doubt;
  const said = witnesses
    ? [witnesses.sound, witnesses.air].map(({ text, meaning }) => `${text} (${meaning})`)
    : [];
  return (
    <div className="doubt" role="group" aria-label={title} aria-description={[...said, rule].join(' ')}>
      <h3 className="doubt__sign" data-tone={sign.tone}>
        <SignFace sign={{ ...sign, danger: null }} /> {title}
      </h3>
      <div>{witnesses && <Witnesses witnesses={witnesses} />}</div>
      <p className="muted">{rule}</p>
      <div className="choices choices--column">
        {options.map((option, index) => (
          <ChoiceButton
            key={option.id}
            face={option}
            index={firstIndex + index}
            onChoose={() => {
              close();
              send(option.command);
            }}
          />
        ))}
      </div>
    </div>
  );
}

/** The calls and the keyhole. They have a place of their own, so that no door's number changes with Dread. */
export function DoubtDialog({ view: { doubts, tally, map } }: { readonly view: RunView }): ReactNode {
  const doorIds = useStore(doubted);
  useEffect(() => gameView.subscribe(close), []);
  const shown = doubts.filter(({ doorId }) => doorIds.includes(doorId));
  if (doubts.length === 0) return null;
  const title = map.kind === 'floor' ? t('Doubt a door') : t('Doubt a landmark');
  return (
    <>
      <Button
        className="doubt-button"
        emblem="pointing"
        action="doubt"
        aria-haspopup="dialog"
        onClick={() => doubtDoors(doubts.map(({ doorId }) => doorId))}
      >
        {title}
      </Button>
      {shown.length > 0 && (
        <Dialog title={title} className="doubts" toggledBy="doubt" onClose={close}>
          <div className="doubts__cards" style={{ '--cards': shown.length }}>
            {shown.map((doubt, index) => (
              <DoubtCard
                key={doubt.doorId}
                doubt={doubt}
                firstIndex={shown.slice(0, index).flatMap(({ options }) => options).length}
              />
            ))}
          </div>
          <Tally rows={tally} />
        </Dialog>
      )}
    </>
  );
}
