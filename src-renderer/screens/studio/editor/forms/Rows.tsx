import { type ReactNode, type RefObject, useRef, useState } from 'react';
import type { Json } from '../../../../../src-shared/views/editor';
import type { Control, ControlOf } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { focusInto } from '../../../../input/focus';
import { Button, Emblem } from '../../../../ui';
import { blankMember, blankOf, blankVariant } from '../../../../../src-shared/forms/blank';
import { choiceOf, choicesFor, summaryOf } from './choices';
import { coinFor } from './ChosenFields';
import { toAddKey, toAppend, toMoveRow, toUnset } from '../../../../../src-shared/forms/edits';
import { useForm } from './form-context';
import { type FieldComponent, type FieldProps, GroupFrame, Tool } from './Frames';
import { asText, isObject, isSameId, membersOf } from '../../../../../src-shared/forms/json';
import { Picker } from './Picker';
import { useRowKeys } from './row-keys';
import { saveNow } from './saving';
import {
  childrenOf,
  keyOf,
  memberIdOf,
  type Slot,
  slotAt,
  topValueOf,
  valueOf,
} from '../../../../../src-shared/forms/slots';
import { NewTextRow } from './TypedField';

interface RowsProps<Type extends Control['type']> extends FieldProps {
  readonly control: ControlOf<Type>;
  readonly Field: FieldComponent;
}

/** What must be picked before a member can be made. */
interface Question {
  readonly control: Control;
  readonly make: (answer: string) => Json;
  /** The field of the new member that is filled in next. */
  readonly next?: string | undefined;
}

function firstQuestionOf({ member, noun }: ControlOf<'list'>): Question | undefined {
  if (member.type === 'pick' || member.type === 'words') return { control: member, make: (value) => value };
  if (member.type === 'variants') return { control: member, make: (value) => blankVariant(member, value) };
  const blank = blankOf(member, noun);
  const fields = member.type === 'object' ? member.fields : [];
  for (const { key, control: declared, isRequired } of fields) {
    const next = fields.find((field) => field.isMain && field.key !== key)?.key;
    const control = declared.type === 'either' ? declared.options[0] : declared;
    if (isRequired && isObject(blank) && (control?.type === 'pick' || control?.type === 'words'))
      return { control, next, make: (value) => ({ ...blank, [key]: value }) };
  }
  return undefined;
}

interface AddButtonProps {
  readonly label: string;
  readonly slot: Slot;
  /** What is picked first, if anything. */
  readonly asks: Control | undefined;
  readonly taken?: readonly string[];
  readonly isFull?: boolean;
  readonly onAdd: (picked: string) => Promise<void>;
}

