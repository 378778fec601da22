import { useState, type ReactNode } from 'react';
import type { RunView } from '../../../src-shared/views/run';
import { msg, t } from '../../../src-shared/words';
import { goTo } from '../../app/navigation';
import { send, useGameView } from '../../game';
import { Button, ChoiceButton, Dialog, MenuDialog } from '../../ui';

export function PauseMenu({ view }: { readonly view: RunView }): ReactNode {
  const [shown, setShown] = useState<'nothing' | 'menu' | 'abandon'>('nothing');
  const show = (next: typeof shown) => (): void => {
    setShown(next);
  };
  const isPlaytest = useGameView()?.playtest;
  const backToStudio = {
    label: t('Back to the Studio'),
    detail: t('Ends the playtest'),
    emblem: 'quill-ink',
    choose: () => send({ type: 'endPlaytest' }),
  };
  const skip = {
    label: t('Skip the prologue'),
    detail: t('It can be played again from camp'),
    emblem: 'campfire',
    choose: () => send({ type: 'returnToCamp' }),
  };
  const waysOut = [
    ...(view.isPrologue ? [skip] : []),
    {
      label: t('Leave for the title'),
      detail: t('The run waits for you'),
      emblem: 'exit-door',
      choose: () => goTo('title'),
    },
    {
      label: t('Abandon the run'),
      detail: view.practiceSeed === null ? t('Shows what you would lose first') : t('Costs you nothing'),
      emblem: 'graveyard',
      choose: show('abandon'),
    },
  ];
  const entries = [
    { label: t('Resume'), emblem: 'torch', choose: show('nothing') },
    { label: t('Settings'), emblem: 'cog', choose: () => goTo('settings') },
    ...(isPlaytest ? [backToStudio] : waysOut),
  ];
  const aboutSeed = isPlaytest
    ? msg('A playtest, which is not saved, on the seed {seed}')
    : msg('A practice run, on the seed {seed}');

  return (
    <>
      <Button variant="quiet" action="menu" onClick={show('menu')}>
        {t('Menu')}
      </Button>
      {shown === 'menu' && (
        <Dialog
          title={t('Paused')}
          toggledBy="menu"
          lines={view.practiceSeed === null ? [] : [t(aboutSeed, { seed: view.practiceSeed })]}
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
