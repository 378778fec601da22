import { useRef, type ReactNode } from 'react';
import { t } from '../../../src-shared/words';
import { Button } from '../../ui';
import { installAll } from './install';
import { uploadOfFile } from './uploads';

export function InstallButton(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="primary" emblem="open-chest" onClick={() => chooser.current?.click()}>
        {t('Install a pack')}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept=".zip,.json,.jsonc"
        multiple
        hidden
        onChange={({ target }) => {
          void installAll([...(target.files ?? [])].map(uploadOfFile));
          // Or the same file could not be chosen again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
