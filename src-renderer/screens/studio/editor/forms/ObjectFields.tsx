import { type ReactNode, useState } from 'react';
import { t } from '../../../../../src-shared/words';
import { Button, Emblem } from '../../../../ui';
import { toDropStranger } from '../../../../../src-shared/forms/edits';
import { isSoughtIn, problemsIn, useForm } from './form-context';
import { type FieldComponent, saveAndStay, Tool } from './Frames';
import {
  childrenOf,
  keyOf,
  partIn,
  partsOf,
  type Slot,
  strangersIn,
} from '../../../../../src-shared/forms/slots';

const LONGEST_EXCERPT = 200;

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

function Strangers({ slot }: { readonly slot: Slot }): ReactNode {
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

/** The fields that matter most, and those that are written or at fault. The rest are behind a button. */
export function ObjectFields({ slot, Field, omit = [], children }: ObjectFieldsProps): ReactNode {
  const form = useForm();
  const fields = childrenOf(slot).filter((child) => !isFixed(child) && !omit.includes(String(keyOf(child))));
  const hasMain = !!children || fields.some(({ field }) => field?.isMain);
  const deservesPlace = (child: Slot): boolean =>
    !hasMain ||
    !!child.field?.isMain ||
    (partsOf(child).length > 0 && keyOf(child) !== 'id') ||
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
  const draw = (child: Slot): ReactNode => (
    <Field key={keyOf(child)} slot={child} label={child.field?.label ?? ''} />
  );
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
          {isUnfolded ? t('Fewer fields') : t('More fields')}
        </Button>
      )}
      {isUnfolded && children}
      {isUnfolded && rest.map(draw)}
    </>
  );
}
