import type { ReactNode } from 'react';
import type { Publication } from '../../../../src-shared/channels/steam';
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
          <p>
            {packName}: {publication.stage}
          </p>
          <Meter label="Upload" value={percent} max={100} text={`${percent}%`} tone="treasure" />
        </>
      );
    }
    case 'published':
      return (
        <>
          <p>
            {packName} is uploaded.{' '}
            {publication.needsAgreement
              ? 'It stays hidden until you accept the Workshop agreement on its page.'
              : 'Its page shows who can see it.'}
          </p>
          {publication.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <Button onClick={() => openPage(publication.itemId)}>Open its page</Button>
        </>
      );
    case 'failed':
      return (
        <p className="workshop__failure toned selectable" data-tone="danger" tabIndex={0}>
          {packName} was not uploaded. {publication.message}
        </p>
      );
  }
}
