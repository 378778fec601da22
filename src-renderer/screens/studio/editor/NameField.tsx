import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../../src-shared/channels/editor';
import { t } from '../../../../src-shared/words';
import { TextField } from '../../../ui';

interface NameFieldProps {
  readonly value: string;
  /** What the new thing is called if nothing is typed. */
  readonly fallback: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ fallback, ...field }: NameFieldProps): ReactNode {
  return <TextField {...field} label={t('Name')} placeholder={fallback} maxLength={MAX_NAME_LENGTH} />;
}
