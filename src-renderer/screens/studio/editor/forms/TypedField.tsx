import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import type { Edit } from '../../../../../src-shared/channels/editor';
import type { Json } from '../../../../../src-shared/views/editor';
import type { ControlOf, FormulaFault } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { isTextBox } from '../../../../input/fields';
import { Button, Emblem } from '../../../../ui';
import { toAppend, toSet, toUnset } from '../../../../../src-shared/forms/edits';
import { describeFigure, figureText, isFigureSound, readFigure } from './figure-text';
import { useForm } from './form-context';
import { FieldFrame, type FieldProps, Note, Tool } from './Frames';
import { useVerdict } from './host-facts';
import { asText, childOf } from '../../../../../src-shared/forms/json';
import { Picker } from './Picker';
import { keyOf, type Slot, topValueOf } from '../../../../../src-shared/forms/slots';
import { type Typing, useDraft } from './use-draft';

const SAVE_AFTER_MS = 1000;

type Typed = ControlOf<'text' | 'figure' | 'colour'>;

function Box({
  typing,
  isLong,
  ...rest
}: { readonly typing: Typing; readonly isLong: boolean } & ComponentProps<'input'> &
  ComponentProps<'textarea'>): ReactNode {
  // Escape would otherwise close the pack before what was typed is written.
  function onKeyDown(event: KeyboardEvent): void {
    const isEscape = event.key === 'Escape' && typing.isUnsaved && !typing.isHeld;
    if (isEscape) event.preventDefault();
    if (isEscape || (event.key === 'Enter' && !isLong)) typing.leave();
  }
  const common = {
    ...rest,
    onKeyDown,
    autoComplete: 'off',
    spellCheck: false,
    value: typing.text,
    onBlur: typing.leave,
  };
  if (isLong) return <textarea {...common} onChange={(event) => typing.type(event.target.value)} />;
  return <input type="text" {...common} onChange={(event) => typing.type(event.target.value)} />;
}

function Caret({ text, fault }: { readonly text: string; readonly fault: FormulaFault }): ReactNode {
  return (
    <Note isError>
      <pre className="problem__excerpt">
        <span>
          {text.slice(0, fault.caret)}
          <mark>{text[fault.caret] ?? ' '}</mark>
          {text.slice(fault.caret + 1)}
        </span>
      </pre>
      <span lang="en">{fault.message}</span>
    </Note>
  );
}

function Held({ typing, saved }: { readonly typing: Typing; readonly saved: string }): ReactNode {
  return (
    <Note isError={false}>
      <p>{saved ? t('This is not saved. The file has: {saved}', { saved }) : t('This is not saved.')}</p>
      <div className="row">
        <Button onClick={typing.insist}>{t('Keep mine')}</Button>
        <Button onClick={typing.discard}>{t('Keep the file’s')}</Button>
      </div>
    </Note>
  );
}

/** Puts a picked name into a formula, where its caret stands. */
function TermTool({
  boxId,
  label,
  typing,
  hasHoles,
}: {
  readonly boxId: string;
  readonly label: string;
  readonly typing: Typing;
  readonly hasHoles: boolean;
}): ReactNode {
  const { pickables } = useForm();
  const [isOpen, setOpen] = useState(false);

  function insert(term: string): void {
    const box = document.getElementById(boxId);
    if (!box || !isTextBox(box)) return;
    box.setRangeText(hasHoles ? `{${term}}` : term, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    typing.type(box.value);
    // The dialog gives the focus back to its button as it closes.
    requestAnimationFrame(() => box.focus());
  }

  return (
    <>
      <Tool label={t('Put a name in the formula: {label}', { label })} onClick={() => setOpen(true)}>
        <Emblem name="open-book" />
      </Tool>
      {isOpen && (
        <Picker
          title={t('What a formula can ask')}
          choices={pickables.terms}
          onPick={insert}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Text, a colour, a number, a range or a formula. What is sound is saved at a pause, and anything on leaving the box. */
export function TypedField({ control, ...props }: FieldProps & { readonly control: Typed }): ReactNode {
  const { slot, label } = props;
  const { view } = useForm();
  const figure = control.type === 'figure' ? control : undefined;
  const hasHoles = control.type === 'text' && control.hasHoles;
  const show = figure ? figureText : asText;
  const read = (text: string): Json => (figure ? readFigure(text, figure) : text);
  const editsFor = (target: Slot, text: string): Edit[] =>
    text.trim() ? toSet(target, read(text)) : toUnset(target);
  const typing = useDraft(slot, (target) => show(topValueOf(target)), editsFor);

  const { text, isUnsaved, isHeld } = typing;
  const isEmpty = text.trim() === '';
  const isFormula = hasHoles ? text.includes('{') : !!figure?.takesFormula && typeof read(text) === 'string';
  const verdict = useVerdict(view, isFormula && !isEmpty ? text : null, hasHoles);
  const isMisfit = !isEmpty && !!figure && !isFigureSound(read(text), figure);
  const isSound = !isEmpty && !isMisfit && (!isFormula || (verdict?.text === text && !verdict.fault));

  const pause = useEffectEvent(typing.pause);
  // Half of an id may well be another row's.
  const savesAtPause = isSound && keyOf(slot) !== 'id';
  useEffect(() => {
    const timer = isUnsaved && savesAtPause ? setTimeout(() => pause(), SAVE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [text, isUnsaved, savesAtPause]);

  const bounds = figure && describeFigure(figure);
  const usual = slot.field?.default ?? childOf(slot.parent?.field?.default, keyOf(slot));
  const fault = isHeld ? (
    <Held typing={typing} saved={show(topValueOf(slot))} />
  ) : isMisfit ? (
    <Note isError>{t('It cannot be that. {bounds}', { bounds: bounds ?? '' })}</Note>
  ) : (
    verdict?.fault && <Caret text={verdict.text} fault={verdict.fault} />
  );
  return (
    <FieldFrame {...props} bounds={bounds} fault={fault}>
      {(wiring, isInvalid) => (
        <>
          {control.type === 'colour' && (
            <input
              type="color"
              aria-label={t('Swatch: {label}', { label })}
              value={[text, show(usual)].find((each) => /^#[\da-f]{6}$/i.test(each)) ?? '#000000'}
              onChange={(event) => typing.type(event.target.value)}
              onBlur={typing.leave}
            />
          )}
          <Box
            {...wiring}
            typing={typing}
            isLong={control.type === 'text' && control.isLong}
            className={isFormula && !hasHoles ? 'form-formula' : undefined}
            placeholder={show(usual)}
            aria-invalid={isInvalid}
          />
          {(hasHoles || figure?.takesFormula) && (
            <TermTool boxId={wiring.id} label={label} typing={typing} hasHoles={hasHoles} />
          )}
        </>
      )}
    </FieldFrame>
  );
}

/** The empty box that ends a list of text, so that no empty member is ever written. */
export function NewTextRow({ list, label }: { readonly list: Slot; readonly label: string }): ReactNode {
  const typing = useDraft(
    list,
    () => '',
    (target, text) => (text.trim() ? toAppend(target, text) : []),
  );
  return (
    <>
      <Box typing={typing} isLong={false} aria-label={label} placeholder={label} />
      {typing.isHeld && <Held typing={typing} saved="" />}
    </>
  );
}
