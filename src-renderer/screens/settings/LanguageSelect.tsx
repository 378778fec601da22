import type { ReactNode } from 'react';
import { t } from '../../../src-shared/words';
import { language } from '../../app/language';
import { useStore } from '../../state/store';
import { Select } from '../../ui';

interface LanguageSelectProps {
  readonly value: string | null;
  readonly onChange: (tag: string | null) => void;
}

/** Each language goes by its own name, so that it can be found from any other. */
export function LanguageSelect({ value, onChange }: LanguageSelectProps): ReactNode {
  const { tag: inUse = '', offered = [] } = useStore(language) ?? {};
  const options = offered.map(({ tag, name }) => ({ value: tag, label: name, lang: tag }));
  // The setting outlasts its pack, and meanwhile the list shows what stands in for it.
  const shown = value === null ? '' : (offered.find(({ tag }) => tag === value)?.tag ?? inUse);
  return (
    <Select
      label={t('Language')}
      value={shown}
      options={[{ value: '', label: t('Automatic') }, ...options]}
      onChange={(tag) => onChange(tag || null)}
    />
  );
}
