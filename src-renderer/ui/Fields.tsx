import { useId, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../src-shared/words';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type InputExtras = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'id'>;

/** The gamepad's A opens the on-screen keyboard on it, as on any text box. */
export function TextField({ label, value, onChange, ...rest }: FieldProps<string> & InputExtras): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  readonly options: readonly { readonly value: Value; readonly label: string; readonly lang?: string }[];
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} lang={option.lang}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Puts the figure into words, such as a percentage. */
  readonly format?: (value: number) => string;
}

export function Slider({ label, value, onChange, format = String, ...range }: SliderProps): ReactNode {
  const id = useId();
  const text = format(value);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <span className="field__slider">
        <input
          id={id}
          type="range"
          value={value}
          aria-valuetext={text}
          onChange={(event) => onChange(event.target.valueAsNumber)}
          {...range}
        />
        <span aria-hidden>{text}</span>
      </span>
    </div>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <button
        id={id}
        type="button"
        className="toggle"
        role="switch"
        aria-checked={value}
        onClick={() => onChange(!value)}
      >
        <span aria-hidden>{value ? t('On') : t('Off')}</span>
      </button>
    </div>
  );
}
