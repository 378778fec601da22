import { useState, type ReactNode } from 'react';
import type { Choice, Menu, Option } from '../../src-shared/views/parts';
import { t } from '../../src-shared/words';
import { send } from '../game';
import { ChoiceButton } from './ChoiceButton';
import { Dialog } from './Dialog';

interface OptionListProps {
  readonly options: readonly Option[];
  /** Called as an option is taken, to close whatever holds the list. */
  readonly onTaken: () => void;
}

export function OptionList({ options, onTaken }: OptionListProps): ReactNode {
  return (
    <div className="choices choices--column">
      {options.map((option, index) => (
        <ChoiceButton
          key={option.id}
          face={option}
          index={index}
          onChoose={() => {
            onTaken();
            send(option.command);
          }}
        />
      ))}
    </div>
  );
}

export function MenuDialog({
  menu,
  onClose,
}: {
  readonly menu: Menu;
  readonly onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={menu.title} lines={menu.lines} onClose={onClose}>
      <OptionList options={menu.options} onTaken={onClose} />
    </Dialog>
  );
}

/** A view's choices as numbered buttons. Each sends its command, or opens its menu. */
export function Choices({ choices }: { readonly choices: readonly Choice[] }): ReactNode {
  const [openId, setOpenId] = useState<string | null>(null);
  const open = choices.find(({ id }) => id === openId);
  return (
    <div className="choices" role="group" aria-label={t('Choices')} data-count={choices.length}>
      {choices.map((choice, index) => (
        <ChoiceButton
          key={choice.id}
          face={choice}
          index={index}
          onChoose={() => {
            if ('menu' in choice) setOpenId(choice.id);
            else send(choice.command);
          }}
        />
      ))}
      {open && 'menu' in open && <MenuDialog menu={open.menu} onClose={() => setOpenId(null)} />}
    </div>
  );
}
