import type { ReactNode } from 'react';
import { CHOICE_ACTIONS } from '../../src-shared/choice-actions';
import type { Option } from '../../src-shared/views/parts';
import { t } from '../../src-shared/words';
import { showToast } from '../state/toasts';
import { Art, Emblem } from './Art';
import { ChoiceFigures } from './ChoiceFigures';
import { Glyph, useKeyName } from './Glyph';

export type ChoiceFace = Pick<Option, 'label' | 'art'> &
  Partial<
    Pick<
      Option,
      'id' | 'detail' | 'evidence' | 'heard' | 'figures' | 'tone' | 'warning' | 'unavailable' | 'workings'
    >
  >;

interface ChoiceButtonProps {
  readonly face: ChoiceFace;
  /**
   * Its place in the list, from 0. The first nine have a key, and the first that is open takes focus.
   * Null beside a text box, where a digit must only ever type.
   */
  readonly index: number | null;
  readonly onChoose: () => void;
}

export function ChoiceButton({ face, index, onChoose }: ChoiceButtonProps): ReactNode {
  const { id, label, art, detail, evidence, figures, tone = 'plain', warning, unavailable } = face;
  const action = index === null ? undefined : CHOICE_ACTIONS[index];
  const key = useKeyName(action);
  return (
    <button
      type="button"
      className="choice"
      data-heard={face.heard}
      data-choice={id}
      data-action={action}
      data-autofocus
      data-warning={warning ?? undefined}
      aria-keyshortcuts={key}
      aria-disabled={unavailable ? true : undefined}
      onClick={() => {
        if (unavailable) showToast('info', t('{choice}: {reason}', { choice: label, reason: unavailable }));
        else onChoose();
      }}
    >
      <span className="choice__key" aria-hidden>
        <span>{key}</span>
        <Glyph action="confirm" />
      </span>
      <Art art={art} tone={unavailable ? 'muted' : tone} className="choice__art" />
      <span className="choice__text">
        <span className="choice__label">{label}</span>{' '}
        {figures && !unavailable && <ChoiceFigures figures={figures} />}{' '}
        <span className="choice__detail">{unavailable ?? detail}</span>{' '}
        {evidence && <span className="choice__evidence">{evidence} </span>}
        {face.workings && <span className="choice__workings">{face.workings} </span>}
        {warning && !unavailable && (
          <span className="choice__warning">
            <Emblem name="hazard-sign" /> {warning}
          </span>
        )}
      </span>
    </button>
  );
}

/** Presses a choice's button on behalf of something in the scene, such as its door. */
export function pressChoice(id: string): void {
  document.querySelector<HTMLElement>(`[data-choice="${CSS.escape(id)}"]`)?.click();
}
