import { useState, type ReactNode } from 'react';
import type { OptionView, PackView } from '../../../src-shared/channels/mods';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { Select, TextField, Toggle } from '../../ui';
import { showReply } from './mods-state';

export function PackOptions({ pack }: { readonly pack: PackView }): ReactNode {
  return (
    <section className="pack-options" aria-label={t('Options')}>
      {pack.options.map((option) => (
        <div key={`${pack.key} ${option.id}`}>
          <OptionField
            option={option}
            onChange={(value) => showReply(api.setPackOption({ id: pack.id, option: option.id, value }))}
          />
          {option.description && <p className="muted">{option.description}</p>}
        </div>
      ))}
      <p className="muted">{t('A run keeps the options that it began with.')}</p>
    </section>
  );
}

interface OptionProps<Option extends OptionView = OptionView> {
  readonly option: Option;
  readonly onChange: (value: OptionView['value']) => Promise<unknown>;
}

function OptionField({ option, onChange }: OptionProps): ReactNode {
  const set = (value: OptionView['value']): void => void onChange(value);
  if (option.type === 'boolean') return <Toggle label={option.name} value={option.value} onChange={set} />;
  if (option.type === 'number') return <NumberField option={option} onChange={onChange} />;
  return <Select label={option.name} value={option.value} options={option.choices} onChange={set} />;
}

/** What is typed goes to the host when it is whole: on Enter, or on leaving the field. */
function NumberField({ option, onChange }: OptionProps<Extract<OptionView, { type: 'number' }>>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const send = (): void => {
    if (typed !== null)
      void onChange(typed).then(() => setTyped((latest) => (latest === typed ? null : latest)));
  };
  return (
    <TextField
      label={option.name}
      value={typed ?? String(option.value)}
      inputMode="decimal"
      onChange={setTyped}
      onBlur={send}
      onKeyDown={({ key }) => {
        if (key === 'Enter') send();
      }}
    />
  );
}
