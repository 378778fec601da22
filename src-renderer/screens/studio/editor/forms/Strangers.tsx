import type { ReactNode } from 'react';
import { toDropStranger } from '../../../../../src-shared/forms/edits';
import { partIn, type Slot, strangersIn } from '../../../../../src-shared/forms/slots';
import { t } from '../../../../../src-shared/words';
import { Emblem } from '../../../../ui';
import { saveAndStay, Tool } from './Frames';

const LONGEST_EXCERPT = 200;

/** What is written in an object that its form has no field for. */
export function Strangers({ slot }: { readonly slot: Slot }): ReactNode {
  return strangersIn(slot).map(({ path, value }) => {
    const key = String(path.at(-1));
    const remove = (button: HTMLElement): void =>
      saveAndStay(button, slot, (now) => {
        const part = partIn(now.written, key);
        return part ? toDropStranger(now, part) : [];
      });
    return (
      <div key={key} className="form-stranger">
        <p>
          <span className="muted">{t('Kept as it is written:')}</span>{' '}
          <code>
            {key}: {JSON.stringify(value).slice(0, LONGEST_EXCERPT)}
          </code>
        </p>
        <Tool label={t('Remove: {label}', { label: key })} onClick={remove}>
          <Emblem name="trash-can" />
        </Tool>
      </div>
    );
  });
}
