import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../src-shared/words';
import { Emblem } from '../../ui';
import { installAll } from './install';
import { uploadsOfDrop } from './uploads';
import './drop-zone.css';

/** Installs whatever is dropped on the window, on any screen. */
export function PackDropZone(): ReactNode {
  const [isHovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      act: (event: DragEvent, files: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // A form of the Studio takes images and sounds for itself.
        if (event.defaultPrevented) setHovering(false);
        else act(event, event.dataTransfer);
        event.preventDefault();
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };

    // A drop is refused unless the last of these two was taken, and the page under the pointer may just have changed.
    onFiles('dragenter', () => setHovering(true));
    onFiles('dragover', () => setHovering(true));
    onFiles('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    onFiles('drop', (_, files) => {
      setHovering(false);
      void installAll(uploadsOfDrop(files));
    });
    return () => listening.abort();
  }, []);

  return (
    isHovering && (
      <div className="drop-zone" role="status">
        <Emblem name="open-treasure-chest" tone="treasure" />
        {t('Drop to install')}
      </div>
    )
  );
}
