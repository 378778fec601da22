import type { ReactNode } from 'react';
import type { Palette } from '../../src-shared/views/parts';
import { Backdrop } from './Backdrop';
import { Flame } from './Flame';
import { Painting } from './Painting';
import { VISTA_FLAMES, type VistaName } from './plan';

const HOME: Palette = { stone: '#6f6356', light: '#ff9a3c', fog: '#8088a4' };

/** A scene that fills its `.screen`, behind everything else on it. */
export function Vista({
  name,
  imageId = null,
  children,
}: {
  readonly name: VistaName;
  /** Who stands in it. */
  readonly children?: ReactNode;
  /** A pack's painting, to show in its place. */
  readonly imageId?: string | null | undefined;
}): ReactNode {
  return (
    <div className="vista" data-vista={name} aria-hidden>
      <Painting imageId={imageId}>
        <div className="vista__scene">
          <Backdrop plan={{ seed: name, palette: HOME, chill: 0, subject: name }} />
          {VISTA_FLAMES[name].map((spot) => (
            <Flame key={spot.x} spot={spot} />
          ))}
          {children}
        </div>
      </Painting>
    </div>
  );
}
