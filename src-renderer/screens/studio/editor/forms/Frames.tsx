import { type ReactNode, useId, useState } from 'react';
import type { Edit } from '../../../../../src-shared/channels/editor';
import { t } from '../../../../../src-shared/words';
import { focusInto } from '../../../../input/focus';
import { Emblem, Tooltip } from '../../../../ui';
import { inWords } from './choices';
import { toReset } from '../../../../../src-shared/forms/edits';
import { type Form, isSoughtIn, problemsIn, useForm, useSought } from './form-context';
import { asText, isSamePath } from '../../../../../src-shared/forms/json';
import { saveNow } from './saving';
import { partsOf, type Slot } from '../../../../../src-shared/forms/slots';

/** What every control is given. */
export interface FieldProps {
  readonly slot: Slot;
  readonly label: string;
  /** Its label is heard and not seen, as in a row of a list. */
  readonly isBare?: boolean | undefined;
  /** Buttons that stand after it. */
  readonly tools?: ReactNode;
}

/** Draws any field. It is handed down, since fields hold fields. */
export type FieldComponent = (props: FieldProps) => ReactNode;

interface ToolProps {
  readonly label: string;
  readonly isOff?: boolean;
  readonly onClick: (button: HTMLElement) => void;
  readonly children: ReactNode;
}

export function Tool({ label, isOff = false, onClick, children }: ToolProps): ReactNode {
  return (
    <Tooltip content={label}>
      <button
        type="button"
        className="form-tool"
        aria-label={label}
        aria-disabled={isOff}
        onClick={({ currentTarget }) => isOff || onClick(currentTarget)}
      >
        {children}
      </button>
    </Tooltip>
  );
}

/** Its own button is about to go, so the focus is first given to what stands around it. */
export function saveAndStay(button: HTMLElement, slot: Slot, plan: (slot: Slot) => Edit[]): void {
  const around = button.closest<HTMLElement>('[data-holds-focus]');
  if (around) focusInto(around);
  void saveNow(slot, plan);
}

function ResetTool({ slot, label }: FieldProps): ReactNode {
  const isPlainList =
    slot.control.type === 'list' && slot.field?.isRequired === false && slot.field.default === undefined;
  const isChanged = slot.inherited !== undefined || slot.directed.multiply.length > 0 || isPlainList;
  if (!isChanged || partsOf(slot).length === 0) return null;
  return (
    <Tool label={t('Reset: {label}', { label })} onClick={(button) => saveAndStay(button, slot, toReset)}>
      <Emblem name="return-arrow" />
    </Tool>
  );
}

export function Note({
  isError,
  children,
}: {
  readonly isError: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="form-note selectable" data-tone={isError ? 'danger' : 'treasure'}>
      <Emblem name={isError ? 'cancel' : 'hazard-sign'} tone={isError ? 'danger' : 'treasure'} />
      <div>{children}</div>
    </div>
  );
}

export function Problems({ slot }: { readonly slot: Slot }): ReactNode {
  return useForm()
    .problems.filter(({ address }) => isSamePath(address, slot.address))
    .map(({ severity, message }, index) => (
      <Note key={index} isError={severity === 'error'}>
        {message}
      </Note>
    ));
}

/** Where its value comes from, if that is not simply the file. */
function originOf(slot: Slot, form: Form, isWhole: boolean): string {
  const { inherited, directed } = slot;
  const [factor] = directed.multiply.filter(({ value }) => typeof value !== 'object');
  if (factor) return t('Then multiplied by {factor}.', { factor: asText(factor.value) });
  if (inherited === undefined) return '';
  if (partsOf(slot).length === 0) return t('Inherited.');
  return isWhole ? t('Changed from: {value}', { value: inWords(inherited, slot, form) }) : t('Changed.');
}

