import { type ReactNode, useRef } from 'react';
import { blankOf } from '../../../../../src-shared/forms/blank';
import { toSet } from '../../../../../src-shared/forms/edits';
import { childrenOf, controlOf, type Slot, slotAt } from '../../../../../src-shared/forms/slots';
import type { Json } from '../../../../../src-shared/views/editor';
import type { Control, ControlOf } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { Select } from '../../../../ui';
import { choicesFor, type Stock } from './choices';
import { useForm } from './form-context';
import { type FieldComponent, type FieldProps, GroupFrame, Problems } from './Frames';
import { AddButton, RemoveTool } from './Rows';
import { saveNow } from './saving';
import { Strangers } from './Strangers';

interface PatchFieldProps {
  readonly slot: Slot;
  readonly Field: FieldComponent;
}

/** All that lies inside it, at any depth of objects. */
function placesIn(slot: Slot): Slot[] {
  return childrenOf(slot).flatMap((child) => [
    child,
    ...(child.control.type === 'object' ? placesIn(child) : []),
  ]);
}

function labelOf({ parent, field }: Slot, top: Slot): string {
  const label = field?.label ?? '';
  return parent && parent !== top
    ? t('{label}: {value}', { label: labelOf(parent, top), value: label })
    : label;
}

function firstValue(control: Control, slot: Slot, stock: Stock): Json {
  const one = (control.type === 'either' ? control.options[0] : undefined) ?? control;
  if (one.type === 'switch') return true;
  return one.type === 'text' ? '' : (blankOf(one, '') ?? choicesFor(one, slot, stock)[0]?.value ?? '');
}

/** Of the many fields that it may name, those that it does, and a button that picks another. */
function NamedFields({ slot, Field, addLabel }: PatchFieldProps & { readonly addLabel: string }): ReactNode {
  const form = useForm();
  const foot = useRef<HTMLDivElement>(null);
  const places = placesIn(slot);
  const leaves = places.filter(({ control }) => control.type !== 'object');
  const groups = places.filter((place) => place.written && !leaves.includes(place));
  const free = leaves.filter(({ written }) => !written);
  const choices = free.map((leaf) => ({
    value: leaf.address.slice(slot.address.length).join('.'),
    name: labelOf(leaf, slot),
    detail: leaf.field?.description ?? '',
  }));

  async function add(picked: string): Promise<void> {
    const leaf = free[choices.findIndex(({ value }) => value === picked)];
    if (leaf && (await saveNow(leaf, (now) => toSet(now, firstValue(now.control, now, form)))))
      form.seek(leaf.address);
  }

  return (
    <GroupFrame slot={slot} label={slot.field?.label ?? ''}>
      {leaves
        .filter(({ written }) => written)
        .map((leaf) => {
          const label = labelOf(leaf, slot);
          const tools = <RemoveTool row={leaf} label={label} foot={foot} />;
          const props = { slot: { ...leaf, field: undefined }, label, tools };
          return leaf.control.type === 'either' ? (
            <Test key={leaf.address.join()} {...props} control={leaf.control} Field={Field} />
          ) : (
            <Field key={leaf.address.join()} {...props} />
          );
        })}
      {groups.map((group) => (
        <Problems key={group.address.join()} slot={group} />
      ))}
      {[slot, ...groups].map((group) => (
        <Strangers key={group.address.join()} slot={group} />
      ))}
      <div ref={foot} className="form-group__foot">
        <AddButton label={addLabel} slot={slot} asks={{ type: 'words', choices }} onAdd={add} />
      </div>
    </GroupFrame>
  );
}

/** What a selector asks of one field: a value, several, or none. */
function Test({
  control,
  Field,
  ...props
}: FieldProps & PatchFieldProps & { readonly control: ControlOf<'either'> }): ReactNode {
  const { slot, label, tools } = props;
  const form = useForm();
  const [one = control, several] = control.options;
  const value = slot.written?.value ?? null;
  const manner = value === null ? 'none' : several && controlOf(slot) === several ? 'several' : 'one';
  const isOfList = several?.type === 'list' && several.least === 0;

  function change(to: typeof manner): void {
    const first =
      (manner === 'several' && Array.isArray(value) ? value[0] : value) ?? firstValue(one, slot, form);
    void saveNow(slot, (now) => toSet(now, to === 'none' ? null : to === 'one' ? first : [first]));
  }

  return (
    <div className="form-test" role="group" aria-label={label}>
      <Select
        label={label}
        value={manner}
        options={[
          { value: 'one', label: isOfList ? t('has') : t('is') },
          ...(several
            ? [{ value: 'several' as const, label: isOfList ? t('has all of') : t('is any of') }]
            : []),
          { value: 'none', label: t('is left out') },
        ]}
        onChange={change}
      />
      <div className="form-test__value">
        {manner === 'none' ? (
          <Problems slot={slot} />
        ) : (
          <Field
            slot={{ ...slot, control: (manner === 'several' ? several : undefined) ?? one }}
            label={t('Value of {label}', { label })}
            isBare
          />
        )}
      </div>
      {tools}
    </div>
  );
}

export function FactorsField(props: PatchFieldProps): ReactNode {
  return <NamedFields {...props} addLabel={t('Add a factor')} />;
}

export function SelectorField({ slot, Field }: PatchFieldProps): ReactNode {
  const where = slotAt(slot, ['where']);
  return (
    <>
      {childrenOf(slot).map(
        (child) => child.control.type === 'fixed' && <Problems key="kind" slot={child} />,
      )}
      <Problems slot={slot} />
      <Strangers slot={slot} />
      {where && <NamedFields slot={where} Field={Field} addLabel={t('Add a condition')} />}
    </>
  );
}
