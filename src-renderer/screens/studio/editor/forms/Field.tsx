import type { ReactNode } from 'react';
import type { Control, ControlOf } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { Button, Emblem, Select } from '../../../../ui';
import { blankOf } from '../../../../../src-shared/forms/blank';
import { choicesFor, summaryOf } from './choices';
import { PickedField, SelectField, SwitchField } from './ChosenFields';
import { toSet, toUnset } from '../../../../../src-shared/forms/edits';
import { FormContext, useForm } from './form-context';
import { type FieldProps, Fold, GroupFrame, Problems, Tool } from './Frames';
import { asText, isSamePath } from '../../../../../src-shared/forms/json';
import { ObjectFields } from './ObjectFields';
import { ListField, MapField } from './Rows';
import { saveNow } from './saving';
import {
  childrenOf,
  controlOf,
  fieldsOf,
  keyOf,
  partsOf,
  topValueOf,
} from '../../../../../src-shared/forms/slots';
import { TypedField } from './TypedField';

const MOST_IN_A_MENU = 14;

type PropsOf<Type extends Control['type']> = FieldProps & { readonly control: ControlOf<Type> };

function ObjectField({ control, ...props }: PropsOf<'object'>): ReactNode {
  const { slot, label, tools } = props;
  const form = useForm();
  const isDetachable =
    slot.field?.isRequired === false && control.fields.some(({ isRequired }) => isRequired);

  async function add(): Promise<void> {
    if (await saveNow(slot, (now) => toSet(now, blankOf(control, label.toLowerCase()) ?? {})))
      form.seek(slot.address);
  }

  if (isDetachable && topValueOf(slot) === undefined) {
    return (
      <GroupFrame {...props}>
        <Button className="form-add" onClick={() => void add()}>
          {t('Add {noun}', { noun: label })}
        </Button>
      </GroupFrame>
    );
  }

  const remove = (
    <Tool
      label={t('Remove: {label}', { label })}
      onClick={() => void saveNow(slot, toUnset).then(() => form.seek(slot.address))}
    >
      <Emblem name="trash-can" />
    </Tool>
  );
  const isAlone = slot.field
    ? partsOf(slot).length > 0
    : !!slot.parent && childrenOf(slot.parent).length === 1;
  return (
    <Fold
      {...props}
      tools={isDetachable ? remove : tools}
      detail={summaryOf(slot, form).detail || (slot.field?.description ?? '')}
      startsOpen={isAlone}
    >
      <Problems slot={slot} />
      <ObjectFields slot={slot} Field={Field} />
    </Fold>
  );
}

function VariantsField({ control, ...props }: PropsOf<'variants'>): ReactNode {
  const { slot } = props;
  const form = useForm();
  if (slot.field) {
    return (
      <>
        <PickedField {...props} control={control} />
        {fieldsOf(slot).length > 0 && (
          <div className="form-fold form-fold__body" role="group" aria-label={props.label}>
            <ObjectFields slot={slot} Field={Field} />
          </div>
        )}
      </>
    );
  }
  const type = <PickedField slot={slot} label={t('Type')} control={control} />;
  const meaning = control.variants.find(({ fields }) => fields === fieldsOf(slot))?.choice.detail;
  return (
    <Fold {...props} detail={summaryOf(slot, form).detail || (meaning ?? '')} startsOpen={false}>
      {meaning === undefined ? (
        type
      ) : (
        <>
          <p className="form-hint" lang="en">
            {meaning}
          </p>
          <Problems slot={slot} />
          <ObjectFields slot={slot} Field={Field}>
            {type}
          </ObjectFields>
        </>
      )}
    </Fold>
  );
}

function nameOfForm(control: Control): string {
  if (control.type === 'fixed') return asText(control.value);
  return control.type === 'list' ? t('Several') : control.type === 'object' ? t('In detail') : t('One');
}

/** A value that has several forms, such as one room or a list of them. */
function EitherField({ control, ...props }: PropsOf<'either'>): ReactNode {
  const { slot, label } = props;
  const form = useForm();
  const current = controlOf(slot);
  const options = control.options.map((option, index) => ({
    value: String(index),
    label: nameOfForm(option),
  }));
  const inner = { ...slot, field: undefined };

  function change(index: string): void {
    const option = control.options[Number(index)];
    const blank = option && (blankOf(option, label) ?? choicesFor(option, slot, form)[0]?.value ?? '');
    void saveNow(slot, (now) => (blank === undefined ? toUnset(now) : toSet(now, blank)));
  }

  const canBeUnset = current === control || slot.field?.isRequired === false;
  return (
    <GroupFrame {...props}>
      <Select
        label={t('Given as')}
        value={current === control ? 'none' : String(control.options.indexOf(current))}
        options={[...(canBeUnset ? [{ value: 'none', label: t('Left out') }] : []), ...options]}
        onChange={change}
      />
      {current.type === 'object' && <ObjectFields slot={slot} Field={Field} />}
      {current !== control && current.type !== 'object' && current.type !== 'fixed' && (
        <FormContext
          value={{
            ...form,
            problems: form.problems.filter(({ address }) => !isSamePath(address, slot.address)),
          }}
        >
          <ControlField slot={inner} label={label} isBare control={current} />
        </FormContext>
      )}
    </GroupFrame>
  );
}

function ControlField({ control, ...props }: FieldProps & { readonly control: Control }): ReactNode {
  switch (control.type) {
    case 'text':
    case 'figure':
    case 'colour':
      return <TypedField {...props} control={control} />;
    case 'switch':
      return <SwitchField {...props} control={control} />;
    case 'fixed':
      return <SelectField {...props} options={[{ value: control.value, name: asText(control.value) }]} />;
    case 'words':
      if (control.choices.length <= MOST_IN_A_MENU)
        return <SelectField {...props} options={control.choices} />;
      return <PickedField {...props} control={control} />;
    case 'pick':
      return <PickedField {...props} control={control} />;
    case 'object':
      return <ObjectField {...props} control={control} />;
    case 'variants':
      return <VariantsField {...props} control={control} />;
    case 'either':
      return <EitherField {...props} control={control} />;
    case 'list':
      return <ListField {...props} control={control} Field={Field} />;
    case 'map':
      return <MapField {...props} control={control} Field={Field} />;
    case 'tuple':
      return (
        <GroupFrame {...props}>
          {childrenOf(props.slot).map((child) => (
            <Field key={keyOf(child)} slot={child} label={child.field?.label ?? ''} />
          ))}
        </GroupFrame>
      );
  }
}

/** Any field, row or value, with the control that its schema asks for. */
export function Field(props: FieldProps): ReactNode {
  return <ControlField {...props} control={props.slot.control} />;
}
