import type { ReactNode } from 'react';
import type { Publication } from '../../../../src-shared/channels/steam';
import { t } from '../../../../src-shared/words';
import { Button, Meter } from '../../../ui';
import { openPage } from './actions';

interface UploadStatusProps {
  readonly packName: string;
  readonly publication: Publication;
}

export function UploadStatus({ packName, publication }: UploadStatusProps): ReactNode {
  switch (publication.state) {
    case 'working': {
      const percent = Math.round(publication.fraction * 100);
      return (
        <>
          <p>{t('{packName}: {stage}', { packName, stage: publication.stage })}</p>
          <Meter
            label={t('Upload')}
            value={percent}
            max={100}
            text={t('{percent}%', { percent })}
            tone="treasure"
          />
        </>
      );
    }
    case 'published':
      return (
        <>
          <p>
            {publication.needsAgreement
              ? t(
                  '{packName} is uploaded. It stays hidden until you accept the Workshop agreement on its page.',
                  { packName },
                )
              : t('{packName} is uploaded. Its page shows who can see it.', { packName })}
          </p>
          {publication.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <Button onClick={() => openPage(publication.itemId)}>{t('Open its page')}</Button>
        </>
      );
    case 'failed':
      return (
        <p className="workshop__failure toned selectable" data-tone="danger" tabIndex={0}>
          {t('{packName} was not uploaded. {reason}', { packName, reason: publication.message })}
        </p>
      );
  }
}