function Hint({
  slot,
  bounds,
  origin,
}: {
  readonly slot: Slot;
  readonly bounds?: string | undefined;
  readonly origin: string;
}): ReactNode {
  const description = slot.field?.description;
  if (!description && !bounds && !origin) return null;
  return (
    <p className="form-hint">
      <span lang="en">{description}</span> {bounds} <em>{origin}</em>
    </p>
  );
}

/** The attributes that tie a control to its label, explanation and problems. */
export interface Wiring {
  readonly id: string;
  readonly 'aria-describedby': string;
}

interface FieldFrameProps extends FieldProps {
  readonly bounds?: string;
  /** Stands in place of the loader's problems, which are of what was saved before. */
  readonly fault?: ReactNode;
  readonly children: (wiring: Wiring, isInvalid: boolean) => ReactNode;
}

export function FieldFrame({
  slot,
  label,
  isBare,
  tools,
  bounds,
  fault,
  children,
}: FieldFrameProps): ReactNode {
  const form = useForm();
  const id = useId();
  const ref = useSought(slot);
  const isInvalid = Boolean(fault) || problemsIn(form, slot).some(({ severity }) => severity === 'error');
  return (
    <div
      ref={ref}
      className="form-field"
      data-holds-focus
      data-inherited={!slot.written && slot.inherited !== undefined}
    >
      <label id={`${id}-label`} htmlFor={id} className={isBare ? 'visually-hidden' : 'form-label'}>
        {label}
      </label>
      <div className="form-field__control">
        {children({ id, 'aria-describedby': `${id}-about` }, isInvalid)}
        <ResetTool slot={slot} label={label} />
        {tools}
      </div>
      <div id={`${id}-about`} className="form-field__about">
        {!isBare && <Hint slot={slot} bounds={bounds} origin={originOf(slot, form, true)} />}
        <div aria-live="polite">{fault || <Problems slot={slot} />}</div>
      </div>
    </div>
  );
}

/** A list, a map, or anything else whose parts stand under one label. */
export function GroupFrame({
  slot,
  label,
  tools,
  children,
}: FieldProps & { readonly children: ReactNode }): ReactNode {
  const id = useId();
  const ref = useSought(slot);
  return (
    <div className="form-group" role="group" aria-labelledby={id} data-holds-focus>
      <div className="form-group__head">
        <span id={id} className="form-label">
          {label}
        </span>
        <ResetTool slot={slot} label={label} />
        {tools}
      </div>
      <Hint slot={slot} origin={originOf(slot, useForm(), false)} />
      <Problems slot={slot} />
      <div ref={ref} className="form-group__body">
        {children}
      </div>
    </div>
  );
}

interface FoldProps extends FieldProps {
  /** What it holds, in a line. */
  readonly detail: string;
  readonly startsOpen: boolean;
  readonly children: ReactNode;
}

/** A row, or a group of fields, that folds up to one line. */
export function Fold({ slot, label, tools, detail, startsOpen, children }: FoldProps): ReactNode {
  const form = useForm();
  const ref = useSought(slot);
  const problems = problemsIn(form, slot);
  const [isOpen, setOpen] = useState(startsOpen || problems.length > 0);
  if (!isOpen && isSoughtIn(form, slot)) setOpen(true);

  return (
    <div className="form-fold" role="group" aria-label={label} data-holds-focus>
      <div className="form-fold__head">
        <button
          type="button"
          className="form-fold__title"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span className="form-fold__name">{label}</span>{' '}
          {!isOpen && problems.length > 0 && (
            <span className="toned" data-tone="danger">
              {t('{count, plural, one {# problem} other {# problems}}', { count: problems.length })}{' '}
            </span>
          )}
          {!isOpen && <span className="muted">{detail}</span>}
        </button>
        <ResetTool slot={slot} label={label} />
        {tools}
      </div>
      {isOpen && (
        <div ref={ref} className="form-fold__body">
          <Hint slot={slot} origin="" />
          {children}
        </div>
      )}
    </div>
  );
}
