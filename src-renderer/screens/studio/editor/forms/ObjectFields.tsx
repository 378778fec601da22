import { type ReactNode, useState } from 'react';
import { t } from '../../../../../src-shared/words';
import { Button } from '../../../../ui';
import { isSoughtIn, problemsIn, useForm } from './form-context';
import type { FieldComponent } from './Frames';
import { childrenOf, keyOf, partsOf, patchSlotsOf, type Slot } from '../../../../../src-shared/forms/slots';
import { FactorsField, SelectorField } from './PatchFields';
import { Strangers } from './Strangers';

interface ObjectFieldsProps {
  readonly slot: Slot;
  readonly Field: FieldComponent;
  readonly omit?: readonly string[];
  /** A lesser field that stands before the others that are folded away. */
  readonly children?: ReactNode;
}

/** An entry's id and a room's are changed by renaming, which mends what names them. */
function isFixed(child: Slot): boolean {
  const { address, entry, control, inherited } = child;
  const isRenamed = address.length === 1 || address.at(-3) === 'rooms';
  const findsMember = inherited !== undefined && typeof address.at(-2) === 'number';
  if (keyOf(child) === 'id' && isRenamed) return true;
  if (keyOf(child) === 'id' || keyOf(child) === 'floor') return findsMember;
  return (control.type === 'fixed' && !!child.written) || (entry.isPatch && address.join() === 'extends');
}

/** A selector needs none of its kind's fields, and one that it leaves out stays as each entry has it. */
function inSelector(child: Slot): Slot {
  return {
    ...child,
    field: child.field && { ...child.field, isMain: false, isRequired: false, default: undefined },
  };
}

/** The fields that matter most, and those that are written or at fault. The rest are behind a button. */
export function ObjectFields({ slot, Field, omit = [], children }: ObjectFieldsProps): ReactNode {
  const form = useForm();
  const patchSlots = patchSlotsOf(slot);
  const isSelector = patchSlots.some((child) => keyOf(child) === 'patch');
  const own = isSelector ? childrenOf(slot).map(inSelector) : childrenOf(slot);
  const fields = [...patchSlots, ...own].filter(
    (child) => !isFixed(child) && !omit.includes(String(keyOf(child))),
  );
  const hasMain = !!children || fields.some(({ field }) => field?.isMain);
  const deservesPlace = (child: Slot): boolean =>
    !hasMain ||
    !!child.field?.isMain ||
    (partsOf(child).length > child.directed.multiply.length && keyOf(child) !== 'id') ||
    problemsIn(form, child).length > 0 ||
    isSoughtIn(form, child);

  // A field never leaves the first part, and joins it only while the rest are hidden, so none moves under the hand.
  const [isUnfolded, setUnfolded] = useState(false);
  const [first, setFirst] = useState(() => fields.filter(deservesPlace).map(keyOf));
  const due = fields.filter((child) => !first.includes(keyOf(child)) && deservesPlace(child));
  if (!isUnfolded && due.length > 0) setFirst([...first, ...due.map(keyOf)]);

  const leading = fields.filter((child) => first.includes(keyOf(child)));
  const rest = fields.filter((child) => !leading.includes(child));
  const isMain = (child: Slot): number => Number(!!child.field?.isMain);
  function draw(child: Slot): ReactNode {
    const key = keyOf(child);
    if (!patchSlots.includes(child)) return <Field key={key} slot={child} label={child.field?.label ?? ''} />;
    const PatchField = key === 'patch' ? SelectorField : FactorsField;
    return <PatchField key={key} slot={child} Field={Field} />;
  }
  return (
    <>
      {leading.toSorted((a, b) => isMain(b) - isMain(a)).map(draw)}
      <Strangers slot={slot} />
      {(rest.length > 0 || children) && (
        <Button
          variant="quiet"
          className="form-more"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? t('Fewer fields') : isSelector ? t('Set a field in all of them') : t('More fields')}
        </Button>
      )}
      {isUnfolded && children}
      {isUnfolded && rest.map(draw)}
    </>
  );
}
