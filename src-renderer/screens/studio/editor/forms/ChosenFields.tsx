import { type ReactNode, useRef, useState } from 'react';
import type { Json } from '../../../../../src-shared/views/editor';
import type { Choice, Control, ControlOf } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { Art, Button, Emblem } from '../../../../ui';
import { choiceOf, choicesFor, inWords } from './choices';
import { toSet, toUnset, toVariant } from '../../../../../src-shared/forms/edits';
import { dropInto } from './file-drop';
import { useForm } from './form-context';
import { FieldFrame, type FieldProps } from './Frames';
import { asText } from '../../../../../src-shared/forms/json';
import { Picker } from './Picker';
import { saveFile, saveNow } from './saving';
import { type Slot, tagOf, topValueOf } from '../../../../../src-shared/forms/slots';

const ACCEPTED = { image: 'image/*', sound: '.ogg,audio/ogg' };

function choose(slot: Slot, value: Json | undefined): void {
  void saveNow(slot, (now) => (value === undefined ? toUnset(now) : toSet(now, value)));
}

/** How what is typed in a picker becomes a new name, where the control takes one. */
export function coinFor(control: Control): ((typed: string) => string) | undefined {
  if (control.type === 'pick' && control.takesNew === 'colour')
    return (typed) => (/^#[\da-f]{6}$/i.test(typed) ? typed : '');
  if (control.type === 'pick' ? !control.takesNew : control.type !== 'text') return undefined;
  const keepsCase = control.type === 'pick' && control.lists.includes('tag');
  return (typed) => (keepsCase ? typed : typed.toLowerCase()).replace(/[^\w-]+/g, '_');
}

function FileButton({
  sort,
  onFile,
}: {
  readonly sort: 'image' | 'sound';
  readonly onFile: (file: File) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>
        {sort === 'image' ? t('Choose an image…') : t('Choose a sound…')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={ACCEPTED[sort]}
        onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
      />
    </>
  );
}

/** An entry, a member, an emblem, a file, a variant, or one of many words. */
export function PickedField({
  control,
  ...props
}: FieldProps & { readonly control: ControlOf<'pick' | 'words' | 'variants'> }): ReactNode {
  const { slot, label } = props;
  const form = useForm();
  const [isOpen, setOpen] = useState(false);
  const value = control.type === 'variants' ? tagOf(slot, control.tag) : topValueOf(slot);
  const shown = value ?? slot.field?.default;
  const choice = shown === undefined ? undefined : choiceOf(asText(shown), control, slot, form);
  const { file, takesEmblem } = control.type === 'pick' ? control : {};
  const isOptional = slot.field?.isRequired === false;

  function pick(picked: string): void {
    const { inherited } = slot;
    const isInherited =
      typeof inherited === 'string' && choiceOf(inherited, control, slot, form).value === picked;
    if (control.type !== 'variants') choose(slot, isInherited ? inherited : picked);
    else if (picked !== value) void saveNow(slot, (now) => toVariant(now, control, picked));
  }

  return (
    <FieldFrame {...props} bounds={control.type === 'pick' ? '' : choice?.detail}>
      {(wiring) => (
        <>
          <button
            {...wiring}
            {...dropInto(slot)}
            type="button"
            className="form-pick"
            aria-haspopup="dialog"
            aria-labelledby={`${wiring.id}-label ${wiring.id}-value`}
            data-unset={value === undefined}
            onClick={() => setOpen(true)}
          >
            {choice?.art && <Art art={choice.art} />}
            <span id={`${wiring.id}-value`}>{choice?.name ?? (isOptional ? t('None') : t('Choose…'))}</span>
            <Emblem name="magnifying-glass" tone="muted" className="form-pick__glass" />
          </button>
          {isOpen && (
            <Picker
              title={label}
              choices={choicesFor(control, slot, form)}
              current={choice?.value}
              isGallery={takesEmblem}
              coin={coinFor(control)}
              onPick={pick}
              onClose={() => setOpen(false)}
            >
              {file && (
                <FileButton
                  sort={file}
                  onFile={(chosen) => {
                    setOpen(false);
                    void saveFile(slot, chosen);
                  }}
                />
              )}
              {isOptional && value !== undefined && (
                <Button
                  onClick={() => {
                    setOpen(false);
                    choose(slot, undefined);
                  }}
                >
                  {t('None')}
                </Button>
              )}
            </Picker>
          )}
        </>
      )}
    </FieldFrame>
  );
}

type Option = Pick<Choice, 'name'> & { readonly value: Json | undefined };

/** One of a few values. */
export function SelectField({
  options,
  ...props
}: FieldProps & { readonly options: readonly Option[] }): ReactNode {
  const { slot } = props;
  const usual = slot.field?.default;
  const value = topValueOf(slot) ?? usual;
  const canBeUnset = usual === undefined && (value === undefined || slot.field?.isRequired === false);
  const all = [
    ...(canBeUnset ? [{ value: undefined, name: t('Left out') }] : []),
    ...options,
    ...(value === undefined || options.some((option) => option.value === value)
      ? []
      : [{ value, name: asText(value) }]),
  ];
  return (
    <FieldFrame {...props}>
      {(wiring, isInvalid) => (
        <select
          {...wiring}
          aria-invalid={isInvalid}
          data-unset={topValueOf(slot) === undefined}
          value={asText(value)}
          onChange={({ target }) => choose(slot, all[target.selectedIndex]?.value)}
        >
          {all.map((option, index) => (
            <option key={index} value={asText(option.value)}>
              {option.name}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

export function SwitchField({
  control,
  ...props
}: FieldProps & { readonly control: ControlOf<'switch'> }): ReactNode {
  const { slot } = props;
  const form = useForm();
  const usual = slot.field?.default;
  // Left out, such a field is neither on nor off: the game decides.
  if (usual === undefined && !control.isOnlyTrue && slot.field?.isRequired === false)
    return (
      <SelectField
        {...props}
        options={[true, false].map((value) => ({ value, name: inWords(value, slot, form) }))}
      />
    );

  const isOn = (topValueOf(slot) ?? usual) === true;
  return (
    <FieldFrame {...props}>
      {(wiring) => (
        <button
          {...wiring}
          type="button"
          className="toggle"
          role="switch"
          aria-checked={isOn}
          onClick={() => choose(slot, isOn && control.isOnlyTrue ? undefined : !isOn)}
        >
          <span aria-hidden>{isOn ? t('On') : t('Off')}</span>
        </button>
      )}
    </FieldFrame>
  );
}