export function AddButton({
  label,
  slot,
  asks,
  taken = [],
  isFull = false,
  onAdd,
}: AddButtonProps): ReactNode {
  const form = useForm();
  const [isOpen, setOpen] = useState(false);
  function press(): void {
    if (asks) setOpen(true);
    else void onAdd('');
  }
  return (
    <>
      <Button className="form-add" aria-disabled={isFull} onClick={isFull ? undefined : press}>
        {label}
      </Button>
      {isOpen && asks && (
        <Picker
          title={label}
          choices={choicesFor(asks, slot, form).filter(
            ({ value }) => !taken.some((key) => isSameId(key, value)),
          )}
          coin={coinFor(asks)}
          onPick={(picked) => void onAdd(picked)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** The focus goes to the foot of the list, since the row is about to go. */
export function RemoveTool({
  row,
  label,
  foot,
}: {
  readonly row: Slot;
  readonly label: string;
  readonly foot: RefObject<HTMLElement | null>;
}): ReactNode {
  function remove(): void {
    if (foot.current) focusInto(foot.current);
    void saveNow(row, toUnset);
  }
  return (
    <Tool label={t('Remove: {label}', { label })} onClick={remove}>
      <Emblem name="trash-can" />
    </Tool>
  );
}

function MoveTools({
  row,
  label,
  rows,
}: {
  readonly row: Slot;
  readonly label: string;
  readonly rows: readonly Slot[];
}): ReactNode {
  const index = Number(keyOf(row));
  return [-1, 1].map((step) => (
    <Tool
      key={step}
      label={step < 0 ? t('Move up: {label}', { label }) : t('Move down: {label}', { label })}
      isOff={toMoveRow(row, rows[index + step]).length === 0}
      onClick={() =>
        void saveNow(row, (now) =>
          toMoveRow(now, now.parent && slotAt(now.parent, [Number(keyOf(now)) + step])),
        )
      }
    >
      <span className="form-arrow" data-up={step < 0} />
    </Tool>
  ));
}

/** After the word "part", `part_1` is "1" and `far_foot` is "far foot". */
function inList(id: string | undefined, noun: string): string | undefined {
  const words = id?.replaceAll('_', ' ');
  return words?.startsWith(`${noun} `) ? words.slice(noun.length + 1) : words;
}

export function ListField({ control, Field, ...props }: RowsProps<'list'>): ReactNode {
  const { slot } = props;
  const { noun, member, most = Infinity } = control;
  const form = useForm();
  const foot = useRef<HTMLDivElement>(null);
  const rows = childrenOf(slot);
  const keys = useRowKeys(rows.map((row) => memberIdOf(row) ?? asText(topValueOf(row))));
  const question = firstQuestionOf(control);
  const addLabel = t('Add {noun}', { noun });

  async function add(picked: string): Promise<void> {
    let end = 0;
    const isSaved = await saveNow(slot, (now) => {
      const others = membersOf(valueOf(now));
      end = others.length;
      return toAppend(now, blankMember(control, others, question?.make(picked)) ?? null);
    });
    // A picked id is whole as it is, and another may well follow.
    if (isSaved && member.type !== 'pick' && member.type !== 'words')
      form.seek([...slot.address, end, ...(question?.next ? [question.next] : [])]);
  }

  return (
    <GroupFrame {...props}>
      {rows.map((row, index) => {
        const title =
          member.type === 'object' || member.type === 'variants' ? summaryOf(row, form).title : undefined;
        const label =
          title ?? t('{noun} {number}', { noun, number: inList(memberIdOf(row), noun) ?? index + 1 });
        const tools = (
          <>
            {rows.length > 1 && <MoveTools row={row} label={label} rows={rows} />}
            <RemoveTool row={row} label={label} foot={foot} />
          </>
        );
        return <Field key={keys[index]} slot={row} label={label} isBare tools={tools} />;
      })}
      <div ref={foot} className="form-group__foot">
        {member.type === 'text' ? (
          <NewTextRow list={slot} label={addLabel} />
        ) : (
          <AddButton
            label={addLabel}
            slot={slot}
            asks={question?.control}
            isFull={rows.length >= most}
            onAdd={add}
          />
        )}
        {rows.length >= most && <span className="muted">{t('At most {most}.', { most })}</span>}
      </div>
    </GroupFrame>
  );
}

export function MapField({ control, Field, ...props }: RowsProps<'map'>): ReactNode {
  const { slot, label: mapLabel } = props;
  const form = useForm();
  const foot = useRef<HTMLDivElement>(null);
  const rows = childrenOf(slot);
  const taken = rows.map((row) => String(keyOf(row)));

  async function add(key: string): Promise<void> {
    const blank = control.value.type === 'text' ? '' : (blankOf(control.value, key) ?? null);
    const isSaved = taken.includes(key) || (await saveNow(slot, (now) => toAddKey(now, key, blank)));
    if (isSaved) form.seek([...slot.address, key]);
  }

  return (
    <GroupFrame {...props}>
      {rows.map((row) => {
        const label = choiceOf(String(keyOf(row)), control.key, slot, form).name;
        return (
          <Field
            key={keyOf(row)}
            slot={row}
            label={label}
            tools={<RemoveTool row={row} label={label} foot={foot} />}
          />
        );
      })}
      <div ref={foot} className="form-group__foot">
        <AddButton
          label={t('Add to {label}', { label: mapLabel })}
          slot={slot}
          asks={control.key}
          taken={taken}
          onAdd={add}
        />
      </div>
    </GroupFrame>
  );
}
