import { useEffect, useState, type ReactNode } from 'react';
import type { QuitQuestion } from '../../../src-shared/channels/quit';
import type { Art } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { api, onHostChange } from '../../api';
import { useStore } from '../../state/store';
import { ChoiceButton, type ChoiceFace } from '../../ui/ChoiceButton';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/Fields';
import { quit, quitAnyway, quitQuestion, refreshQuitQuestion, saveCopy } from './quit';
import './saves.css';

const LONGEST_FOLDER = 1000;

function art(emblem: string): Art {
  return { emblem, imageId: null };
}

function Asking({ cause, suggestedFolder, copiedTo }: QuitQuestion): ReactNode {
  const [folder, setFolder] = useState(suggestedFolder);
  const copied =
    copiedTo === null
      ? []
      : [
          t('A copy is saved in {folder}. To go on from it, put its files in place of your saves.', {
            folder: copiedTo,
          }),
        ];
  const leave: ChoiceFace =
    copiedTo === null
      ? {
          label: t('Quit anyway'),
          warning: t('You lose what you did since the last save.'),
          art: art('exit-door'),
        }
      : { label: t('Quit'), detail: t('The copy holds all that you played'), art: art('exit-door') };
  return (
    <Dialog
      title={t('Your game is not saved')}
      lines={[cause, ...copied]}
      className="quit-dialog"
      onClose={() => void api.cancelQuit(null)}
    >
      <div className="choices choices--column">
        <ChoiceButton
          index={0}
          face={{ label: t('Try again'), detail: t('Quits if the save succeeds'), art: art('return-arrow') }}
          onChoose={() => void quit()}
        />
        <ChoiceButton
          index={1}
          face={{ label: t('Save a copy elsewhere'), detail: t('In the folder below'), art: art('chest') }}
          onChoose={() => void saveCopy(folder)}
        />
        <TextField
          label={t('Folder for the copy')}
          value={folder}
          maxLength={LONGEST_FOLDER}
          onChange={setFolder}
        />
        <ChoiceButton index={2} face={leave} onChoose={() => void quitAnyway()} />
      </div>
    </Dialog>
  );
}

/** The host asks before it lets the game close with play unsaved, however the player tried to close it. */
export function QuitDialog(): ReactNode {
  const question = useStore(quitQuestion);
  useEffect(() => onHostChange('quit', () => void refreshQuitQuestion()), []);
  useEffect(() => {
    // A write that succeeds meanwhile takes the question away.
    if (question) return onHostChange('game', () => void refreshQuitQuestion());
    return undefined;
  }, [question]);
  return question && <Asking {...question} />;
}
