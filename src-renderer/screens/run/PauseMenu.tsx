import { useState, type ReactNode } from 'react';
import type { RunView } from '../../../src-shared/views/run';
import { goTo } from '../../app/navigation';
import { send, useGameView } from '../../game';
import { Button, ChoiceButton, Dialog, MenuDialog } from '../../ui';

const BACK_TO_STUDIO = {
  label: 'Back to the Studio',
  detail: 'Ends the playtest',
  emblem: 'quill-ink',
  choose: () => send({ type: 'endPlaytest' }),
};

export function PauseMenu({ view }: { readonly view: RunView }): ReactNode {
  const [shown, setShown] = useState<'nothing' | 'menu' | 'abandon'>('nothing');
  const show = (next: typeof shown) => (): void => {
    setShown(next);
  };
  const isPlaytest = useGameView()?.playtest;
  const waysOut = [
    {
      label: 'Leave for the title',
      detail: 'The run waits for you',
      emblem: 'exit-door',
      choose: () => goTo('title'),
    },
    {
      label: 'Abandon the run',
      detail: view.practiceSeed === null ? 'Shows what you would lose first' : 'Costs you nothing',
      emblem: 'graveyard',
      choose: show('abandon'),
    },
  ];
  const entries = [
    { label: 'Resume', emblem: 'torch', choose: show('nothing') },
    { label: 'Settings', emblem: 'cog', choose: () => goTo('settings') },
    ...(isPlaytest ? [BACK_TO_STUDIO] : waysOut),
  ];
  const kind = isPlaytest ? 'A playtest, which is not saved,' : 'A practice run,';

  return (
    <>
      <Button variant="quiet" action="menu" onClick={show('menu')}>
        Menu
      </Button>
      {shown === 'menu' && (
        <Dialog
          title="Paused"
          toggledBy="menu"
          lines={view.practiceSeed === null ? [] : [`${kind} on the seed ${view.practiceSeed}`]}
          onClose={show('nothing')}
        >
          <div className="choices choices--column">
            {entries.map(({ emblem, choose, ...face }, index) => (
              <ChoiceButton
                key={emblem}
                index={index}
                face={{ ...face, art: { emblem, imageId: null } }}
                onChoose={choose}
              />
            ))}
          </div>
        </Dialog>
      )}
      {shown === 'abandon' && <MenuDialog menu={view.abandon} onClose={show('nothing')} />}
    </>
  );
}
