import { type ReactNode, useState } from 'react';
import { t } from '../../../../src-shared/words';
import { TextField } from '../../../ui';
import { AskDialog } from './AskDialog';

interface RenameDialogProps {
  readonly name: string;
  readonly id: string;
  readonly consequence: string;
  readonly onRename: (to: string) => Promise<object | null>;
  readonly onClose: () => void;
}

export function RenameDialog({ name, id, consequence, onRename, onClose }: RenameDialogProps): ReactNode {
  const [to, setTo] = useState(id);
  return (
    <AskDialog
      title={t('Change the id of {name}', { name })}
      lines={[t('An id is the name that files use. Players never see it.'), consequence]}
      label={t('Change it')}
      onSubmit={() => onRename(to.trim())}
      onClose={onClose}
    >
      <TextField label={t('Id')} value={to} onChange={setTo} />
    </AskDialog>
  );
}
