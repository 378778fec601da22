import { type ReactNode, useEffect, useState } from 'react';
import type { EditorView, JsonPath, WrittenEntry } from '../../../../../src-shared/views/editor';
import type { Pickables } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { Field } from './Field';
import { dropInto } from './file-drop';
import { FormContext, type PlacedProblem } from './form-context';
import { Note, Problems } from './Frames';
import { useFormOf, usePickables } from './host-facts';
import { ObjectFields } from './ObjectFields';
import { placeOf } from './saving';
import {
  childrenOf,
  keyOf,
  rootSlot,
  type Slot,
  slotAt,
  slotWrittenAt,
  topValueOf,
} from '../../../../../src-shared/forms/slots';
import '../../../mods/problems.css';
import './forms.css';
import './picker.css';

interface EntryFormProps {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
  /** Leads to the part that is shown, in the entry as merged. In a list, text finds a member by its id. */
  readonly path?: JsonPath;
  /** Fields of that part that are edited elsewhere. */
  readonly omit?: readonly string[];
  /** A path in the file, such as a problem's, whose field is to be unfolded and focused. */
  readonly reveal?: JsonPath | null;
}

function placeProblems({ problems }: EditorView, root: Slot): PlacedProblem[] {
  return problems
    .filter(({ handle }) => handle === root.entry.handle)
    .map((problem) => {
      const slot = slotWrittenAt(root, problem.path);
      const isLacking = (child: Slot): boolean =>
        !!child.field?.isRequired &&
        topValueOf(child) === undefined &&
        problem.message.includes(`"${keyOf(child)}"`);
      const lacking = problem.code === 'missing-field' ? childrenOf(slot).find(isLacking) : undefined;
      return lacking
        ? { ...problem, address: lacking.address, message: t('This is needed.') }
        : { ...problem, address: slot.address };
    });
}

function Preface({ entry }: Pick<Slot, 'entry'>): ReactNode {
  if (entry.beneath)
    return <p className="form-hint">{t('Only what you change is written. The rest is inherited.')}</p>;
  return (
    typeof entry.value.patch === 'string' && (
      <p className="form-hint">{t('This changes: {target}', { target: entry.value.patch })}</p>
    )
  );
}

interface SheetProps extends Pick<EntryFormProps, 'view' | 'omit' | 'reveal'> {
  readonly root: Slot;
  readonly slot: Slot;
  readonly pickables: Pickables;
}

function Sheet({ view, omit, reveal = null, root, slot, pickables }: SheetProps): ReactNode {
  const [sought, seek] = useState<JsonPath | null>(null);
  const [revealed, setRevealed] = useState('');
  const wanted = reveal?.length ? JSON.stringify(reveal) : '';
  if (wanted !== revealed) {
    setRevealed(wanted);
    if (reveal?.length) seek(slotWrittenAt(root, reveal).address);
  }
  useEffect(() => {
    if (!sought) return undefined;
    const frame = requestAnimationFrame(() => seek(null));
    return () => cancelAnimationFrame(frame);
  }, [sought]);

  return (
    <FormContext value={{ view, pickables, problems: placeProblems(view, root), sought, seek }}>
      <div
        className="form"
        data-holds-focus
        {...dropInto(slotAt(slot, ['art']) ?? slotAt(slot, ['backdrop']))}
      >
        <Preface entry={root.entry} />
        <Problems slot={slot} />
        <ObjectFields slot={slot} Field={Field} omit={omit} />
      </div>
    </FormContext>
  );
}

/** The form of an entry, or of a part of one, made from the schema that loads it. */
export function EntryForm({ entry, path = [], ...rest }: EntryFormProps): ReactNode {
  const form = useFormOf(entry.kind === 'tuning' ? (entry.id ?? '') : entry.kind);
  const pickables = usePickables(rest.view);
  if (!form || !pickables) return null;
  if (!form.success) return <Note isError>{form.error.message}</Note>;

  const root = rootSlot(entry, form.value);
  const slot = slotAt(root, path);
  return (
    slot && (
      <Sheet key={rest.view.key + placeOf(slot)} {...rest} root={root} slot={slot} pickables={pickables} />
    )
  );
}
