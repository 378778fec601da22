import { useState, type ReactNode } from 'react';
import { t } from '../../src-shared/words';
import { boxBeingTyped, labelOf, setFieldValue, type TextBox } from '../input/fields';
import { useStore } from '../state/store';
import { Button } from './Button';
import { Dialog } from './Dialog';

const CHARACTERS = Array.from('1234567890qwertyuiopasdfghjkl-zxcvbnm_.:');

function close(): void {
  boxBeingTyped.set(null);
}

function Keys({ box }: { readonly box: TextBox }): ReactNode {
  const [text, setText] = useState(box.value);
  const [capitals, setCapitals] = useState(false);
  const write = (next: string) => (): void => {
    if (box.maxLength >= 0 && next.length > box.maxLength) return;
    setText(next);
    setFieldValue(box, next);
  };
  return (
    <Dialog title={labelOf(box)} className="keyboard" onClose={close}>
      <output className="keyboard__text">{text}</output>
      <div className="keyboard__keys">
        {CHARACTERS.map((character) => {
          const shown = capitals ? character.toUpperCase() : character;
          return (
            <Button key={character} onClick={write(text + shown)}>
              {shown}
            </Button>
          );
        })}
      </div>
      <div className="row">
        <Button action="previous" aria-pressed={capitals} onClick={() => setCapitals(!capitals)}>
          {t('Capitals')}
        </Button>
        <Button action="map" onClick={write(`${text} `)}>
          {t('Space')}
        </Button>
        <Button action="bag" onClick={write(Array.from(text).slice(0, -1).join(''))}>
          {t('Delete')}
        </Button>
        <Button action="menu" variant="primary" onClick={close}>
          {t('Done')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Types into whichever text box the gamepad was pressed on. */
export function OnScreenKeyboard(): ReactNode {
  const box = useStore(boxBeingTyped);
  return box && <Keys box={box} />;
}
